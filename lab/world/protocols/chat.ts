/** OpenAI's Chat Completions. */
import type { JsonSchema } from "../json-schema";
import { textOf, type Protocol } from "./protocol";

interface Body {
  model: string;
  messages: { role: string; content?: unknown }[];
  tools?: { type: string; function?: { name: string; parameters?: JsonSchema } }[];
  tool_choice?: string | { function?: { name: string } };
  response_format?: { json_schema?: { schema: JsonSchema } };
}

export const chat: Protocol = {
  read(body) {
    const { messages, tools: given, tool_choice: choice, response_format: format } = body as Body;
    const tools = (given ?? []).map(({ type, function: own }) => ({
      name: own?.name ?? type,
      parameters: own?.parameters ?? {},
      hosted: !own,
    }));
    const forced = tools.find(({ name }) => typeof choice === "object" && name === choice?.function?.name);
    const schema = forced?.parameters ?? format?.json_schema?.schema;
    return {
      messages: messages.map(({ role, content }) => ({
        role: role === "assistant" ? "model" : role === "tool" ? "tool" : "other",
        text: textOf(content),
      })),
      tools,
      format: schema ? { schema, tool: forced?.name ?? null } : null,
    };
  },

  write(body, { id, content, tokens }) {
    const head = { id: `chatcmpl-${id}`, created: Math.floor(Date.now() / 1000), model: (body as Body).model };
    const usage = { prompt_tokens: tokens, completion_tokens: 1, total_tokens: tokens + 1 };
    const message =
      typeof content === "string"
        ? { role: "assistant", content }
        : {
            role: "assistant",
            content: null,
            tool_calls: [
              {
                index: 0,
                id: `call_${id}`,
                type: "function",
                function: { name: content.tool, arguments: JSON.stringify(content.arguments) },
              },
            ],
          };
    const finish = typeof content === "string" ? "stop" : "tool_calls";
    const chunks = [
      { choices: [{ index: 0, delta: message, finish_reason: null }] },
      { choices: [{ index: 0, delta: {}, finish_reason: finish }] },
      { choices: [], usage },
    ];
    return {
      whole: { ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason: finish }], usage },
      events: [
        ...chunks.map((chunk) => `data: ${JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk })}`),
        "data: [DONE]",
      ],
    };
  },
};
