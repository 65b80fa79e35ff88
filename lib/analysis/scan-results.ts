/** Turns what a scan saw in one project into results for its version, in the order of the site's own plan. */
import { findFinding } from "../model/assessment";
import { plainText } from "../model/inline";
import { routes } from "../model/routes";
import { idsOf } from "../model/rubric";
import { SCAN_SEVERITIES, SCAN_STATUSES } from "../model/scan";
import type { FrameworkScan, ProjectUsage, ScanResult, Sighting } from "../model/scan";
import { appliesAt, type Rule } from "../model/scan-rules";
import type { Assessment, Catalog } from "../model/schema";
import { compareVersions } from "../model/version";
import { listWords } from "../model/wording";
import { answerAt, type VersionAnswer } from "./at-version";
import type { Direction } from "./changes";
import { matters } from "./needs";
import { buildPlan, type Plan } from "./plan";
import { itemPlace, type PlanItem } from "./plan-item";
import { itemsByRisk } from "./plan-view";
import { differencesOf } from "./upgrade";

export interface Subject {
  assessment: Assessment;
  plan: Plan;
}

export function subjectsOf({ assessments, rubric, histories }: Catalog): Map<string, Subject> {
  return new Map(
    assessments.map((assessment) => {
      const history = histories.find(({ slug }) => slug === assessment.slug);
      return [assessment.slug, { assessment, plan: buildPlan(assessment, rubric, history) }];
    }),
  );
}

/**
 * A control was safe where it was seen to hold there and no longer does. That clears a risky default too, unless the
 * control has others, any of which may be what turned.
 */
function wasSafe(item: PlanItem, plan: Plan, answer: VersionAnswer | null): boolean {
  const there = answer?.controls.find(({ id }) => id === item.control);
  if (there?.outcome !== "holds" || !there.assessed || there.assessed === "holds") return false;
  return (
    !item.severity || plan.items.filter(({ severity, control }) => severity && control === item.control).length === 1
  );
}

/** What a rule says of one of its items at a version, wherever it is applied. */
interface Advice {
  item: PlanItem;
  rank: number;
  fix: string | null;
  link: string;
  /** Set where the version lacks the setting, or may. */
  doubt: { missing: boolean; text: string } | null;
}

function adviceOf(
  rule: Rule,
  items: readonly PlanItem[],
  { assessment, plan }: Subject,
  answer: VersionAnswer | null,
  site: string,
): Advice[] {
  return items.flatMap((item, rank) => {
    // A rule with a fix of its own is written for its versions, so the assessed setting's history says nothing of it.
    if (!rule.ids.includes(item.id) || (!rule.fix && wasSafe(item, plan, answer))) return [];
    const setting = rule.fix ? undefined : answer?.settings.find(({ place }) => place === itemPlace(item));
    const risk = item.severity && assessment.riskyDefaults.find(({ id }) => id === item.id);
    const written = rule.fix ?? (risk ? risk.fix : findFinding(assessment, item.id)?.enable);
    return {
      item,
      rank,
      fix: written ?? item.facts.find(({ label }) => label === "How")?.text ?? null,
      link: site + routes.framework(assessment.slug, itemPlace(item), { v: answer?.version ?? null }),
      doubt:
        setting && setting.status !== "present"
          ? { missing: setting.status === "missing", text: plainText(setting.text) }
          : null,
    };
  });
}

function resultOf(sighting: Sighting, { item, fix, link, doubt }: Advice, fingerprint: string): ScanResult {
  const { path, line, call, why, doubtful } = sighting;
  const status = doubt?.missing && !doubtful ? "unavailable" : sighting.status;
  const note = [status === "undetermined" && why, status !== "set" && doubt?.text].filter(Boolean).join(" ") || null;
  const severity = item.severity ?? (item.key ? "medium" : "low");
  return {
    id: item.id,
    status,
    path,
    line,
    call,
    control: item.control,
    title: item.title,
    severity,
    note,
    fix,
    link,
    fingerprint,
  };
}

/** The gravest first. */
function resultsOf({ slug, sightings }: ProjectUsage, advice: ReadonlyMap<Rule, Advice[]>): ScanResult[] {
  const counts = new Map<string, number>();
  const ranked: { rank: number; result: ScanResult }[] = [];
  for (const sighting of sightings.toSorted((a, b) => (a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1)))
    for (const each of advice.get(sighting.rule) ?? []) {
      // Counted apart from those that are set, so that mending or adding a safe call renumbers nothing.
      const kind = sighting.status === "unset" ? "" : sighting.status;
      const name = [slug, each.item.id, sighting.path, sighting.within, sighting.call, kind].join(":");
      counts.set(name, (counts.get(name) ?? 0) + 1);
      ranked.push({ rank: each.rank, result: resultOf(sighting, each, `${name}${counts.get(name)}`) });
    }
  return ranked
    .sort(
      (a, b) =>
        SCAN_STATUSES.indexOf(a.result.status) - SCAN_STATUSES.indexOf(b.result.status) ||
        SCAN_SEVERITIES.indexOf(a.result.severity) - SCAN_SEVERITIES.indexOf(b.result.severity) ||
        a.rank - b.rank,
    )
    .map(({ result }) => result);
}

function notesOn({ pin, sightings }: ProjectUsage, { assessment }: Subject, answer: VersionAnswer | null): string[] {
  const onUpgrade = (direction: Direction, verb: string): string | false => {
    const titles = answer?.order === "older" ? differencesOf(answer, direction).map(({ title }) => title) : [];
    return titles.length > 0 && `An upgrade to ${answer?.assessed} ${verb}: ${listWords(titles)}.`;
  };
  return [
    !pin.version && `${pin.why} The results are for ${assessment.version}, the assessed version.`,
    answer && `Risky defaults were read at ${answer.assessed}, and may differ at ${answer.version}.`,
    onUpgrade("safer", "gains"),
    onUpgrade("less-safe", "loses"),
    !sightings.length && "It is imported, but no call that a rule knows was found, so no setting was checked.",
  ].filter((note) => typeof note === "string");
}

export function scanOf(
  usage: ProjectUsage,
  subject: Subject,
  catalog: Pick<Catalog, "rubric">,
  site: string,
): FrameworkScan {
  const { slug, project, pin } = usage;
  const { assessment, plan } = subject;
  const assessed = assessment.version ?? "0";
  const version = pin.version ?? assessed;
  const answer = compareVersions(version, assessed) ? answerAt(plan.versions, version) : null;
  const all = idsOf(catalog.rubric.features);
  const items = [...itemsByRisk(plan, { needs: [], features: all }), ...plan.dormant];
  const rules = [...new Set(usage.sightings.map(({ rule }) => rule))].filter((rule) => appliesAt(rule, version));
  const results = resultsOf(usage, new Map(rules.map((rule) => [rule, adviceOf(rule, items, subject, answer, site)])));

  // The plan hides the items of a feature that is not in use, so a result's feature always is.
  const decided = new Set(idsOf(results.filter(({ status }) => status !== "undetermined")));
  const used = new Set([...idsOf(usage.features), ...items.map(({ id, feature }) => decided.has(id) && feature)]);
  const features = all.filter((id) => used.has(id));
  const judged = new Set(idsOf(results));
  const done = [...judged].filter((id) => results.every((each) => each.id !== id || each.status === "set"));
  return {
    ...{ slug, name: assessment.name, project, version: pin.version, pinnedIn: pin.version && pin.path, features },
    link: site + routes.harden(slug, { v: pin.version, use: features, done: done.length ? done : null }),
    results,
    unscanned: idsOf(plan.items.filter((item) => matters(item, { needs: [], features }) && !judged.has(item.id))),
    notes: notesOn(usage, subject, answer),
  };
}
