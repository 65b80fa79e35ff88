/** What an expression may come to, as far as reading tells. */
import type { Arithmetic, Call, Class, Container, Expression, Literal, Module, Routine } from "../syntax/tree";

/** Something of a library's: `agents.Runner.run`, or with a call in it `crewai.Crew().kickoff()`. */
export interface External {
  kind: "external";
  name: string;
  /** The call that made it. */
  call?: Call;
  /** The instance that it was reached from, and the attribute, where it is one of that instance's own. */
  on?: External;
  attribute?: string;
  /** It is known only by its type. */
  opaque?: true;
  /** What the application's subclass declares, which may stand for an argument of that name. */
  fields?: string[];
}

/** An instance of one of the application's classes. */
export interface Instance {
  kind: "instance";
  of: Class;
  call?: Call;
}

export type Value =
  | Literal
  | Container
  | Routine
  | Class
  | External
  | Instance
  | Extract<Expression, { kind: "unknown" | "text" }>
  | { kind: "module"; module: Module }
  /** Several lists or dictionaries in one. */
  | { kind: "joined"; parts: Part[]; made?: Arithmetic }
  | { kind: "absent" };

/** An entry with its value worked out. */
export interface Part {
  key: string | null;
  values: readonly Value[];
  spread?: true;
  /** It is there on some paths only. */
  maybe?: boolean;
  removes?: true;
  /** It changes the value under `key`, and does not replace it. */
  inside?: Part;
}

export const ABSENT = { kind: "absent" } as const;

/** A value that cannot be followed, under a key that is seen to be there. */
export const WRITTEN = { kind: "unknown" } as const;

export function isUnknown({ kind }: Value): boolean {
  return kind === "unknown";
}

export function isEmpty(value: Value): boolean {
  return value.kind === "absent" || (value.kind === "literal" && !value.value);
}

/** By convention. Any other call to a library may return anything. */
export function isConstructed({ name }: External): boolean {
  return /\.[A-Z]\w*\(\)$/.test(name);
}

export function isCollection(value: Value): value is Extract<Value, { kind: "container" | "joined" }> {
  return value.kind === "container" || value.kind === "joined";
}

/** `flatMap`, which is slow, for lists that nearly always have one item. */
export function each<T>(items: readonly T[], valuesOf: (item: T) => readonly Value[]): readonly Value[] {
  return items.length === 1 ? valuesOf(items[0] as T) : items.flatMap(valuesOf);
}
