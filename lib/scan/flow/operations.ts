/** What operators and calls to libraries give, for the few whose result a setting turns on. */
import { literal, UNKNOWN, type Arithmetic, type Call } from "../syntax/tree";
import type { Flow } from "./evaluate";
import { isCollection, isConstructed, isUnknown, type External, type Value } from "./value";

/** These give back their argument, as far as a setting is concerned. */
const TRANSPARENT = /^globalThis\.(list|tuple|set|frozenset|str|String|Object\.freeze)$|\.enter_(async_)?context$/;
const CASTS = /^typing(_extensions)?\.cast$/;
const NUMERIC = /^globalThis\.(int|float|Number|parseInt|parseFloat)$/;
const JOINS_PATHS = /^(os\.path|path(\.default)?)\.(join|resolve|abspath)$/;
/** Some path. The slash tells it from any word that a setting gives a meaning to, such as ":memory:". */
const PATH = { kind: "text", start: "/" } as const;

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};

function isObject(value: Value): boolean {
  return value.kind === "instance" || (value.kind === "external" && isConstructed(value));
}

export function computed(flow: Flow, made: Arithmetic): Value[] {
  const { operator, operands } = made;
  const sides = operands.map((operand) => flow.valuesOf(operand));
  // Libraries also join conditions with `|`, as in `Deadline(60) | Turns(10)`.
  const joins = sides.flat().some((value) => isCollection(value) || (operator === "|" && isObject(value)));
  if (joins && (operator === "+" || operator === "|")) {
    const parts = sides.map((values) =>
      values.some(isObject) ? { key: null, values } : { key: null, values, spread: true as const },
    );
    return [{ kind: "joined", made, parts }];
  }
  const [a, b] = sides.map(([only, other]) => (only?.kind === "literal" && !other ? only.value : null));
  if (typeof a === "string" && operator === "+") return [{ kind: "text", start: a }];
  if (typeof b === "string" && operator === "/") return [PATH];
  const result = typeof a === "number" && typeof b === "number" && ARITHMETIC[operator]?.(a, b);
  return [typeof result === "number" ? literal(result) : UNKNOWN];
}

function argument(flow: Flow, call: Call, key: string): Value[] {
  return flow.contents.argument(call, key).map((value) => (value.kind === "absent" ? literal(null) : value));
}

function lookedUp(flow: Flow, { name, on }: External, call: Call): Value[] | null {
  const lookup = on && flow.conventions.lookups.find(({ method }) => method.test(name));
  if (!lookup) return null;
  const keys = argument(flow, call, "0").map((key) => (key.kind === "literal" ? String(key.value) : null));
  const found = flow.contents
    .setting(on, lookup.setting)
    .flatMap((held) => keys.flatMap((key) => flow.member(held, key, null)));
  return found.length && !found.some(isUnknown) ? found : null;
}

export function libraryResult(flow: Flow, callee: External, call: Call): Value[] {
  const { name } = callee;
  if (TRANSPARENT.test(name)) return argument(flow, call, "0");
  if (CASTS.test(name)) return argument(flow, call, "1");
  if (JOINS_PATHS.test(name)) return [PATH];
  if (NUMERIC.test(name))
    return argument(flow, call, "0").map((value) =>
      value.kind === "literal" ? literal(Number(value.value)) : UNKNOWN,
    );
  return (
    lookedUp(flow, callee, call) ?? [
      { kind: "external", name: `${name}()`, call, on: name.endsWith("()") ? callee : callee.on },
    ]
  );
}
