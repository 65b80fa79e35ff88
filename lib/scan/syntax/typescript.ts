/** TypeScript's and JavaScript's syntax, as tree-sitter gives it, in the forms of tree.ts. */
import type { SgNode } from "@ast-grep/napi";
import { Builder, keyOf, lineOf, newScope, numbered, partsOf } from "./builder";
import { literal, UNKNOWN, type Class, type Entry, type Expression, type Routine } from "./tree";

const DOTTED = /^(?!(this|super|import)\b)[A-Za-z_$][\w$]*(\.[A-Za-z_$][\w$]*)*$/;
const CONSTANTS = new Map([
  ["true", literal(true)],
  ["false", literal(false)],
  ["null", literal(null)],
  ["undefined", literal(null)],
  ["Infinity", literal(Infinity)],
]);

function unquoted(node: SgNode | null): string {
  return node?.text().replace(/^["'`]|["'`]$/g, "") ?? "";
}

export class TypeScript extends Builder {
  protected statement(node: SgNode | null): void {
    if (!node) return;
    switch (node.kind()) {
      case "comment":
      case "interface_declaration":
      case "type_alias_declaration":
      case "ambient_declaration":
        return;
      case "import_statement":
        return this.imports(node);
      case "export_statement":
        return this.exports(node);
      case "lexical_declaration":
      case "variable_declaration":
        for (const each of partsOf(node)) {
          const [name, given] = [each.field("name"), each.field("value")];
          const value = this.value(given, literal(null));
          if (value.kind === "routine") value.name ||= name?.text() ?? "";
          this.declare(name, value);
        }
        return;
      case "function_declaration":
      case "generator_function_declaration":
      case "class_declaration":
      case "abstract_class_declaration":
        return this.bind(node.field("name")?.text() ?? "", this.expression(node));
      case "return_statement":
        this.routine?.returns.push(this.value(partsOf(node)[0] ?? null, literal(null)));
        return void this.exits++;
      case "continue_statement":
      case "break_statement":
        return void this.exits++;
      case "if_statement": {
        this.value(node.field("condition"));
        const arms = [node.field("consequence"), node.field("alternative")].filter((arm) => arm !== null);
        return void this.arms(
          arms.map((arm) => () => this.statement(arm)),
          arms.length > 1,
        );
      }
      case "for_in_statement":
        return this.loop(() => {
          const each = this.member(this.value(node.field("right")), null);
          this.scope = newScope(this.scope);
          this.declare(node.field("left"), node.field("operator")?.text() === "of" ? each : UNKNOWN);
          this.statement(node.field("body"));
        });
      case "for_statement":
      case "while_statement":
      case "do_statement":
        return this.loop(() => this.block(node));
      case "catch_clause":
      case "switch_case":
      case "switch_default":
        return this.branch(() => this.block(node));
      case "statement_block":
        return this.within({ scope: newScope(this.scope) }, () => this.block(node));
      case "try_statement":
      case "finally_clause":
      case "else_clause":
      case "switch_statement":
      case "switch_body":
      case "labeled_statement":
        return this.block(node);
      default:
        this.value(node);
    }
  }

  /** The names in braces, as `[theirs, ours]`. One that is only a type still types a parameter. */
  private specifiers(node: SgNode): [string, string][] {
    return partsOf(node).map((each) => {
      const [name, alias] = [unquoted(each.field("name")), each.field("alias")?.text()];
      if (alias) this.module.passed.add(name);
      return [name, alias ?? name];
    });
  }

  private imports(node: SgNode): void {
    const [from, line] = [unquoted(node.field("source")), lineOf(node)];
    const before = this.module.imports.length;
    const clause = partsOf(node).find((child) => child.kind() === "import_clause");
    if (!clause) this.import(from, null, line);
    for (const part of partsOf(clause ?? null)) {
      if (part.kind() === "named_imports")
        for (const [name, local] of this.specifiers(part)) this.bind(local, this.import(from, name, line));
      else if (part.kind() === "identifier") this.bind(part.text(), this.import(from, "default", line));
      else this.bind(partsOf(part)[0]?.text() ?? "", this.import(from, null, line));
    }
    if (/^import\s+type\b/.test(node.text())) this.module.imports.length = before;
  }

  private exports(node: SgNode): void {
    const [source, declaration, given] = [node.field("source"), node.field("declaration"), node.field("value")];
    if (node.child(1)?.kind() === "type" && !declaration) return;
    if (declaration) this.statement(declaration);
    if (node.child(1)?.kind() === "default") {
      const named = declaration?.field("name")?.text();
      return this.bind("default", named ? this.pass(this.name(named)) : this.value(given));
    }
    if (declaration) return;
    const [from, line, [clause]] = [unquoted(source), lineOf(node), partsOf(node)];
    if (clause?.kind() === "export_clause") {
      for (const [name, local] of this.specifiers(clause))
        if (source || local !== name) this.bind(local, source ? this.import(from, name, line) : this.name(name));
    } else if (clause?.kind() === "namespace_export")
      this.bind(partsOf(clause)[0]?.text() ?? "", this.import(from, null, line));
    else if (source) this.import(from, "*", line);
  }

  private declare(pattern: SgNode | null, value: Expression): void {
    switch (pattern?.kind()) {
      case "identifier":
      case "shorthand_property_identifier_pattern":
        return this.bind(pattern.text(), value);
      case "assignment_pattern":
      case "object_assignment_pattern":
        return this.declare(pattern.field("left"), this.orElse(value, this.value(pattern.field("right"))));
      case "rest_pattern":
        return this.declare(partsOf(pattern)[0] ?? null, UNKNOWN);
      case "array_pattern":
        return partsOf(pattern).forEach((part, index) => this.declare(part, this.member(value, String(index))));
      case "object_pattern":
        for (const part of partsOf(pattern)) {
          const key = part.field("key") ?? part.field("left") ?? part;
          this.declare(part.field("value") ?? part, this.member(value, unquoted(key)));
        }
    }
  }

  private orElse(first: Expression, second: Expression): Expression {
    return { kind: "either", options: [first, second], orElse: true };
  }

  private assign(target: SgNode | null, value: Expression): void {
    if (!target) return;
    const changed = this.expression(target);
    if (changed.kind === "member") {
      const { of, name } = changed;
      const isModule = (each: Expression): boolean => each.kind === "name" && each.name === "module";
      // CommonJS: what is assigned to `module.exports` stands under the name of a default export.
      if (isModule(of) && name === "exports") return this.bind("default", value, this.module.scope);
      return this.write(of, { key: name, value }, lineOf(target));
    }
    if (changed.kind !== "name") return this.declare(target, UNKNOWN);
    let { scope } = this;
    while (scope.parent && !scope.bindings.has(changed.name)) scope = scope.parent;
    this.bind(changed.name, value, scope);
  }

  private defineFunction(node: SgNode): Routine {
    return this.function(node.field("name")?.text() ?? "", this.scope, (of) => {
      of.async = node.child(0)?.kind() === "async";
      const single = node.field("parameter");
      (single ? [single] : partsOf(node.field("parameters"))).forEach((parameter, index) => {
        const given = parameter.field("value");
        const [, type] = /^:\s*([A-Za-z_$][\w$.]*)(?![\w$.[])/.exec(parameter.field("type")?.text() ?? "") ?? [];
        this.declare(parameter.field("pattern") ?? parameter, {
          ...{ kind: "parameter", of, keys: [String(index)] },
          fallback: given && this.value(given),
          type: type ? this.dotted(type) : null,
        });
      });
      const body = node.field("body");
      if (body?.kind() === "statement_block") this.body(body, of);
      else of.returns.push(this.value(body));
    });
  }

  private defineClass(node: SgNode): Class {
    const heritage = partsOf(node).find((child) => child.kind() === "class_heritage");
    const base = partsOf(heritage ?? null).find((child) => child.kind() === "extends_clause");
    const made: Class = {
      ...{ kind: "class", decorated: false, members: newScope(null), place: this.place() },
      name: node.field("name")?.text() ?? "",
      bases: base ? [this.value(base.field("value"))] : [],
    };
    this.within({ class: made }, () => {
      for (const member of partsOf(node.field("body"))) {
        const given = member.kind() === "method_definition" ? member : member.field("value");
        if (given) this.bind(member.field("name")?.text() ?? "", this.value(given), made.members);
      }
    });
    return made;
  }

  private entry(node: SgNode): Entry {
    switch (node.kind()) {
      case "spread_element":
        return { key: null, value: this.value(partsOf(node)[0] ?? null), spread: true };
      case "shorthand_property_identifier":
        return { key: node.text(), value: this.pass(this.name(node.text())) };
      case "method_definition":
        return { key: unquoted(node.field("name")), value: this.defineFunction(node) };
      case "pair": {
        const key = node.field("key");
        const name = key?.kind() === "computed_property_name" ? keyOf(this.value(key.child(1))) : unquoted(key);
        return { key: name, value: this.value(node.field("value")) };
      }
      default:
        return { key: null, value: this.value(node) };
    }
  }

  private invocation(node: SgNode, called: SgNode | null): Expression {
    const [callee, given] = [this.expression(called), node.field("arguments")];
    const entries = numbered(partsOf(given).map((each) => this.entry(each)));
    const first = entries[0]?.value;
    const loads = called?.kind() === "import" || (callee.kind === "name" && callee.name === "require");
    if (loads && first?.kind === "literal") return this.import(String(first.value), null, lineOf(node));
    return this.call(callee, entries, lineOf(given ?? node));
  }

  private binary(node: SgNode): Expression {
    const operator = node.field("operator")?.text() ?? "";
    const left = this.value(node.field("left"));
    if (!["&&", "||", "??"].includes(operator))
      return this.arithmetic(node.field("operator"), [left, this.value(node.field("right"))]);
    const right = this.branch(() => this.value(node.field("right")));
    return operator === "&&" ? { kind: "either", options: [literal(false), right] } : this.orElse(left, right);
  }

  protected expression(node: SgNode | null): Expression {
    if (!node) return UNKNOWN;
    const kind = node.kind();
    switch (kind) {
      case "identifier":
      case "true":
      case "false":
      case "null":
      case "undefined": {
        const text = node.text();
        return CONSTANTS.get(text) ?? this.name(text);
      }
      case "this":
      case "super":
        return this.class ? { kind: kind === "this" ? "self" : "super", of: this.class } : UNKNOWN;
      case "number":
        return literal(Number(node.text().replaceAll("_", "")));
      case "string":
      case "template_string": {
        const text = unquoted(node);
        const gap = kind === "template_string" ? text.indexOf("${") : -1;
        return gap < 0 ? literal(text) : this.template(node, text.slice(0, gap));
      }
      case "member_expression": {
        const text = node.text();
        if (DOTTED.test(text)) return this.dotted(text);
        return this.member(this.expression(node.field("object")), node.field("property")?.text() ?? null);
      }
      case "subscript_expression":
        return this.member(this.expression(node.field("object")), keyOf(this.value(node.field("index"))));
      case "call_expression":
        return this.invocation(node, node.field("function"));
      case "new_expression":
        return this.invocation(node, node.field("constructor"));
      case "array":
        return this.container(numbered(partsOf(node).map((each) => this.entry(each))));
      case "object":
        return this.container(partsOf(node).map((each) => this.entry(each)));
      case "await_expression":
      case "parenthesized_expression":
      case "as_expression":
      case "satisfies_expression":
      case "non_null_expression":
        return this.expression(partsOf(node)[0] ?? null);
      case "ternary_expression": {
        this.value(node.field("condition"));
        const arms = [node.field("consequence"), node.field("alternative")].map((arm) => () => this.value(arm));
        return { kind: "either", options: this.arms(arms, true) };
      }
      case "binary_expression":
        return this.binary(node);
      case "arrow_function":
      case "function_expression":
      case "function_declaration":
      case "generator_function":
      case "generator_function_declaration":
      case "method_definition":
        return this.defineFunction(node);
      case "class":
      case "class_declaration":
      case "abstract_class_declaration":
        return this.defineClass(node);
      case "assignment_expression": {
        const value = this.value(node.field("right"));
        this.assign(node.field("left"), value);
        return value;
      }
      case "augmented_assignment_expression": {
        const value = this.value(node.field("right"));
        this.assign(node.field("left"), { kind: "either", options: [UNKNOWN, value] });
        return UNKNOWN;
      }
      case "unary_expression": {
        if (node.child(0)?.kind() !== "delete") return this.negative(node);
        const operand = this.expression(node.field("argument"));
        if (operand.kind === "member") this.remove(operand, lineOf(node));
        return UNKNOWN;
      }
      default:
        for (const child of node.namedChildren()) this.value(child);
        return UNKNOWN;
    }
  }
}
