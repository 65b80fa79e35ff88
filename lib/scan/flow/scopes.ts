/** What a name stands for, in its own file or in the one that it is imported from. */
import { branchesApart, routineAt, UNKNOWN, type Import, type Module, type Place, type Scope } from "../syntax/tree";
import type { Flow } from "./evaluate";
import type { Value } from "./value";

export function named(flow: Flow, name: string, start: Scope, place: Place): readonly Value[] {
  let scope: Scope | null = start;
  while (scope && !scope.bindings.has(name)) scope = scope.parent;
  const bindings = scope?.bindings.get(name);
  if (!bindings) return free(flow, name, place.module);
  if (bindings.length === 1 || bindings.some((each) => routineAt(each.place) !== routineAt(place)))
    return flow.all(bindings.map(({ value }) => value));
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
  return flow.all((live.length ? live : bindings).map(({ value }) => value));
}

function starsOf({ imports }: Module): Import[] {
  return imports.filter(({ name }) => name === "*");
}

/** A name that the file never binds is the language's own, or comes from `import *`. */
function free(flow: Flow, name: string, module: Module): readonly Value[] {
  const builtIn = { kind: "external", name: name === "globalThis" ? name : `globalThis.${name}` } as const;
  const stars = module.language === "python" ? starsOf(module) : [];
  if (!stars.length) return [builtIn];
  return (
    exported(flow, module, name) ?? [...stars.map(({ from }) => ({ ...builtIn, name: `${from}.${name}` })), builtIn]
  );
}

/** Null where the module is not seen to export it. */
function exported(flow: Flow, module: Module, name: string, seen = new Set<Module>()): readonly Value[] | null {
  const own = module.scope.bindings.get(name);
  if (own) return flow.all(own.map(({ value }) => value));
  seen.add(module);
  for (const { from } of starsOf(module)) {
    const other = flow.modules.get(flow.graph.locate(module.path, from) ?? "");
    const found = other && !seen.has(other) && exported(flow, other, name, seen);
    if (found) return found;
  }
  return null;
}

/** What it does not export by name may be in its `module.exports`, or in a library that it hands on. */
export function memberOfModule(flow: Flow, module: Module, name: string): readonly Value[] {
  const own = exported(flow, module, name);
  if (own) return own;
  const whole = flow.all(module.scope.bindings.get("default")?.map(({ value }) => value) ?? []);
  const holders = [...whole, ...flow.all(starsOf(module))].filter(({ kind }) => kind !== "module");
  return holders.length ? holders.flatMap((holder) => flow.member(holder, name, null)) : [UNKNOWN];
}

export function imported(flow: Flow, { from, name, place: { module } }: Import): readonly Value[] {
  const [file, inner] = [flow.graph.locate(module.path, from), flow.graph.submodule(module.path, { from, name })];
  const [own, submodule] = [flow.modules.get(file ?? ""), flow.modules.get(inner ?? "")];
  const member = name === "*" ? null : name;
  if (own && !member) return [{ kind: "module", module: own }];
  const bound = own?.scope.bindings.has(member ?? "");
  if (submodule && !bound) return [{ kind: "module", module: submodule }];
  const found = own && member && memberOfModule(flow, own, member);
  if (found && (bound || found[0] !== UNKNOWN)) return found;
  // A file of the same name that lacks what is imported is not the one that Python will find.
  if ((file && !own) || inner || /^(\.|[@~]\/)/.test(from)) return [UNKNOWN];
  return [{ kind: "external", name: from.replace(/^node:/, "") + (member ? `.${member}` : "") }];
}
