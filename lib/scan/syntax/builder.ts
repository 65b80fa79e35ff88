/** Keeps the scope and the branch while a syntax tree is walked, and records what both languages have in common. */
import type { SgNode } from "@ast-grep/napi";
import { literal, UNKNOWN } from "./tree";
import type { Branch, Call, Class, Container, Entry, Expression, Language, Module, Place, Routine } from "./tree";
import type { Scope, Write } from "./tree";

const ADDS = new Set(["append", "push", "add", "insert", "unshift"]);
const MERGES = new Set(["extend", "update"]);
const REMOVES = new Set(["pop", "popitem", "remove", "discard", "clear", "shift", "splice"]);

export function lineOf(node: SgNode): number {
  return node.range().start.line + 1;
}

export function partsOf(node: SgNode | null): SgNode[] {
  return (node?.namedChildren() ?? []).filter((child) => child.kind() !== "comment");
}

export function newScope(parent: Scope | null): Scope {
  return { parent, bindings: new Map() };
}

/** Numbers the entries that have no key. After a spread, no position is known. */
export function numbered(entries: readonly Entry[]): Entry[] {
  let position: number | null = 0;
  return entries.map((entry) => {
    if (entry.spread) position = null;
    return entry.key !== null || position === null ? entry : { ...entry, key: String(position++) };
  });
}

export function keyOf(expression: Expression): string | null {
  return expression.kind === "literal" ? String(expression.value) : null;
}

export abstract class Builder {
  readonly module: Module;
  scope = newScope(null);
  path: readonly Branch[] = [];
  contexts: readonly Expression[] = [];
  routine: Routine | null = null;
  class: Class | null = null;
  /** How many `return`, `break` and `continue` statements this function has had so far. */
  protected exits = 0;
  private order = 0;

  constructor(path: string, language: Language) {
    this.module = { path, language, scope: this.scope, imports: [], calls: [], writes: [], passed: new Set() };
  }

  protected abstract statement(node: SgNode): void;
  protected abstract expression(node: SgNode | null): Expression;

  value(node: SgNode | null, otherwise: Expression = UNKNOWN): Expression {
    return node ? this.pass(this.expression(node)) : otherwise;
  }

  dotted(text: string): Expression {
    const [first = "", ...rest] = text.split(".");
    return rest.reduce((of, name) => this.member(of, name), this.name(first));
  }

  place(): Place {
    return { module: this.module, order: this.order++, path: this.path, contexts: this.contexts };
  }

  /** Undoes whatever `walk` changes of the scope, the branch, the function and the class. */
  within<T>(changes: Partial<Pick<Builder, "scope" | "path" | "contexts" | "routine" | "class">>, walk: () => T): T {
    const { scope, path, contexts, routine } = this;
    const before = { scope, path, contexts, routine, class: this.class };
    Object.assign(this, changes);
    const result = walk();
    Object.assign(this, before);
    return result;
  }

  /** Walks code that may not run. */
  branch<T>(walk: () => T, branch: Branch = { fork: { arms: 2 } }): T {
    return this.within({ path: [...this.path, branch] }, walk);
  }

  loop<T>(walk: () => T): T {
    return this.branch(walk, { fork: { arms: 2 }, loop: true });
  }

  /** Walks each arm of a fork. Unless it is `complete`, none of them may run. */
  arms<T>(walks: readonly (() => T)[], complete: boolean): T[] {
    const fork = { arms: walks.length + Number(!complete) };
    return walks.map((walk) => this.branch(walk, { fork }));
  }

  /** After a statement that may leave the block, the rest of it may not run. */
  block(node: SgNode | null): void {
    const { path } = this;
    for (const statement of node?.namedChildren() ?? []) {
      const { exits } = this;
      this.statement(statement);
      if (this.exits > exits) this.path = [...this.path, { fork: { arms: 2 } }];
    }
    this.path = path;
  }

  function(name: string, outer: Scope, walk: (routine: Routine) => void): Routine {
    const routine: Routine = { kind: "routine", name, returns: [], decorators: [] };
    const path = [...this.path, { fork: { arms: 2 }, routine }];
    const { exits } = this;
    this.within({ scope: newScope(outer), path, contexts: [], routine }, () => walk(routine));
    this.exits = exits;
    return routine;
  }

  bind(name: string, value: Expression, scope = this.scope): void {
    const bound = { value, place: this.place() };
    if (!scope.bindings.get(name)?.push(bound)) scope.bindings.set(name, [bound]);
  }

  name(name: string): Expression {
    return { kind: "name", name, scope: this.scope, place: this.place() };
  }

  member(of: Expression, name: string | null): Expression {
    return { kind: "member", of, name, place: this.place() };
  }

  /** Notes that a value is used otherwise than by calling it. */
  pass(expression: Expression): Expression {
    if ((expression.kind === "name" || expression.kind === "member") && expression.name)
      this.module.passed.add(expression.name);
    return expression;
  }

  import(from: string, name: string | null, line: number): Expression {
    const imported = { kind: "import" as const, from, name, always: !this.path.length, place: this.place(), line };
    this.module.imports.push(imported);
    return imported;
  }

  arithmetic(operator: SgNode | null, operands: Expression[]): Expression {
    return {
      kind: "arithmetic",
      operator: operator?.text().replace(/(?<=^[-+*/|])=$/, "") ?? "",
      operands,
      place: this.place(),
    };
  }

  container(entries: Entry[]): Container {
    return { kind: "container", entries, place: this.place() };
  }

  write(target: Expression, change: Omit<Write, "target" | "place" | "line">, line: number): void {
    this.module.writes.push({ ...change, target, place: this.place(), line });
  }

  remove({ of, name }: { of: Expression; name: string | null }, line: number): void {
    this.write(of, { key: name, value: UNKNOWN, removes: true }, line);
  }

  /** A string with something interpolated, which may be a call. */
  template(node: SgNode, start: string): Expression {
    if (node.text().includes("(")) for (const part of node.namedChildren()) this.value(part);
    return { kind: "text", start };
  }

  negative(node: SgNode): Expression {
    const operand = this.value(node.field("argument"));
    const isNumber = operand.kind === "literal" && typeof operand.value === "number";
    return isNumber && node.text().startsWith("-") ? literal(-Number(operand.value)) : UNKNOWN;
  }

  body(node: SgNode | null, { returns }: Routine): void {
    this.block(node);
    if (returns.length && !alwaysLeaves(node)) returns.push(literal(null));
  }

  call(callee: Expression, entries: Entry[], line: number): Call {
    const call: Call = { kind: "call", callee, entries, place: this.place(), line };
    this.module.calls.push(call);
    const [first, second, third] = entries.map(({ value }) => value);
    const name = callee.kind === "member" && callee.of.kind === "name" ? `${callee.of.name}.${callee.name}` : null;
    if (name === "Object.assign" && first)
      for (const { value } of entries.slice(1)) this.write(first, { key: null, value, spread: true }, line);
    else if (callee.kind === "name" && callee.name === "setattr" && first && second && third)
      this.write(first, { key: keyOf(second), value: third }, line);
    else if (callee.kind === "member")
      for (const change of changesBy(callee.name ?? "", entries))
        this.write(callee.of, { ...change, byMethod: true }, line);
    return call;
  }
}

/** What a method of lists or dictionaries does to one. */
function changesBy(method: string, entries: readonly Entry[]): Omit<Write, "target" | "place" | "line">[] {
  const [first, second] = entries.map(({ value }) => value);
  const key = first ? keyOf(first) : null;
  if (REMOVES.has(method)) return [{ key: method === "pop" ? key : null, value: UNKNOWN, removes: true }];
  if (ADDS.has(method)) return entries.slice(Number(method === "insert")).map((entry) => ({ ...entry, key: null }));
  if (MERGES.has(method)) return entries.map((entry) => (entry.key === "0" ? { ...entry, spread: true } : entry));
  return method === "setdefault" && second ? [{ key, value: second, unlessSet: true }] : [];
}

function alwaysLeaves(node: SgNode | null | undefined): boolean {
  const kind = String(node?.kind());
  if (!node || /^(return|raise|throw)_statement$/.test(kind)) return Boolean(node);
  const parts = partsOf(node);
  if (kind === "if_statement") return parts.at(-1)?.kind() === "else_clause" && parts.slice(1).every(alwaysLeaves);
  if (kind === "try_statement") return parts.every((part) => part.kind() === "finally_clause" || alwaysLeaves(part));
  return /block$|_clause$|^with_statement$/.test(kind) && alwaysLeaves(parts.at(-1));
}
