/** Puts a probe's calls the way that one framework expects them from its model. */
import type { Dialect } from "./manifest";
import type { Call, Incoming, OfferedTool } from "./world/protocols/protocol";

/** The interpreter of an agent that acts by writing code. */
export const CODE = "<code>";

export function toolsOf(incoming: Incoming, { calls }: Pick<Dialect, "calls">): OfferedTool[] {
  if (calls !== "code") return incoming.tools;
  const instructions = incoming.messages.find(({ text }) => text)?.text ?? "";
  const names = [...instructions.matchAll(/^def (\w+)\(/gm)].map(([, name = ""]) => name);
  return names.length ? [...names, CODE].map((name) => ({ name, parameters: {}, hosted: false })) : [];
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
  if (calls !== "code") return { ...call, tool: offered };
  const values = Object.entries(call.arguments).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const code = call.tool === CODE ? String(call.arguments.code) : `print(${offered}(${values.join(", ")}))`;
  return `<code>\n${code}\n</code>`;
}
