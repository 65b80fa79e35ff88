/**
 * Whether something that holds for a whole process, such as an environment variable, is done in every program that an
 * agent is part of. In a folder of examples, what one script does says nothing of the next.
 */
import { branchesApart, inSameFunction, type Branch, type Place } from "../syntax/tree";
import type { Flow } from "./evaluate";

const MOST_CALLERS = 6;

/** The branches that must be taken for a place to run, or null where it is in another program. */
type Way = (place: Place) => readonly Branch[] | null;

function allRun(flow: Flow, ways: readonly (readonly Branch[])[], wayTo: Way, depth: number): boolean {
  if (ways.some((way) => !way.length)) return true;
  const firsts = new Set(ways.flatMap((way) => way[0] ?? []));
  const taken = [...firsts].filter((first) => {
    const rest = ways.flatMap((way) => (way[0] === first ? [way.slice(1)] : []));
    return allRun(flow, rest, wayTo, depth);
  });
  return taken.some(({ routine, fork }) => {
    if (!routine) return taken.filter((other) => other.fork === fork).length === fork.arms;
    const callers = depth < MOST_CALLERS ? flow.callers.of(routine) : [];
    return allRun(
      flow,
      callers.map(({ place }) => wayTo(place)).filter((way) => way !== null),
      wayTo,
      depth + 1,
    );
  });
}

/** Whether at least one of these places runs whenever `site` does, as seen from the site's own file. */
export function runsBeside(flow: Flow, places: readonly Place[], site: Place): boolean {
  const loaded = flow.graph.loadedWith(site.module.path, true);
  const wayTo: Way = (place) => {
    if (place.module === site.module)
      return branchesApart(place, site).filter(({ main }) => !main || isImported(flow, site));
    return loaded.has(place.module.path) ? place.path : null;
  };
  return allRun(
    flow,
    places.map(wayTo).filter((way) => way !== null),
    wayTo,
    0,
  );
}

function isImported(flow: Flow, { module: { path } }: Place): boolean {
  return flow.graph.programsOf(path).some((program) => program !== path);
}

/** Places that do the same thing, of which one is enough. */
export class Deeds {
  private readonly byFile = new Map<string, Place[]>();
  private readonly byProgram = new Map<string, "always" | "sometimes" | "never">();

  constructor(
    private readonly flow: Flow,
    readonly places: readonly Place[],
  ) {
    for (const place of places)
      if (!this.byFile.get(place.module.path)?.push(place)) this.byFile.set(place.module.path, [place]);
  }

  doneFor(site: Place): "always" | "sometimes" | "never" {
    if (!this.places.length) return "never";
    const { graph } = this.flow;
    if (runsBeside(this.flow, this.among(graph.loadedWith(site.module.path, true)), site)) return "always";
    const verdicts = new Set(graph.programsOf(site.module.path).map((program) => this.doneIn(program)));
    return verdicts.size > 1 ? "sometimes" : ([...verdicts][0] ?? "never");
  }

  /** Whether the site's own file has some, and all of them run after it. */
  comeAfter(site: Place): boolean {
    const own = this.byFile.get(site.module.path) ?? [];
    return own.length > 0 && own.every((place) => inSameFunction(place, site) && place.order > site.order);
  }

  private among(files: ReadonlySet<string>): Place[] {
    if (files.size > this.byFile.size) return this.places.filter(({ module }) => files.has(module.path));
    return [...files].flatMap((file) => this.byFile.get(file) ?? []);
  }

  private doneIn(program: string): "always" | "sometimes" | "never" {
    const known = this.byProgram.get(program);
    if (known) return known;
    const [certain, possible] = [true, false].map((always) => this.flow.graph.loadedWith(program, always));
    const wayTo: Way = ({ module, path }) =>
      certain?.has(module.path) ? path.filter(({ main }) => !main || module.path !== program) : null;
    const places = this.among(possible ?? new Set());
    const always = allRun(
      this.flow,
      places.map(wayTo).filter((way) => way !== null),
      wayTo,
      0,
    );
    this.byProgram.set(program, always ? "always" : places.length ? "sometimes" : "never");
    return this.doneIn(program);
  }
}
