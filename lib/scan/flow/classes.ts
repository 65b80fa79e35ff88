/** The application's own classes: their attributes, and the library's classes that they extend. */
import { posix } from "node:path";
import { literal, UNKNOWN, type Class, type Routine } from "../syntax/tree";
import { expressionOf } from "./conventions";
import type { Flow } from "./evaluate";
import type { External, Instance, Value } from "./value";

export function constructorsOf({ members }: Class): Routine[] {
  const bound = members.bindings.get("__init__") ?? members.bindings.get("constructor") ?? [];
  return bound.flatMap(({ value }) => (value.kind === "routine" ? value : []));
}

function lineage(flow: Flow, of: Class): Class[] {
  const classes = new Set([of]);
  for (const each of classes) for (const base of flow.all(each.bases)) if (base.kind === "class") classes.add(base);
  return [...classes];
}

/** An instance of the application's class stands for one of the library's class that it extends. */
export function asExternal(flow: Flow, value: Value): External | null {
  if (value.kind !== "instance") return value.kind === "external" ? value : null;
  const classes = lineage(flow, value.of);
  const base = classes.flatMap(({ bases }) => flow.all(bases)).find((each) => each.kind === "external");
  if (!base) return null;
  const fields = classes.flatMap(({ members }) => [...members.bindings.keys()]);
  const call = classes.some((each) => constructorsOf(each).length) ? undefined : value.call;
  return { kind: "external", name: `${base.name}()`, call, fields };
}

/** What `super` calls, unless that is another constructor of the application's. */
export function baseConstructor(flow: Flow, of: Class): Value[] {
  const classes = lineage(flow, of);
  if (classes.slice(1).some((each) => constructorsOf(each).length)) return [UNKNOWN];
  return classes.flatMap(({ bases }) => flow.all(bases)).filter(({ kind }) => kind !== "class");
}

export function attributeOf(flow: Flow, instance: Instance, name: string): readonly Value[] {
  const classes = lineage(flow, instance.of);
  const owner = classes.find(({ members }) => members.bindings.has(name));
  const declared = flow.all((owner?.members.bindings.get(name) ?? []).map(({ value }) => value));
  const assigned = classes.flatMap((each) => flow.contents.assignedTo(each, name));
  const usual = instance.of.decorated && flow.conventions.files.get(name);
  if (usual && !assigned.length) {
    const { place } = instance.of;
    const files = (declared.length ? declared : [literal(usual)]).map((file) => {
      const path = file.kind === "literal" && posix.join(posix.dirname(place.module.path), String(file.value));
      return path ? expressionOf(flow.conventions.readYaml(path), place) : UNKNOWN;
    });
    return flow.all(files);
  }
  // A field of a data class or a settings class is only a default.
  const open = (owner?.decorated || owner?.bases.length) && declared.some(({ kind }) => kind !== "routine");
  if (declared.length || assigned.length) return [...declared, ...assigned, ...(open ? [UNKNOWN] : [])];
  const base = asExternal(flow, instance);
  return base ? flow.member(base, name, null) : [UNKNOWN];
}
