/** Every place where the application calls, imports or assigns to something of a library's. */
import { UNKNOWN, type Call, type Language, type Place, type Write } from "../syntax/tree";
import { asExternal } from "./classes";
import type { Flow } from "./evaluate";
import type { External } from "./value";

export interface Site {
  /** `crewai.Crew().kickoff`. An assignment ends in `=`, and its value is its first argument. */
  name: string;
  value: External;
  place: Place;
  line: number;
  imported?: true;
  /** It may have no effect, as with `setdefault`. */
  weak?: boolean;
}

export function siteName({ name }: External): string {
  return name.replace(/\(\)$/, "");
}

function assignments(flow: Flow, write: Write): Site[] {
  const { place, line, unlessSet, spread } = write;
  const targets = flow
    .valuesOf(write.target)
    .filter((target): target is External => target.kind === "external" && !target.call);
  const merged = spread && targets.length ? flow.valuesOf(write.value) : [];
  const entries = spread
    ? merged.flatMap((each) => (each.kind === "container" ? each.entries : [{ key: null, value: UNKNOWN }]))
    : [write];
  return targets.flatMap((target) =>
    entries.map(({ key, value }): Site => {
      const name = `${target.name}.${key ?? "?"}=`;
      const call: Call = { kind: "call", callee: write.target, entries: [{ key: "0", value }], place, line };
      return {
        name,
        value: { kind: "external", name: `${name}()`, call },
        place,
        line,
        weak: unlessSet ?? merged.length > 1,
      };
    }),
  );
}

export class Sites {
  private readonly byName = { python: new Map<string, Site[]>(), typescript: new Map<string, Site[]>() };

  constructor(flow: Flow) {
    for (const { language, calls, imports, writes } of flow.modules.values()) {
      const add = (site: Site): void => {
        if (!this.byName[language].get(site.name)?.push(site)) this.byName[language].set(site.name, [site]);
      };
      for (const call of calls)
        for (const value of flow.valuesOf(call).map((each) => asExternal(flow, each)))
          if (value?.call === call) add({ name: siteName(value), value, place: call.place, line: call.line });
      for (const each of imports)
        for (const value of flow.valuesOf(each))
          if (value.kind === "external" && value.name.startsWith(each.from.replace(/^node:/, "")))
            add({ name: value.name, value, place: each.place, line: each.line, imported: true });
      for (const write of writes) assignments(flow, write).forEach(add);
    }
  }

  matching(language: Language, names: RegExp): Site[] {
    const byName = this.byName[language];
    return [...byName.keys()].filter((name) => names.test(name)).flatMap((name) => byName.get(name) ?? []);
  }
}
