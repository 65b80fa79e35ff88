/** How well each framework fits a list of must-have controls. */
import { worstFirst } from "../model/assessment";
import type { Grade } from "../model/rating";
import { controlsOf, idsOf, type Outline, type OutlineControl } from "../model/rubric";
import type { RiskyDefault, Scenario } from "../model/schema";
import { Query } from "./query";
import { cellOf, type Summary } from "./rating-index";

export interface Need extends OutlineControl {
  reason: string | null;
}

export interface Profile {
  scenario: Scenario | null;
  /** Whether the reader has changed the scenario's list. */
  custom: boolean;
  needs: Need[];
  features: string[];
}

export function fitView(
  search: string,
  all: readonly Summary[],
  outline: Outline,
  scenarios: readonly Scenario[],
): Profile & { frameworks: Summary[]; notices: string[] } {
  const query = new Query(search);
  const frameworks = query.frameworks(all);
  const controls = controlsOf(outline);
  const id = query.one("scenario", idsOf(scenarios), "scenario");
  const own = query.list("need", idsOf(controls), "control");
  const scenario = scenarios.find((candidate) => candidate.id === id) ?? (own ? null : (scenarios[0] ?? null));
  const reasons = new Map(scenario?.needs.map(({ control, reason }) => [control, reason]));
  const needs = (own ?? [...reasons.keys()]).flatMap((need) =>
    controls
      .filter((control) => control.id === need)
      .map((control) => ({ ...control, reason: reasons.get(need) ?? null })),
  );
  const features = [...new Set([...(scenario?.features ?? []), ...needs.flatMap(({ feature }) => feature ?? [])])];
  return { frameworks, scenario, custom: own !== null, needs, features, notices: query.notices };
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

export const ORDER_RULE =
  "Ordered by how many must-haves are left to you: fewest first, and equal counts tie. A must-have is met when it holds in full, as shipped or with a switch. Partial and unknown never count as met. One that is not applicable is left to you only where the framework lacks the whole feature.";

export interface Fit {
  framework: Summary;
  needs: Record<Standing, Need[]>;
  left: number;
  rank: number;
  tied: boolean;
}

/** A reader who needs a feature that the framework lacks altogether must bring both it and its safeguards. */
function standingOf(framework: Summary, need: Need, outline: Outline): Standing {
  const siblings = controlsOf(outline).filter(({ feature }) => feature && feature === need.feature);
  const lacksFeature =
    siblings.length > 0 && siblings.every(({ id }) => cellOf(framework, id).grade === "not-applicable");
  return lacksFeature ? "build" : STANDING_OF[cellOf(framework, need.id).grade];
}

export function rankFits(frameworks: readonly Summary[], wanted: readonly Need[], outline: Outline): Fit[] {
  const fits = frameworks.map((framework) => {
    const needs: Fit["needs"] = { shipped: [], switch: [], partly: [], build: [], unknown: [], moot: [] };
    for (const need of wanted) needs[standingOf(framework, need, outline)].push(need);
    return { framework, needs, left: needs.partly.length + needs.build.length + needs.unknown.length };
  });
  return fits
    .sort((a, b) => a.left - b.left)
    .map((fit) => ({
      ...fit,
      rank: fits.findIndex(({ left }) => left === fit.left) + 1,
      tied: fits.some((other) => other !== fit && other.left === fit.left),
    }));
}

export function rankLabel({ rank, tied }: Fit): string {
  return tied ? `${rank} (tied)` : String(rank);
}

/** Must-haves that none of the frameworks is shown to meet in full. */
export function unmetByAll(fits: readonly Fit[], wanted: readonly Need[]): Need[] {
  const met = (need: Need): boolean =>
    fits.some(({ needs }) => needs.shipped.includes(need) || needs.switch.includes(need));
  return wanted.filter((need) => !met(need) && !fits.every(({ needs }) => needs.moot.includes(need)));
}

/** Those that hold everywhere, belong to a feature in use, or undo a must-have. */
export function risksThatBite(risks: readonly RiskyDefault[], { needs, features }: Profile): RiskyDefault[] {
  return worstFirst(
    risks.filter(
      ({ feature, control }) => !feature || features.includes(feature) || needs.some(({ id }) => id === control),
    ),
  );
}
