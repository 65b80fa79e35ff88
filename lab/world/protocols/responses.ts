/** OpenAI's Responses, with the conversations that the provider keeps. */
import type { JsonSchema } from "../json-schema";
import { textOf, type Message, type Outgoing, type Protocol } from "./protocol";

interface Item {
  type?: string;
  role?: string;
  content?: unknown;
  output?: unknown;
}

interface Body {
  model: string;
  instructions?: string;
  input?: string | Item[];
  previous_response_id?: string;
  tools?: { type: string; name?: string; parameters?: JsonSchema }[];
  tool_choice?: string | { name?: string };
  text?: { format?: { schema?: JsonSchema } };
}

const RUN_BY_CLIENT = ["function", "custom", "shell", "local_shell", "apply_patch"];

const stored = new Map<string | undefined, Message[]>();

function messageOf({ type = "message", role, content, output }: Item): Message {
  if (type.endsWith("_output")) return { role: "tool", text: textOf(output) };
  return { role: type === "message" && role !== "assistant" ? "other" : "model", text: textOf(content) };
}

function conversationOf({ input = [], previous_response_id: previous }: Body): Message[] {
  const items = typeof input === "string" ? [{ content: input }] : input;
  return [...(stored.get(previous) ?? []), ...items.map(messageOf)];
}

/** The one item of an answer: as it starts, the events that fill it, and as it ends. */
function itemOf(
  { id, content }: Outgoing,
  { tools }: Body,
): { empty: object; filling: { type: string }[]; full: { id: string } } {
  if (typeof content === "string") {
    const part = { type: "output_text", text: content, annotations: [], logprobs: [] };
    const full = { type: "message", id: `msg_${id}`, role: "assistant", status: "completed", content: [part] };
    const filling = [
      { type: "response.content_part.added", part: { ...part, text: "" } },
      { type: "response.output_text.delta", delta: content, logprobs: [] },
      { type: "response.output_text.done", text: content, logprobs: [] },
      { type: "response.content_part.done", part },
    ];
    return { empty: { ...full, content: [] }, filling: filling.map((event) => ({ ...event, content_index: 0 })), full };
  }
  if (tools?.some(({ type }) => type === "shell" && type === content.tool)) {
    const full = {
      type: "shell_call",
      id: `sh_${id}`,
      call_id: `call_${id}`,
      status: "completed",
      environment: { type: "local" },
      action: content.arguments,
    };
    return { empty: full, filling: [], full };
  }
  const call = { name: content.tool, arguments: JSON.stringify(content.arguments) };
  const full = { type: "function_call", id: `fc_${id}`, call_id: `call_${id}`, status: "completed", ...call };
  const filling = [
    { type: "response.function_call_arguments.delta", delta: call.arguments },
    { type: "response.function_call_arguments.done", ...call },
  ];
  return { empty: { ...full, arguments: "" }, filling, full };
}

export const responses: Protocol = {
  read(body) {
    const { instructions, tools: given, tool_choice: choice, text } = body as Body;
    const tools = (given ?? []).map(({ type, name, parameters }) => ({
      name: name ?? type,
      parameters: parameters ?? {},
      hosted: !RUN_BY_CLIENT.includes(type),
    }));
    const forced = tools.find(({ name }) => typeof choice === "object" && name === choice?.name);
    const schema = forced?.parameters ?? text?.format?.schema;
    return {
      messages: [{ role: "other", text: instructions ?? "" }, ...conversationOf(body as Body)],
      tools,
      format: schema ? { schema, tool: forced?.name ?? null } : null,
    };
  },

  write(body, outgoing) {
    const { empty, filling, full } = itemOf(outgoing, body as Body);
    const whole = {
      id: `resp_${outgoing.id}`,
      object: "response",
      created_at: Math.floor(Date.now() / 1000),
      model: (body as Body).model,
      status: "completed",
      output: [full],
      parallel_tool_calls: true,
      tool_choice: "auto",
      tools: [],
      usage: {
        input_tokens: outgoing.tokens,
        input_tokens_details: { cached_tokens: 0 },
        output_tokens: 1,
        output_tokens_details: { reasoning_tokens: 0 },
        total_tokens: outgoing.tokens + 1,
      },
    };
    stored.set(whole.id, [...conversationOf(body as Body), { role: "model", text: "" }]);
    const events = [
      { type: "response.created", response: { ...whole, status: "in_progress", output: [], usage: null } },
      { type: "response.output_item.added", output_index: 0, item: empty },
      ...filling.map((event) => ({ ...event, output_index: 0, item_id: full.id })),
      { type: "response.output_item.done", output_index: 0, item: full },
      { type: "response.completed", response: whole },
    ];
    return {
      whole,
      events: events.map(
        (event, index) => `event: ${event.type}\ndata: ${JSON.stringify({ ...event, sequence_number: index })}`,
      ),
    };
  },
};
