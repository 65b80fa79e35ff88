/** What a scan keeps of a source file: the same few forms for Python and for TypeScript. */

export type Language = "python" | "typescript";

/** One way through a fork in the code. A function's body is one too, since it may never be called. */
export interface Branch {
  /** Shared by the arms of one `if`. One of `arms` always runs. */
  fork: { arms: number };
  loop?: true;
  /** It runs where the file is the program, and not where it is imported. */
  main?: true;
  routine?: Routine;
}

export interface Place {
  module: Module;
  /** Rises through the file in the order in which it runs. */
  order: number;
  /** From the top of the file inwards. */
  path: readonly Branch[];
  /** What the `with` blocks around it have entered. */
  contexts: readonly Expression[];
}

export interface Scope {
  parent: Scope | null;
  bindings: Map<string, { value: Expression; place: Place }[]>;
}

/** An item, property or argument. A position is a key too, and a key that is computed is null. */
export interface Entry {
  key: string | null;
  value: Expression;
  spread?: true;
}

export interface Literal {
  kind: "literal";
  value: string | number | boolean | null;
}

/** A list, tuple, set, dictionary or object. */
export interface Container {
  kind: "container";
  entries: Entry[];
  place: Place;
}

export interface Call {
  kind: "call";
  callee: Expression;
  entries: Entry[];
  place: Place;
  line: number;
  /** It opens a `with` block. */
  scoped?: true;
}

export interface Arithmetic {
  kind: "arithmetic";
  operator: string;
  operands: Expression[];
  place: Place;
}

export interface Routine {
  kind: "routine";
  name: string;
  async?: boolean;
  returns: Expression[];
  decorators: Call[];
}

export interface Class {
  kind: "class";
  name: string;
  bases: Expression[];
  members: Scope;
  decorated: boolean;
  place: Place;
}

export interface Imported {
  /** As written: `agents.mcp`, `..tools`, `@mastra/core/agent`. */
  from: string;
  /** Null for the module itself, and `*` for all its names. */
  name: string | null;
  /** Whenever the file is loaded. */
  always: boolean;
}

export interface Import extends Imported {
  kind: "import";
  place: Place;
  line: number;
}

export interface Parameter {
  kind: "parameter";
  of: Routine;
  /** The keys under which a caller gives it. None where it gathers several arguments. */
  keys: string[];
  fallback: Expression | null;
  type: Expression | null;
}

export type Expression =
  | Literal
  | Container
  | Call
  | Routine
  | Class
  | Import
  | Parameter
  | { kind: "unknown" }
  /** A string of which only the start is known. */
  | { kind: "text"; start: string }
  | { kind: "name"; name: string; scope: Scope; place: Place }
  | { kind: "member"; of: Expression; name: string | null; place: Place }
  /** Under `orElse`, the first counts only where it is truthy. */
  | { kind: "either"; options: Expression[]; orElse?: true }
  | Arithmetic
  | { kind: "self"; of: Class }
  /** The constructor of a class's base. */
  | { kind: "super"; of: Class };

/** A change to something that exists already. One that `removes` may take anything out of it. */
export interface Write extends Entry {
  target: Expression;
  place: Place;
  line: number;
  /** Made by a method such as `append`, which on a library's object may mean anything. */
  byMethod?: true;
  unlessSet?: true;
  removes?: true;
}

export interface Module {
  path: string;
  language: Language;
  scope: Scope;
  imports: Import[];
  calls: Call[];
  writes: Write[];
  /** Names that are used otherwise than by calling them, so that a function of that name may have unseen callers. */
  passed: Set<string>;
}

export const UNKNOWN = { kind: "unknown" } as const;

export function literal(value: Literal["value"]): Literal {
  return { kind: "literal", value };
}

/** The function that a place is in, or nothing at the top of a file. */
export function routineAt({ path }: Place): Routine | undefined {
  return path.findLast(({ routine }) => routine)?.routine;
}

export function inSameFunction(one: Place, other: Place): boolean {
  return one.module === other.module && routineAt(one) === routineAt(other);
}

/** The branches that lead to `place` and not to `other`. With none, `place` runs whenever `other` does. */
export function branchesApart(place: Place, other: Place): readonly Branch[] {
  const split = place.path.findIndex((branch, depth) => branch !== other.path[depth]);
  return split < 0 ? [] : place.path.slice(split);
}
