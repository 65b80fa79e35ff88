/** What a class, function or type declares, in either language. */

export interface TypeName {
  name: string;
  /** For `Name["member"]`. */
  member?: string;
  /** The generic types that it is an argument of. */
  within?: string[];
}

export interface Shape {
  /** `data` is a parameter, a field that a constructor takes, or a type. An `attribute` cannot be passed in. */
  kind: "class" | "function" | "data" | "attribute";
  file: string;
  /** A function's are its parameters or options. A class's `constructor` is among them. Overloads share a name. */
  members: Map<string, Shape[]>;
  /** The types whose members it has too: its bases, or those of its annotation. */
  types: TypeName[];
  /** The strings in its annotation and, for a Python class or function, in its body. */
  strings: Set<string>;
  /** Whether it takes names that it does not declare: `**kwargs`, or an index signature. */
  open: boolean;
}

export function newShape(kind: Shape["kind"], file: string): Shape {
  return { kind, file, members: new Map(), types: [], strings: new Set(), open: false };
}

export function addMember(owner: Shape, name: string, kind: Shape["kind"]): Shape {
  const member = newShape(kind, owner.file);
  owner.members.set(name, [...(owner.members.get(name) ?? []), member]);
  return member;
}
