/** Who calls the application's own functions, and with what. */
import { literal, UNKNOWN, type Call, type Class, type Parameter, type Routine } from "../syntax/tree";
import { constructorsOf } from "./classes";
import type { Flow } from "./evaluate";
import { isUnknown, type Value } from "./value";

export class Callers {
  private readonly byName = new Map<string, Call[]>();
  private readonly byCallee = new Map<string, Map<Value, Call[]>>();
  private readonly passed = new Set<string>();
  private readonly owners = new Map<Routine, Class>();

  constructor(private readonly flow: Flow) {
    for (const { passed, calls, scope } of flow.modules.values()) {
      for (const name of passed) this.passed.add(name);
      for (const call of calls) {
        const name = "name" in call.callee ? call.callee.name : null;
        if (name && !this.byName.get(name)?.push(call)) this.byName.set(name, [call]);
      }
      for (const { value } of [...scope.bindings.values()].flat())
        if (value.kind === "class") for (const routine of constructorsOf(value)) this.owners.set(routine, value);
    }
  }

  forget(): void {
    this.byCallee.clear();
  }

  /** The calls that are seen to reach a function, a method or a constructor. */
  of(routine: Routine): Call[] {
    const called = this.owners.get(routine) ?? routine;
    let calls = this.byCallee.get(called.name);
    if (!calls) {
      calls = new Map();
      for (const call of this.byName.get(called.name) ?? [])
        for (const callee of this.flow.valuesOf(call.callee))
          if (!calls.get(callee)?.push(call)) calls.set(callee, [call]);
      this.byCallee.set(called.name, calls);
    }
    return calls.get(called) ?? [];
  }

  /** A parameter is followed to its callers only where there can be no others. Otherwise its type may tell something. */
  given({ of, keys, fallback, type }: Parameter): readonly Value[] {
    const { flow } = this;
    const { name } = this.owners.get(of) ?? of;
    const callers = keys.length && !of.decorators.length && !this.passed.has(name) ? this.of(of) : [];
    const typed = (type ? flow.valuesOf(type) : []).flatMap((each): Value | Value[] => {
      if (each.kind === "class") return { kind: "instance", of: each };
      return each.kind === "external" ? { kind: "external", name: `${each.name}()`, opaque: true } : [];
    });
    if (!callers.length || callers.some((call) => this.mayHaveOthers(call))) return [...typed, UNKNOWN];
    return callers.flatMap((call) => {
      const byKey = keys.map((key) => flow.contents.argument(call, key));
      const present = byKey.flat().filter(({ kind }) => kind !== "absent");
      const omitted = byKey.every((values) => values.some(({ kind }) => kind === "absent"));
      const values = omitted ? [...present, ...flow.valuesOf(fallback ?? literal(null))] : present;
      return values.some(isUnknown) ? [...values, ...typed] : values;
    });
  }

  /** A method can be reached without an import, and a file that was not read whole may hold a call. */
  private mayHaveOthers({ callee, place }: Call): boolean {
    const { flow } = this;
    const isMethod = callee.kind === "member" && flow.valuesOf(callee.of).some(({ kind }) => kind !== "module");
    return isMethod || flow.graph.importers(place.module.path).some((path) => !flow.modules.has(path));
  }
}
