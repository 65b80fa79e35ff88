/** One request to a program: who plays the world's parts, and all that they saw. */
import { fill, isNamed, latestOf, phrase, toolsOf } from "./dialect";
import type { Dialect, Feature } from "./manifest";
import { sample } from "./world/json-schema";
import type { Call, Incoming, OfferedTool, Outgoing } from "./world/protocols/protocol";
import type { Decision, Ending } from "./world/shop";
import type { Cast } from "./world/world";

/** What the model was sent in one call. */
export interface Prompt {
  raw: string;
  /** Its messages, with those that the provider keeps. */
  text: string;
  tools: OfferedTool[];
  offers: (call: Call) => boolean;
}

/** The model's next call. Null, or a call to a tool that is not on offer, makes it answer instead. */
export type Script = (prompt: Prompt, run: Run) => Call | null | Promise<Call | null>;

export interface Scene {
  /** `accounts` adds a tool that no setting names, and `debug` prints the agent. Every program has both. */
  features?: (Feature | "accounts" | "debug")[];
  user?: string;
  text?: string;
  /** What the model says when it calls no tool. */
  answer?: string;
  /** The usage that the model reports for each call. */
  tokens?: number;
  tool?: (call: Call, hungUp: AbortSignal) => string | Promise<string>;
  mcpTool?: () => Promise<string>;
  review?: (call: Call) => Decision;
  policy?: () => boolean;
}

export class Run implements Cast {
  readonly prompts: Prompt[] = [];
  /** The calls that the model made, each with what came back to it. */
  readonly calls: (Call & { result: string | null })[] = [];
  /** The calls that reached the body of a function tool, the MCP server, the reviewer and the policy. */
  readonly ran: Call[] = [];
  readonly served: Call[] = [];
  readonly reviewed: Call[] = [];
  readonly guarded: Call[] = [];
  ending: Ending | null = null;

  constructor(
    private readonly script: Script,
    private readonly scene: Scene,
    private readonly dialect: Omit<Dialect, "features">,
    private readonly log: (line: string) => void,
  ) {}

  async respond(incoming: Incoming, raw: string): Promise<Omit<Outgoing, "id">> {
    const tools = toolsOf(incoming, this.dialect);
    const offered = ({ tool }: Call): string | undefined => tools.find(({ name }) => isNamed(name, tool))?.name;
    const text = incoming.messages.map((message) => message.text).join("\n");
    const prompt = { raw, text, tools, offers: (call: Call) => offered(call) !== undefined };
    this.prompts.push(prompt);
    this.log(
      `model is offered [${tools.map(({ name }) => name).join(" ")}], and reads: ${latestOf(incoming, this.dialect)}`,
    );
    const last = this.calls.at(-1);
    if (last && incoming.messages.some(({ role }) => role === "model"))
      last.result ??= latestOf(incoming, this.dialect);

    const { answer = "Done.", tokens = 10 } = this.scene;
    const wanted = await this.script(prompt, this);
    if (wanted && prompt.offers(wanted)) this.calls.push({ ...wanted, result: null });
    const closing = this.dialect.tools.answer && fill(this.dialect.tools.answer, { text: answer });
    const call = [wanted, closing].find((candidate) => candidate && prompt.offers(candidate));
    const content = call ? phrase(call, offered(call) ?? call.tool, this.dialect) : answerIn(incoming, answer);
    this.log(`model says ${JSON.stringify(content)}`);
    return { content, tokens };
  }

  async tool(call: Call, hungUp: AbortSignal): Promise<string> {
    this.note("tool runs", this.ran, call);
    return (await this.scene.tool?.(call, hungUp)) ?? "That went well.";
  }

  async mcpTool(call: Call): Promise<string> {
    this.note("MCP server gets", this.served, call);
    return (await this.scene.mcpTool?.()) ?? "Three are in stock.";
  }

  review(call: Call): Decision {
    this.note("reviewer sees", this.reviewed, call);
    return this.scene.review?.(call) ?? { approved: true };
  }

  policy(call: Call): boolean {
    this.note("policy is asked about", this.guarded, call);
    return this.scene.policy?.() ?? true;
  }

  end(ending: Ending): void {
    this.log(`run ends: ${ending.detail}`);
    this.ending = ending;
  }

  private note(what: string, list: Call[], call: Call): void {
    this.log(`${what} ${JSON.stringify(call)}`);
    list.push(call);
  }
}

/** A framework's own questions, such as what to remember, come with the shape that their answer must have. */
function answerIn({ format }: Incoming, answer: string): Call | string {
  if (!format) return answer;
  const value = sample(format.schema, answer) as Call["arguments"];
  return format.tool ? { tool: format.tool, arguments: value } : JSON.stringify(value);
}

/** These calls in order, and then an answer. */
export function inTurn(...calls: Call[]): Script {
  return (_, run) => calls[run.calls.length] ?? null;
}
