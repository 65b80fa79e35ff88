import type { JsonSchema } from "../json-schema";

export interface Call {
  tool: string;
  arguments: Record<string, unknown>;
}

export interface OfferedTool {
  name: string;
  parameters: JsonSchema;
  /** Run by the model's provider, such as its web search. */
  hosted: boolean;
}

export interface Message {
  role: "model" | "tool" | "other";
  text: string;
}

/** A request to the model, whatever its protocol. */
export interface Incoming {
  messages: Message[];
  tools: OfferedTool[];
  /** The shape that the answer must have, and the tool that must carry it, if any. */
  format: { schema: JsonSchema; tool: string | null } | null;
}

export interface Outgoing {
  id: string;
  content: Call | string;
  tokens: number;
}

export interface Protocol {
  read: (body: unknown) => Incoming;
  /** The answer as one body, and as server-sent events. */
  write: (body: unknown, outgoing: Outgoing) => { whole: object; events: string[] };
}

/** The words in a message's content, which may be a string or a list of parts. */
export function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(textOf).join("\n");
  const { text } = (content ?? { text: "" }) as { text?: string };
  return text ?? JSON.stringify(content);
}
