/** Follows an expression to the values that it may have. Nothing is run. */
import { UNKNOWN, type Call, type Expression, type Module, type Place } from "../syntax/tree";
import { Callers } from "./callers";
import { attributeOf, baseConstructor } from "./classes";
import { Contents } from "./contents";
import type { Conventions } from "./conventions";
import type { ImportGraph } from "./imports";
import { computed, libraryResult } from "./operations";
import { imported, memberOfModule, named } from "./scopes";
import { each, isEmpty, type Value } from "./value";

const MOST_VALUES = 32;
const MOST_DEPTH = 150;
const NOT_KNOWN = [UNKNOWN];

export class Flow {
  readonly contents = new Contents(this);
  readonly callers: Callers;
  private readonly known = new Map<Expression, readonly Value[]>();
  private depth = 0;

  constructor(
    readonly modules: ReadonlyMap<string, Module>,
    readonly graph: ImportGraph,
    readonly conventions: Conventions,
  ) {
    this.callers = new Callers(this);
    // A write may go through an attribute that another write has set, as in `self.options["limit"] = 5`.
    for (let round = 0; round < 2; round++) {
      this.contents.index();
      this.known.clear();
      this.callers.forget();
    }
  }

  valuesOf(expression: Expression): readonly Value[] {
    if (expression.kind === "literal" || expression.kind === "container") return [expression];
    const known = this.known.get(expression);
    if (known) return known;
    if (this.depth > MOST_DEPTH) return NOT_KNOWN;
    // What depends on itself is unknown.
    this.known.set(expression, NOT_KNOWN);
    this.depth++;
    let values = this.evaluate(expression);
    this.depth--;
    if (values.length > 1) values = [...new Set(values)];
    if (values.length > MOST_VALUES) values = [...values.slice(0, MOST_VALUES), UNKNOWN];
    this.known.set(expression, values);
    return values;
  }

  all(expressions: readonly Expression[]): readonly Value[] {
    return each(expressions, (expression) => this.valuesOf(expression));
  }

  /** Without a name, any of its items. */
  member(of: Value, name: string | null, at: Place | null): readonly Value[] {
    if (of.kind === "container" || of.kind === "joined") {
      const values = name
        ? this.contents.lookUp(of, name, at)
        : this.contents.itemsOf(of, at).flatMap((item) => (item.unopened ? UNKNOWN : item.values));
      return values.length ? values.map((value) => (value.kind === "absent" ? UNKNOWN : value)) : NOT_KNOWN;
    }
    if (!name) return NOT_KNOWN;
    switch (of.kind) {
      case "module":
        return memberOfModule(this, of.module, name);
      case "external": {
        const [on, attribute] = of.name.endsWith("()") ? [of, name] : [of.on];
        return [{ kind: "external", name: `${of.name}.${name}`, on, attribute }];
      }
      case "routine":
        return [...each(this.all(of.decorators.slice(0, 1)), (made) => this.member(made, name, at)), UNKNOWN];
      case "class":
        return attributeOf(this, { kind: "instance", of }, name);
      case "instance":
        return attributeOf(this, of, name);
      default:
        return NOT_KNOWN;
    }
  }

  private evaluate(expression: Expression): readonly Value[] {
    switch (expression.kind) {
      case "name":
        return named(this, expression.name, expression.scope, expression.place);
      case "import":
        return imported(this, expression);
      case "parameter":
        return this.callers.given(expression);
      case "member":
        return each(this.valuesOf(expression.of), (of) => this.member(of, expression.name, expression.place));
      case "call":
        return each(this.valuesOf(expression.callee), (callee) => this.result(callee, expression));
      case "either": {
        const [first = [], ...rest] = expression.options.map((option) => this.valuesOf(option));
        if (!expression.orElse) return [...first, ...rest.flat()];
        const sure = first.every((value) => !isEmpty(value) && value.kind !== "unknown" && value.kind !== "external");
        return [...first.filter((value) => !isEmpty(value)), ...(sure ? [] : rest.flat())];
      }
      case "arithmetic":
        return computed(this, expression);
      case "self":
        return [{ kind: "instance", of: expression.of }];
      case "super":
        return baseConstructor(this, expression.of);
      default:
        return [expression];
    }
  }

  private result(callee: Value, call: Call): readonly Value[] {
    if (callee.kind === "class") return [{ kind: "instance", of: callee, call }];
    if (callee.kind === "routine" && callee.returns.length) return this.all(callee.returns);
    return callee.kind === "external" ? libraryResult(this, callee, call) : NOT_KNOWN;
  }
}
