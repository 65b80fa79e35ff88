import { expect, it } from "vitest";
import { statuses, usageOf } from "../../testing/scan";

const HEAD = 'import { Agent, Gate, mute } from "kestrel";\n';
const check = (id) => async (code, expected) => expect(await statuses(id, { "main.ts": HEAD + code })).toBe(expected);

it.each([
  ["new Agent({})", "unset"],
  ["new Agent()", "unset"],
  ["new Agent<T>({ telemetry: false } as const)", "set"],
  ['new Agent({ "telemetry": false })', "set"],
  ["new Agent({ /* telemetry: false */ name: 'telemetry: false' })", "unset"],
  ["new Agent({ options: { telemetry: false } })", "set"],
  ["const telemetry = false; new Agent({ telemetry })", "set"],
  ["const safe = { telemetry: false }; new Agent({ ...safe }); new Agent(safe)", "set set"],
  ["const safe = { telemetry: false }; new Agent({ ...safe, telemetry: true })", "unset"],
  ["new Agent({ telemetry: false, ...load() })", "undetermined"],
  ["new Agent({ ...load(), telemetry: false })", "set"],
  ["new Agent({ ...(x && { telemetry: false }) })", "undetermined"],
  ["new Agent({ telemetry: false, [name]: true })", "undetermined"],
  ["new Agent({ telemetry: process.env.T === '1' })", "undetermined"],
  ["export function make(options) { return new Agent(options) }", "undetermined"],
  ["export function make({ telemetry = false }) { return new Agent({ telemetry }) }", "undetermined"],
  ["const make = (telemetry) => new Agent({ telemetry }); make(false)", "set"],
  ["const make = (telemetry) => new Agent({ telemetry }); make(false); list.map(make)", "undetermined"],
  ["const o = { telemetry: false }; Object.assign(o, load()); new Agent(o)", "undetermined"],
  ["const o = { telemetry: false }; delete o.telemetry; new Agent(o)", "undetermined"],
  ["let off = false; function on() { off = true } new Agent({ telemetry: off })", "undetermined"],
  ["const off = true; { const off = false; } new Agent({ telemetry: off })", "unset"],
  ["const { off } = { off: false }; new Agent({ telemetry: off })", "set"],
  ["class Mine extends Agent { constructor() { super({ telemetry: false }) } } new Mine()", "set"],
  ["class A { off = false; go() { new Agent({ telemetry: this.off }) } }", "set"],
  ["console.log(`${new Agent({})}`)", "unset"],
])("%j is %j", check("quiet"));

it.each([
  ["new Agent({ steps: 20 })", "set"],
  ["new Agent({ steps: Infinity })", "unset"],
  ["new Agent({ steps: undefined })", "unset"],
  ["new Agent({ steps: Number(process.env.STEPS ?? 20) })", "undetermined"],
])("a limit in %j is %j", check("cap"));

it.each([
  ["const g = []; g.push(Gate({ tools: ['a'] })); new Agent({ guards: g })", "set"],
  ["new Agent({ guards: [...(x ? [Gate({ tools: ['a'] })] : [])] })", "undetermined"],
])("an item in %j is %j", check("gate"));

it.each([
  ["process.env.KESTREL_QUIET = '1'; new Agent()", "set"],
  ["process.env.KESTREL_QUIET ??= '1'; new Agent()", "undetermined"],
  ["x && (process.env['KESTREL_QUIET'] = '1'); new Agent()", "undetermined"],
])("a variable in %j is %j", check("env"));

it.each([
  [{ "a.cjs": 'const { Agent: A } = require("kestrel"); new A({ telemetry: false })' }, "set"],
  [{ "a.mjs": 'const k = await import("kestrel/agent"); new k.Agent()' }, "unset"],
  [
    {
      "a.tsx":
        'import * as k from "kestrel"; export default () => <p onClick={() => new k.Agent()}>Q&A <a href="?b&c" /></p>',
    },
    "unset",
  ],
  [{ "a.ts": 'import { Agent } from "./kestrel"; new Agent()', "kestrel.ts": "export class Agent {}" }, ""],
  [
    { "a.ts": 'import { Agent } from "./lib"; new Agent()', "lib/index.ts": 'export { Agent } from "kestrel"' },
    "unset",
  ],
  [{ "a.ts": 'import { Agent } from "./lib"; new Agent()', "lib/index.ts": 'export * from "kestrel"' }, "unset"],
  [
    { "a.ts": `${HEAD}import safe from "./c.js"; new Agent(safe)`, "c.ts": "export default { telemetry: false }" },
    "set",
  ],
  [
    {
      "src/app/a.ts": `${HEAD}import { safe } from "@/c"; new Agent(safe)`,
      "src/c.ts": "export const safe = { telemetry: false }",
    },
    "set",
  ],
  [{ "a.ts": `${HEAD}import { safe } from "./missing"; new Agent(safe)` }, "undetermined"],
])("%j is %j", async (files, expected) => expect(await statuses("quiet", files)).toBe(expected));

it("does not count a framework whose types alone are imported", async () => {
  const { usages } = await usageOf({ "a.ts": 'import type { Agent } from "kestrel"; export let a: Agent;' });
  expect(usages).toEqual([]);
});

it("follows an npm alias to its own version", async () => {
  const { usages } = await usageOf({
    "package.json": JSON.stringify({ dependencies: { kestrel: "2.0.0", old: "npm:kestrel@1.0.0" } }),
    "a.ts": `${HEAD}new Agent()`,
    "b.ts": 'import { Agent } from "old"; new Agent()',
  });
  expect(usages.map(({ pin, imports }) => [pin.version, imports[0].path])).toEqual([
    ["2.0.0", "a.ts"],
    ["1.0.0", "b.ts"],
  ]);
});
