/** What a reader needs, and how a framework stands to it. Choose, the plan, Switch and their exports all ask here. */
import { worstFirst } from "../model/assessment";
import type { Grade } from "../model/rating";
import type { QueryValues } from "../model/routes";
import { controlsOf, idsOf, type Outline, type OutlineControl } from "../model/rubric";
import type { RiskyDefault, Scenario } from "../model/schema";
import { listWords } from "../model/wording";
import type { Query } from "./query";
import { cellFlags, cellOf, type Cell, type Summary } from "./rating-index";

export interface Need extends OutlineControl {
  reason: string | null;
  /** Its best place in a scenario's list, which puts the gravest first. The reader's additions follow those. */
  place: number;
}

export interface Profile {
  scenarios: Scenario[];
  /** The first of them. */
  scenario: Scenario | null;
  /** Whether the reader has changed the scenarios' list. */
  custom: boolean;
  needs: Need[];
  features: string[];
  /** The keys that give the same profile on any page. */
  keys: QueryValues;
}

/** What an address may name. */
export interface Known {
  controls: readonly OutlineControl[];
  scenarios: readonly Scenario[];
  features: readonly { id: string }[];
}

export function mustHavesOf(scenarios: readonly Scenario[]): string[] {
  return [...new Set(scenarios.flatMap(({ needs }) => needs.map(({ control }) => control)))];
}

/** Each must-have with its place in its scenario's list. Where two scenarios share one, the graver reason is first. */
export function listedIn(scenarios: readonly Scenario[]): (Scenario["needs"][number] & { place: number })[] {
  return scenarios
    .flatMap(({ needs }) => needs.map((need, place) => ({ ...need, place })))
    .sort((a, b) => a.place - b.place);
}

/** Reads `scenario`, `need` and `use`. A reader who says nothing has the `fallback` scenarios, or else every feature. */
export function profileOf(query: Query, known: Known, fallback: readonly Scenario[] = []): Profile {
  const ids = query.list("scenario", idsOf(known.scenarios), "scenario");
  const own = query.list("need", idsOf(known.controls), "control");
  const use = query.list("use", idsOf(known.features), "feature");
  const chosen = ids ?? (own ? [] : idsOf(fallback));
  const scenarios = known.scenarios.filter(({ id }) => chosen.includes(id));
  const listed = listedIn(scenarios);
  const needs = (own ?? mustHavesOf(scenarios)).flatMap((id, index) => {
    const control = known.controls.find((candidate) => candidate.id === id);
    const { reason = null, place = listed.length + index } = listed.find((need) => need.control === id) ?? {};
    return control ? [{ ...control, reason, place }] : [];
  });
  const implied = [...scenarios.flatMap(({ features }) => features), ...needs.flatMap(({ feature }) => feature ?? [])];
  return {
    scenarios,
    scenario: scenarios[0] ?? null,
    custom: own !== null,
    needs,
    features: use ?? (scenarios.length || needs.length ? [...new Set(implied)] : idsOf(known.features)),
    keys: { scenario: scenarios.length ? idsOf(scenarios) : ids, need: own, use },
  };
}

/** The keys after a scenario is added or dropped. What the reader added or removed stays so. */
export function withScenario({ scenarios, custom, needs }: Profile, scenario: Scenario): QueryValues {
  const next = scenarios.includes(scenario)
    ? scenarios.filter((other) => other !== scenario)
    : [...scenarios, scenario];
  const [before, after] = [mustHavesOf(scenarios), mustHavesOf(next)];
  const kept = idsOf(needs).filter((id) => after.includes(id) || !before.includes(id));
  const need = [...new Set([...kept, ...after.filter((id) => !before.includes(id))])];
  return { scenario: idsOf(next), need: custom ? need : null, use: null };
}

export function profileName({ scenarios, custom }: Pick<Profile, "scenarios" | "custom">): string {
  if (!scenarios.length) return "Your must-haves";
  return listWords(scenarios.map(({ name }) => name)) + (custom ? ", with your changes" : "");
}

/** Whatever holds everywhere, belongs to a feature in use, or concerns a must-have. No feature hides a must-have. */
export function matters(
  { feature, control }: { feature: string | null; control: string | null },
  { needs, features }: Pick<Profile, "needs" | "features">,
): boolean {
  return !feature || features.includes(feature) || needs.some(({ id }) => id === control);
}

export function risksThatBite(risks: readonly RiskyDefault[], profile: Profile): RiskyDefault[] {
  return worstFirst(risks.filter((risk) => matters(risk, profile)));
}

export const STANDINGS = {
  shipped: "Holds as shipped",
  switch: "Needs a switch",
  partly: "Holds only in part",
  build: "You would build",
  unknown: "Unknown",
  moot: "Does not arise",
} as const;
export type Standing = keyof typeof STANDINGS;

const STANDING_OF: Record<Grade, Standing> = {
  default: "shipped",
  "opt-in": "switch",
  "default-partial": "partly",
  "opt-in-partial": "partly",
  absent: "build",
  "not-applicable": "moot",
  "not-assessed": "unknown",
};

export interface Verdict {
  standing: Standing;
  cell: Cell;
  /** The dimension whose rating stands in for the control's. */
  dimension: string | null;
}

/** How a framework stands to a reader who must have this control. */
export function verdictOn(framework: Summary, { id, key, feature }: OutlineControl, outline: Outline): Verdict {
  const gradeIs = (grade: Grade) => (other: { id: string }) => cellOf(framework, other.id).grade === grade;
  // A dimension's rating is about its key controls, so it speaks for them where none has a rating of its own.
  const home = key ? outline.find(({ controls }) => idsOf(controls).includes(id)) : undefined;
  const borrows =
    home && !gradeIs("not-assessed")(home) && home.controls.filter((other) => other.key).every(gradeIs("not-assessed"));
  const cell = cellOf(framework, borrows ? home.id : id);
  // Whoever needs a feature that the framework lacks altogether must bring both it and its safeguards.
  const lacksFeature =
    feature !== null &&
    cell.grade === "not-applicable" &&
    (borrows ||
      controlsOf(outline)
        .filter((other) => other.feature === feature)
        .every(gradeIs("not-applicable")));
  return { standing: lacksFeature ? "build" : STANDING_OF[cell.grade], cell, dimension: borrows ? home.id : null };
}

/** What must be said beside a verdict wherever it is shown. */
export function verdictFlags({ standing, cell, dimension }: Verdict): string[] {
  return [
    ...(dimension ? ["from the dimension’s rating"] : []),
    ...cellFlags(cell).filter((flag) => flag !== "partial"),
    ...(cell.grade === "not-applicable" && standing === "build" ? ["no such feature ships"] : []),
  ];
}

export const PROSE_ONLY =
  "This assessment rates dimensions, not controls. Each key control takes its dimension’s rating, and the others are unknown.";
