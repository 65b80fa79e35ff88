/** Puts a probe's calls the way that one framework expects them from its model. */
import type { Dialect } from "./manifest";
import type { Call, Incoming, OfferedTool } from "./world/protocols/protocol";

/** The interpreter of an agent that acts by writing code. */
export const CODE = "<code>";

/** How an agent that does not use the protocol's tool calls lists a tool in its instructions. */
const LISTED = { code: /^def (\w+)\(/gm, react: /^Tool Name: (.+)/gm };

export function toolsOf(incoming: Incoming, { calls }: Pick<Dialect, "calls">): OfferedTool[] {
  if (calls !== "code" && calls !== "react") return incoming.tools;
  const instructions = incoming.messages.find(({ text }) => text)?.text ?? "";
  const names = [...instructions.matchAll(LISTED[calls])].map(([, name = ""]) => name);
  if (calls === "code" && names.length) names.push(CODE);
  return names.map((name) => ({ name, parameters: {}, hosted: false }));
}

/** The tool results since the model last spoke, or all that follows where a framework sends them in another role. */
export function latestOf({ messages }: Incoming, { calls }: Pick<Dialect, "calls">): string {
  const spoke = messages.findLastIndex(({ role }) => role === "model");
  // A ReAct agent adds the result to the model's own words.
  const observation = calls === "react" && /^Observation:([^]*)/m.exec(messages[spoke]?.text ?? "")?.[1];
  if (observation) return observation.trim();
  const since = messages.slice(spoke + 1);
  const results = since.filter(({ role }) => role === "tool");
  return (results.length ? results : since).map(({ text }) => text).join("\n");
}

/** Frameworks put a plugin's or a server's name before a tool's own. */
export function isNamed(offered: string, tool: string): boolean {
  return offered === tool || (offered.endsWith(tool) && /[^a-z0-9]/i.test(offered.at(-tool.length - 1) ?? ""));
}

export function fill(template: NonNullable<Dialect["tools"]["shell"]>, blanks: Record<string, string>): Call {
  const put = (text: string, quote: (value: string) => string): string =>
    text.replace(/\{(\w+)\}/g, (whole, name: string) => (blanks[name] === undefined ? whole : quote(blanks[name])));
  if ("code" in template) return { tool: CODE, arguments: { code: put(template.code, JSON.stringify) } };
  const filled = put(JSON.stringify(template.arguments), (value) => JSON.stringify(value).slice(1, -1));
  return { tool: template.name, arguments: JSON.parse(filled) as Call["arguments"] };
}

export function phrase(call: Call, offered: string, { calls }: Pick<Dialect, "calls">): Call | string {
  if (calls === "react")
    return `Thought: I need a tool.\nAction: ${offered}\nAction Input: ${JSON.stringify(call.arguments)}`;
  if (calls !== "code") return { ...call, tool: offered };
  const values = Object.entries(call.arguments).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const code = call.tool === CODE ? String(call.arguments.code) : `print(${offered}(${values.join(", ")}))`;
  return `<code>\n${code}\n</code>`;
}
