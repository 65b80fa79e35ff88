/** Follows names, imports, calls and parameters to the values that they may have. Nothing is run. */
import { posix } from "node:path";
import { branchesApart, literal, routineAt, UNKNOWN } from "../syntax/tree";
import type {
  Arithmetic,
  Call,
  Class,
  Expression,
  Import,
  Module,
  Parameter,
  Place,
  Routine,
  Scope,
} from "../syntax/tree";
import { Contents } from "./contents";
import { expressionOf, type Conventions } from "./conventions";
import type { ImportGraph } from "./imports";
import { isConstructed, isEmpty, isUnknown, type External, type Instance, type Part, type Value } from "./value";

const MOST_VALUES = 32;
const MOST_DEPTH = 150;
const CONSTRUCTORS = ["__init__", "constructor"];

/** Calls that give back an argument, as far as a setting is concerned, and which one. */
const TRANSPARENT: [RegExp, string][] = [
  [/^globalThis\.(list|tuple|set|frozenset|str|String|Object\.freeze)$|\.enter_(async_)?context$/, "0"],
  [/^typing(_extensions)?\.cast$/, "1"],
];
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

export class Flow {
  readonly contents = new Contents(this);
  private known = new Map<Expression, readonly Value[]>();
  private depth = 0;
  private readonly callsByName = new Map<string, Call[]>();
  private readonly passed = new Set<string>();
  private readonly owners = new Map<Routine, Class>();

  constructor(
    readonly modules: ReadonlyMap<string, Module>,
    readonly graph: ImportGraph,
    private readonly conventions: Conventions,
  ) {
    for (const module of modules.values()) {
      for (const name of module.passed) this.passed.add(name);
      for (const call of module.calls) {
        const name = "name" in call.callee ? call.callee.name : null;
        if (name && !this.callsByName.get(name)?.push(call)) this.callsByName.set(name, [call]);
      }
      for (const { value } of [...module.scope.bindings.values()].flat())
        if (value.kind === "class") for (const routine of constructorsOf(value)) this.owners.set(routine, value);
    }
    // A write may go through an attribute that another write has set, as in `self.options["limit"] = 5`.
    for (let round = 0; round < 2; round++) {
      this.contents.index();
      this.known = new Map();
    }
  }

  valuesOf(expression: Expression): readonly Value[] {
    const known = this.known.get(expression);
    if (known) return known;
    if (this.depth > MOST_DEPTH) return [UNKNOWN];
    // What depends on itself is unknown.
    this.known.set(expression, [UNKNOWN]);
    this.depth++;
    const values = [...new Set(this.evaluate(expression))];
    this.depth--;
    const kept = values.length > MOST_VALUES ? [...values.slice(0, MOST_VALUES), UNKNOWN] : values;
    this.known.set(expression, kept);
    return kept;
  }

  /** An instance of the application's class stands for one of the library's class that it extends. */
  external(value: Value): External | null {
    if (value.kind !== "instance") return value.kind === "external" ? value : null;
    const classes = this.lineage(value.of);
    const base = classes.flatMap(({ bases }) => this.all(bases)).find((each) => each.kind === "external");
    if (!base) return null;
    const fields = classes.flatMap(({ members }) => [...members.bindings.keys()]);
    const call = classes.some((each) => constructorsOf(each).length) ? undefined : value.call;

    return { kind: "external", name: `${base.name}()`, call, fields };
  }

  /** The calls that are seen to reach a function, a method or a constructor. */
  callersOf(routine: Routine): Call[] {
    const called = this.owners.get(routine) ?? routine;
    return (this.callsByName.get(called.name) ?? []).filter(({ callee }) => this.valuesOf(callee).includes(called));
  }

  /** What a module exports under a name. Null where it is not seen to. */
  exported(module: Module, name: string, seen = new Set<Module>()): readonly Value[] | null {
    const own = module.scope.bindings.get(name);
    if (own) return this.all(own.map(({ value }) => value));
    seen.add(module);
    for (const { from } of module.imports.filter((each) => each.name === "*")) {
      const other = this.modules.get(this.graph.locate(module.path, from) ?? "");
      const found = other && !seen.has(other) && this.exported(other, name, seen);
      if (found) return found;
    }
    return null;
  }

  private all(expressions: readonly Expression[]): Value[] {
    return expressions.flatMap((each) => this.valuesOf(each));
  }

  private lineage(of: Class): Class[] {
    const classes = new Set([of]);
    for (const each of classes) for (const base of this.all(each.bases)) if (base.kind === "class") classes.add(base);
    return [...classes];
  }

  private evaluate(expression: Expression): readonly Value[] {
    switch (expression.kind) {
      case "name":
        return this.named(expression.name, expression.scope, expression.place);
      case "import":
        return this.imported(expression);
      case "parameter":
        return this.given(expression);
      case "member":
        return this.valuesOf(expression.of).flatMap((of) => this.member(of, expression.name, expression.place));
      case "call":
        return this.valuesOf(expression.callee).flatMap((callee) => this.result(callee, expression));
      case "either": {
        const [first = [], ...rest] = expression.options.map((option) => this.valuesOf(option));
        if (!expression.orElse) return [...first, ...rest.flat()];
        const sure = first.every((value) => !isEmpty(value) && value.kind !== "unknown" && value.kind !== "external");
        return [...first.filter((value) => !isEmpty(value)), ...(sure ? [] : rest.flat())];
      }
      case "arithmetic":
        return this.computed(expression);
      case "self":
        return [{ kind: "instance", of: expression.of }];
      case "super": {
        const above = this.lineage(expression.of).slice(1);
        if (above.some((each) => constructorsOf(each).length)) return [UNKNOWN];
        return [expression.of, ...above].flatMap(({ bases }) => this.all(bases)).filter(({ kind }) => kind !== "class");
      }
      default:
        return [expression];
    }
  }

  private computed(made: Arithmetic): Value[] {
    const { operator, operands } = made;
    const [left = [], right = []] = operands.map((operand) => this.valuesOf(operand));
    const isList = ({ kind }: Value): boolean => kind === "container" || kind === "joined";

    // Libraries join conditions with `|`, as in `Deadline(60) | Turns(10)`.
    const isObject = (value: Value): boolean =>
      value.kind === "instance" || (value.kind === "external" && isConstructed(value));
    const both = [...left, ...right];
    if (((operator === "+" || operator === "|") && both.some(isList)) || (operator === "|" && both.some(isObject))) {
      const part = (values: readonly Value[]): Part => ({
        key: null,
        values,
        ...(!values.some(isObject) && { spread: true }),
      });
      return [{ kind: "joined", made, parts: [left, right].map(part) }];
    }
    const [a, b] = [left, right].map(([only, other]) => (only?.kind === "literal" && !other ? only.value : null));
    if (typeof a === "string" && operator === "+") return [{ kind: "text", start: a }];
    if (typeof b === "string" && operator === "/") return [PATH];
    const result = typeof a === "number" && typeof b === "number" && ARITHMETIC[operator]?.(a, b);
    return [typeof result === "number" ? literal(result) : UNKNOWN];
  }

  private named(name: string, start: Scope, place: Place): readonly Value[] {
    let scope: Scope | null = start;
    while (scope && !scope.bindings.has(name)) scope = scope.parent;
    const bindings = scope?.bindings.get(name);
    if (!bindings) return this.free(name, place.module);
    const routine = routineAt(place);
    if (bindings.some((each) => routineAt(each.place) !== routine)) return this.all(bindings.map(({ value }) => value));
    // Within one function, the last assignment that must have run hides those before it.
    const last = bindings.findLastIndex(
      (each) => each.place.order < place.order && !branchesApart(each.place, place).length,
    );
    const live = bindings.slice(Math.max(last, 0)).filter(({ place: other }) => {
      const [mine, theirs] = [branchesApart(place, other)[0], branchesApart(other, place)[0]];
      const earlier = other.order < place.order && !(mine && mine.fork === theirs?.fork);
      // An assignment further down a loop is there on its next round.
      const sinceLast = place.path.slice(bindings[last]?.place.path.length ?? 0);
      return earlier || sinceLast.some((branch) => branch.loop && other.path.includes(branch));
    });
    return this.all((live.length ? live : bindings).map(({ value }) => value));
  }

  /** A name that the file never binds is the language's own, or comes from `import *`. */
  private free(name: string, module: Module): readonly Value[] {
    const own = this.exported(module, name);
    if (own) return own;
    const stars = module.language === "python" ? module.imports.filter((each) => each.name === "*") : [];
    const builtIn = `globalThis.${name}`;
    const names = [...stars.map(({ from }) => `${from}.${name}`), name === "globalThis" ? name : builtIn];
    return names.map((each) => ({ kind: "external", name: each }));
  }

  private imported({ from, name, place: { module } }: Import): readonly Value[] {
    const [file, inner] = [this.graph.locate(module.path, from), this.graph.submodule(module.path, { from, name })];
    const [own, submodule] = [file, inner].map((path) => this.modules.get(path ?? ""));
    if (own && (!name || name === "*")) return [{ kind: "module", module: own }];
    const found = own && name && this.member({ kind: "module", module: own }, name, null);
    if (submodule && !own?.scope.bindings.has(name ?? "")) return [{ kind: "module", module: submodule }];
    if (found && (found[0] !== UNKNOWN || own.scope.bindings.has(name))) return found;
    // A file of the same name that lacks what is imported is not the one that Python will find.
    if ((file && !own) || inner || /^(\.|[@~]\/)/.test(from)) return [UNKNOWN];
    return [
      { kind: "external", name: [from.replace(/^node:/, ""), name === "*" ? "" : name].filter(Boolean).join(".") },
    ];
  }

  /** A parameter is followed to its callers only where there can be no others. */
  private given({ of, keys, fallback, type }: Parameter): readonly Value[] {
    const name = (this.owners.get(of) ?? of).name;
    const callers = keys.length && !of.decorators.length && !this.passed.has(name) ? this.callersOf(of) : [];
    const plain = callers.every(({ callee }) => {
      const holders = callee.kind === "member" ? this.valuesOf(callee.of) : [];
      return holders.every(({ kind }) => kind === "module");
    });
    const read = callers.every(({ place }) =>
      this.graph.importers(place.module.path).every((each) => this.modules.has(each)),
    );
    const typed = (type ? this.valuesOf(type) : []).flatMap((each): Value[] =>
      each.kind === "class"
        ? [{ kind: "instance", of: each }]
        : each.kind === "external"
          ? [{ kind: "external", name: `${each.name}()`, opaque: true }]
          : [],
    );
    if (!callers.length || !plain || !read) return [...typed, UNKNOWN];
    return callers.flatMap((call) => {
      const [byKeyword = [], byPosition = []] = keys.map((key) => this.contents.argument(call, key));
      const present = [...byKeyword, ...byPosition].filter(({ kind }) => kind !== "absent");
      const omitted = keys.every((key) => this.contents.argument(call, key).some(({ kind }) => kind === "absent"));
      const values = omitted ? [...present, ...this.valuesOf(fallback ?? literal(null))] : present;
      return values.some(isUnknown) ? [...values, ...typed] : values;
    });
  }

  private member(of: Value, name: string | null, at: Place | null): readonly Value[] {
    if (of.kind === "container" || of.kind === "joined") {
      const values = name
        ? this.contents.lookUp(of, name, at)
        : this.contents.itemsOf(of, at).flatMap((item) => (item.unopened ? UNKNOWN : item.values));
      return values.length ? values.map((value) => (value.kind === "absent" ? UNKNOWN : value)) : [UNKNOWN];
    }
    if (!name) return [UNKNOWN];
    switch (of.kind) {
      case "module": {
        const whole = of.module.scope.bindings.get("default")?.map(({ value }) => value) ?? [];
        const found = this.exported(of.module, name) ?? this.all(whole).flatMap((each) => this.member(each, name, at));
        const libraries = of.module.imports.filter((each) => each.name === "*").flatMap((each) => this.valuesOf(each));
        const handedOn = libraries.flatMap((each) => (each.kind === "external" ? this.member(each, name, at) : []));
        return found.length ? found : handedOn.length ? handedOn : [UNKNOWN];
      }
      case "external":
        return [
          {
            kind: "external",
            name: `${of.name}.${name}`,
            ...(of.name.endsWith("()") ? { on: of, attribute: name } : { on: of.on }),
          },
        ];
      case "routine":
        return of.decorators
          .slice(0, 1)
          .flatMap((call) => this.valuesOf(call))
          .flatMap((each) => this.member(each, name, at))
          .concat(UNKNOWN);
      case "class":
        return this.attribute({ kind: "instance", of }, name);
      case "instance":
        return this.attribute(of, name);
      default:
        return [UNKNOWN];
    }
  }

  private attribute(instance: Instance, name: string): readonly Value[] {
    const classes = this.lineage(instance.of);
    const owner = classes.find(({ members }) => members.bindings.has(name));
    const declared = this.all((owner?.members.bindings.get(name) ?? []).map(({ value }) => value));
    const usual = instance.of.decorated && this.conventions.files.get(name);
    if (usual && !this.contents.assignedTo(instance.of, name).length) {
      const { place } = instance.of;
      const read = (file: string): unknown =>
        this.conventions.readYaml(posix.join(posix.dirname(place.module.path), file));
      const files = declared.length ? declared : [literal(usual)];
      return this.all(
        files.map((file) => (file.kind === "literal" ? expressionOf(read(String(file.value)), place) : UNKNOWN)),
      );
    }
    // A field of a data class or a settings class is only a default.
    const open = (owner?.decorated || owner?.bases.length) && declared.some(({ kind }) => kind !== "routine");
    const values = [...declared, ...classes.flatMap((each) => this.contents.assignedTo(each, name))];
    if (values.length) return open ? [...values, UNKNOWN] : values;
    const base = this.external(instance);
    return base ? this.member(base, name, null) : [UNKNOWN];
  }

  private result(callee: Value, call: Call): readonly Value[] {
    if (callee.kind === "class") return [{ kind: "instance", of: callee, call }];
    if (callee.kind === "routine") return callee.returns.length ? this.all(callee.returns) : [UNKNOWN];
    if (callee.kind !== "external") return [UNKNOWN];
    const argument = (key: string): Value[] =>
      this.contents.argument(call, key).map((value) => (value.kind === "absent" ? literal(null) : value));
    const [, key] = TRANSPARENT.find(([names]) => names.test(callee.name)) ?? [];
    if (key) return argument(key);
    if (JOINS_PATHS.test(callee.name)) return [PATH];
    const lookup = this.conventions.lookups.find(({ method }) => method.test(callee.name));
    const held = lookup && callee.on ? this.contents.setting(callee.on, lookup.setting) : [];
    const found = held.flatMap((each) =>
      argument("0").flatMap((name) => this.member(each, name.kind === "literal" ? String(name.value) : null, null)),
    );
    if (found.length && !found.some(isUnknown)) return found;
    if (NUMERIC.test(callee.name))
      return argument("0").map((value) => (value.kind === "literal" ? literal(Number(value.value)) : UNKNOWN));
    return [{ kind: "external", name: `${callee.name}()`, call, on: callee.name.endsWith("()") ? callee : callee.on }];
  }
}

function constructorsOf({ members }: Class): Routine[] {
  return CONSTRUCTORS.flatMap((name) => members.bindings.get(name) ?? []).flatMap(({ value }) =>
    value.kind === "routine" ? [value] : [],
  );
}
