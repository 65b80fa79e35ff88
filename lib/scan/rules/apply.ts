/** Applies one framework's rules to an application. Versions, waivers and wording come later. */
import type { Sighting, Usage } from "../../model/scan";
import { conditionsIn, type Anchor, type Rule, type ScanRules } from "../../model/scan-rules";
import type { Application } from "../application";
import type { Site } from "../flow/sites";
import type { Language } from "../syntax/tree";
import { Judge, subjectAt } from "./judge";
import { insideModules } from "./names";
import type { Verdict } from "./verdict";

/** A rule that reads nothing of its call says the same of every call in a file. */
function isAboutProcess({ set, imported }: Rule): boolean {
  const own = conditionsIn(set).filter(({ calls, callsFirst, uses, env }) => calls ?? callsFirst ?? uses ?? env);
  const theirs = new Set(own.flatMap(conditionsIn));
  const rest = conditionsIn(set).filter((each) => !theirs.has(each));
  const combines = rest.every((each) =>
    Object.keys(each).every((key) => ["all", "any", "not", "unsure", "ever", "surely"].includes(key)),
  );
  return Boolean(imported) || (own.length > 0 && combines);
}

function statusOf(applies: Verdict, set: Verdict): Pick<Sighting, "status" | "why" | "doubtful"> {
  if (set.truth === "yes") return { status: "set" };
  if (applies.truth === "unknown")
    return {
      status: "undetermined",
      doubtful: true,
      why: "Whether it applies depends on a value that cannot be followed.",
    };
  return set.truth === "no" ? { status: "unset" } : { status: "undetermined", why: set.why };
}

export function applyRules(application: Application, language: Language, rules: ScanRules): Usage {
  const judge = new Judge(application, language, rules);
  const anchors = ({ each, imported, when }: Anchor): { site: Site; applies: Verdict }[] => {
    const sites = [
      ...(each ? judge.sites(each).filter((site) => !site.imported) : []),
      ...(imported ? judge.sites(imported).filter((site) => site.imported) : []),
    ];
    return sites
      .map((site) => ({ site, applies: judge.holds(when, subjectAt(site)) }))
      .filter(({ applies }) => applies.truth !== "no");
  };
  const at = ({ place, line }: Site): { path: string; line: number } => ({ path: place.module.path, line });

  const sightings = rules.rules.flatMap((rule) => {
    const perFile = isAboutProcess(rule);
    const found = new Map<unknown, Sighting>();
    for (const { site, applies } of anchors(rule).sort((a, b) => a.site.line - b.site.line)) {
      const status = statusOf(applies, rule.set ? judge.holds(rule.set, subjectAt(site)) : { truth: "no" });
      const key = perFile ? `${status.status} ${site.place.module.path}` : site.place;
      const within = site.place.path.flatMap(({ routine }) => routine?.name || []).join(".");
      const call = site.name.replace(/^[^(]*[./](?=[^./(]+)/, "").replace(/^(.*?\(\)).*(\.[^.]+)$/, "$1$2");
      if (!found.has(key)) found.set(key, { rule, ...status, ...at(site), call, within });
    }
    return [...found.values()];
  });
  return {
    imports: judge
      .sitesOf(insideModules(rules.imports))
      .filter(({ imported }) => imported)
      .map(at),
    features: Object.entries(rules.features).flatMap(([id, signs]) =>
      signs.flatMap(anchors).flatMap(({ site, applies }) => (applies.truth === "unknown" ? [] : { id, ...at(site) })),
    ),
    sightings,
  };
}
