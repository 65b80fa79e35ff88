/** Python's syntax, as tree-sitter gives it, in the forms of tree.ts. */
import type { SgNode } from "@ast-grep/napi";
import { Builder, keyOf, lineOf, newScope, numbered, partsOf } from "./builder";
import { literal, UNKNOWN, type Class, type Entry, type Expression, type Routine } from "./tree";

const DOTTED = /^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$/;
const STRING = /^([a-z]*)("""|'''|"|')([^]*)\2$/i;

export class Python extends Builder {
  /** The names that a function has declared `global` or `nonlocal`. */
  private readonly outer = new Map<Routine | null, Set<string>>();
  protected statement(node: SgNode): void {
    switch (node.kind()) {
      case "comment":
      case "pass_statement":
        return;
      case "import_statement":
      case "import_from_statement":
        return this.imports(node);
      case "function_definition":
      case "class_definition":
        return this.define(node, []);
      case "decorated_definition":
        return this.define(node.field("definition") ?? node, node.namedChildren());
      case "return_statement":
        this.routine?.returns.push(this.value(node.namedChildren()[0] ?? null, literal(null)));
        return void this.exits++;
      case "continue_statement":
      case "break_statement":
        return void this.exits++;
      case "if_statement":
        return this.conditional(node);
      case "for_statement":
      case "while_statement":
        return this.loop(() => {
          this.assign(node.field("left"), this.member(this.value(node.field("right")), null));
          this.value(node.field("condition"));
          for (const part of [node.field("body"), node.field("alternative")]) this.block(part);
        });
      case "except_clause":
      case "case_clause":
        return this.branch(() => this.block(node));
      case "with_statement":
        return this.with(node);
      case "try_statement":
      case "match_statement":
      case "else_clause":
      case "finally_clause":
      case "block":
        return this.block(node);
      case "global_statement":
      case "nonlocal_statement": {
        const names = node.namedChildren().map((name) => name.text());
        return void this.outer.set(this.routine, new Set([...(this.outer.get(this.routine) ?? []), ...names]));
      }
      case "delete_statement":
        for (const each of partsOf(node).flatMap((part) =>
          part.kind() === "expression_list" ? partsOf(part) : part,
        )) {
          const target = this.expression(each);
          if (target.kind === "member") this.remove(target, lineOf(node));
        }
        return;
      default:
        this.others(node);
    }
  }

  /** What a block enters holds only inside it, so it is no call that always runs. */
  private with(node: SgNode): void {
    const given = partsOf(partsOf(node)[0] ?? null).flatMap((item) => item.field("value") ?? []);
    const items = given
      .flatMap((item) => (item.kind() === "tuple" ? partsOf(item) : item))
      .map((item) => {
        const value = this.value(item);
        if (value.kind === "call") value.scoped = true;
        this.call(this.member(value, "__enter__"), [], lineOf(item));
        return value;
      });
    this.within({ contexts: [...this.contexts, ...items] }, () => this.block(node.field("body")));
  }

  private conditional(node: SgNode): void {
    const test = node.field("condition");
    if (/^(\w+\.)?TYPE_CHECKING$/.test(test?.text() ?? "")) return this.block(node.field("alternative"));
    if (/^__name__\s*==\s*["']__main__["']$/.test(test?.text() ?? ""))
      return this.branch(() => this.block(node.field("consequence")), { fork: { arms: 2 }, main: true });
    this.value(test);
    const rest = node.fieldChildren("alternative");
    const arms = [node.field("consequence"), ...rest].map((arm) => () => this.block(arm));
    this.arms(arms, rest.at(-1)?.kind() === "else_clause");
  }

  private imports(node: SgNode): void {
    const line = lineOf(node);
    const from = node.field("module_name")?.text();
    const names = node.fieldChildren("name");
    if (from && !names.length) this.import(from, "*", line);
    for (const each of names) {
      const [name = "", alias] = each.text().split(/\s+as\s+/);
      if (alias) this.module.passed.add(name);
      const imported = from ? this.import(from, name, line) : this.import(name, null, line);
      const [top = name] = name.split(".");
      this.bind(alias ?? top, alias || top === name ? imported : this.import(top, null, line));
    }
  }

  private define(node: SgNode, siblings: readonly SgNode[]): void {
    const name = node.field("name")?.text() ?? "";
    const decorators = siblings
      .filter((each) => each.kind() === "decorator")
      .map((decorator) => {
        const applied = this.expression(decorator.namedChildren()[0] ?? null);
        return applied.kind === "call" ? applied : this.call(applied, [], lineOf(decorator));
      });
    if (node.kind() === "class_definition") return this.bind(name, this.defineClass(node, name, decorators.length > 0));
    const owner = this.class?.members === this.scope ? this.class : null;
    const isStatic = decorators.some(({ callee }) => callee.kind === "name" && callee.name === "staticmethod");
    const routine = this.function(name, owner?.members.parent ?? this.scope, (own) => {
      this.parameters(node.field("parameters"), own, isStatic ? null : owner);
      this.body(node.field("body"), own);
    });
    routine.decorators = decorators;
    routine.async = node.child(0)?.kind() === "async";
    this.bind(name, routine);
  }

  private defineClass(node: SgNode, name: string, decorated: boolean): Class {
    const bases = this.entries(node.field("superclasses")).filter(({ key }) => /^\d/.test(key ?? ""));
    const made: Class = {
      ...{ kind: "class", name, decorated, members: newScope(this.scope), place: this.place() },
      bases: bases.map(({ value }) => value),
    };
    this.within({ scope: made.members, class: made }, () => this.block(node.field("body")));
    return made;
  }

  private parameters(node: SgNode | null, of: Routine, owner: Class | null): void {
    const all = (node?.namedChildren() ?? []).filter((each) => !/comment|separator/.test(String(each.kind())));
    all.forEach((parameter, index) => {
      const [, stars, name = ""] = /^(\**)(\w*)/.exec(parameter.text()) ?? [];
      if (owner && !index) return this.bind(name, { kind: "self", of: owner });
      const [given, typed] = [parameter.field("value"), parameter.field("type")?.text() ?? ""];
      const fallback = given && this.value(given);
      const [, type] = /^(?:Optional\[)?["']?([A-Za-z_][\w.]*\w)/.exec(typed) ?? [];
      const keys = stars ? [] : [name, String(index - Number(Boolean(owner)))];
      this.bind(name, { kind: "parameter", of, keys, fallback, type: type && !stars ? this.dotted(type) : null });
    });
  }

  private assign(target: SgNode | null, value: Expression): void {
    if (!target) return;
    const kind = target.kind();
    if (kind === "identifier") {
      const name = target.text();
      if (!this.outer.get(this.routine)?.has(name)) return this.bind(name, value);
      let scope = this.scope.parent ?? this.scope;
      while (scope.parent && !scope.bindings.has(name)) scope = scope.parent;
      return this.bind(name, value, scope);
    }
    if (kind === "attribute" || kind === "subscript") {
      const changed = this.expression(target);
      if (changed.kind === "member") this.write(changed.of, { key: changed.name, value }, lineOf(target));
      return;
    }
    target.namedChildren().forEach((part, index) => {
      if (kind === "as_pattern_target") this.assign(part, value);
      else this.assign(part, kind === "list_splat_pattern" ? UNKNOWN : this.member(value, String(index)));
    });
  }

  /** In a call a keyword cannot be given twice, so `**options` never overrides one. */
  private entries(node: SgNode | null): Entry[] {
    const gathered: Entry[] = [];
    const entries = (node?.namedChildren() ?? []).flatMap((child): Entry | Entry[] => {
      const kind = child.kind();
      if (kind === "comment") return [];
      if (kind === "keyword_argument")
        return { key: child.child(0)?.text() ?? null, value: this.value(child.field("value")) };
      if (kind !== "list_splat" && kind !== "dictionary_splat") return { key: null, value: this.value(child) };
      const entry: Entry = { key: null, value: this.value(child.child(1)), spread: true };
      if (kind === "list_splat") return entry;
      gathered.push(entry);
      return [];
    });
    return [...gathered, ...numbered(entries)];
  }

  private dictionary(node: SgNode): Entry[] {
    return node.namedChildren().flatMap((child): Entry | Entry[] => {
      const kind = child.kind();
      if (kind === "dictionary_splat") return { key: null, value: this.value(child.child(1)), spread: true };
      return kind === "pair"
        ? { key: keyOf(this.value(child.field("key"))), value: this.value(child.field("value")) }
        : [];
    });
  }

  private others(node: SgNode): Expression {
    for (const child of node.namedChildren()) this.value(child);
    return UNKNOWN;
  }

  private invocation(node: SgNode): Expression {
    const [called = null, given = null] = node.namedChildren();
    const base = this.class && called?.text() === "super().__init__" && { kind: "super" as const, of: this.class };
    const callee = base || this.expression(called);
    const entries = given?.kind() === "argument_list" ? this.entries(given) : [{ key: "0", value: this.value(given) }];
    if (callee.kind !== "name" || callee.name !== "dict") return this.call(callee, entries, lineOf(given ?? node));
    return this.container(entries.map((entry) => (entry.key === "0" ? { ...entry, spread: true } : entry)));
  }

  private comprehension(node: SgNode): Expression {
    const [body = null, ...clauses] = partsOf(node);
    const value = this.within({ scope: newScope(this.scope) }, () => {
      for (const clause of clauses)
        this.assign(clause.field("left"), this.member(this.value(clause.field("right")), null));
      return this.value(body?.kind() === "pair" ? body.field("value") : body);
    });
    const some: Expression = { kind: "either", options: [this.container([{ key: null, value }]), literal(null)] };
    return this.container([{ key: null, value: some, spread: true }]);
  }

  protected expression(node: SgNode | null): Expression {
    if (!node) return UNKNOWN;
    const kind = node.kind();
    switch (kind) {
      case "identifier":
        return this.name(node.text());
      case "true":
      case "false":
      case "none":
        return literal(kind === "none" ? null : kind === "true");
      case "integer":
      case "float":
        return literal(Number(node.text().replaceAll("_", "")));
      case "string": {
        const [, prefix = "", , text = ""] = STRING.exec(node.text()) ?? [];
        return /f/i.test(prefix) && text.includes("{")
          ? this.template(node, text.slice(0, text.indexOf("{")))
          : literal(text);
      }
      case "concatenated_string":
        return this.template(node, "");
      case "unary_operator":
        return this.negative(node);
      case "attribute": {
        const text = node.text();
        if (DOTTED.test(text)) return this.dotted(text);
        return this.member(this.expression(node.field("object")), node.field("attribute")?.text() ?? null);
      }
      case "subscript": {
        const of = this.expression(node.field("value"));
        // `Agent[Context]` is the class, with a type.
        if ("name" in of && /^[A-Z]\w*[a-z]\w*$/.test(of.name ?? "")) return of;
        return this.member(of, keyOf(this.value(node.field("subscript"))));
      }
      case "call":
        return this.invocation(node);
      case "list":
      case "tuple":
      case "set":
      case "expression_list":
        return this.container(this.entries(node));
      case "dictionary":
        return this.container(this.dictionary(node));
      case "list_comprehension":
      case "set_comprehension":
      case "dictionary_comprehension":
      case "generator_expression":
        return this.comprehension(node);
      case "await":
      case "parenthesized_expression":
        return this.value(partsOf(node)[0] ?? null);
      case "conditional_expression": {
        const [yes = null, test = null, no = null] = partsOf(node);
        this.value(test);
        return { kind: "either", options: this.arms([() => this.value(yes), () => this.value(no)], true) };
      }
      case "boolean_operator": {
        const [left, right] = [this.value(node.field("left")), this.branch(() => this.value(node.field("right")))];
        if (node.field("operator")?.text() === "or") return { kind: "either", options: [left, right], orElse: true };
        return { kind: "either", options: [literal(false), right] };
      }
      case "binary_operator": {
        const operands = [this.value(node.field("left")), this.value(node.field("right"))];
        return this.arithmetic(node.field("operator"), operands);
      }
      case "lambda":
        return this.function("", this.scope, (own) => {
          this.parameters(node.field("parameters"), own, null);
          own.returns.push(this.value(node.field("body")));
        });
      case "assignment":
      case "named_expression":
      case "as_pattern": {
        const parts = node.namedChildren();
        const [target = null, given = null] =
          kind === "as_pattern" ? [parts.at(-1), parts[0]] : [parts[0], parts.at(-1)];
        if (given?.kind() === "type") return UNKNOWN;
        const value = this.value(given);
        this.assign(target, value);
        return value;
      }
      case "augmented_assignment": {
        const [target, value] = [node.field("left"), this.value(node.field("right"))];
        const operands = [this.expression(target), value];
        if (target?.kind() === "identifier") this.assign(target, this.arithmetic(node.field("operator"), operands));
        else this.write(operands[0] ?? UNKNOWN, { key: null, value, spread: true }, lineOf(node));
        return UNKNOWN;
      }
      case "yield":
        this.routine?.returns.push(UNKNOWN);
        return this.others(node);
      default:
        return this.others(node);
    }
  }
}
