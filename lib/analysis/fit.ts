/** How well each framework fits a list of must-have controls. */
import { controlsOf, type Outline } from "../model/rubric";
import type { Feature, Scenario } from "../model/schema";
import { count, listWords } from "../model/wording";
import { profileOf, verdictOn, type Need, type Profile, type Standing, type Verdict } from "./needs";
import { languagesOf, spokenIn } from "./overview";
import { Query, slugsOf } from "./query";
import type { Summary } from "./rating-index";

export { risksThatBite, STANDINGS, type Need, type Profile, type Standing } from "./needs";

export interface FitView extends Profile {
  /** Those that `f` names, or the whole catalogue. */
  considered: Summary[];
  language: string | null;
  /** Those of them that are in the language. */
  frameworks: Summary[];
  /** The framework that a decision record is for. */
  pick: Summary | null;
  allRows: boolean;
  notices: string[];
}

export function fitView(
  search: string,
  all: readonly Summary[],
  outline: Outline,
  scenarios: readonly Scenario[],
  features: readonly Feature[] = [],
): FitView {
  const query = new Query(search);
  const considered = query.chosen(all) ?? [...all];
  const language = query.one("lang", languagesOf(all), "language");
  const frameworks = considered.filter((framework) => !language || spokenIn(framework).includes(language));
  const profile = profileOf(query, { controls: controlsOf(outline), scenarios, features }, scenarios.slice(0, 1));
  const slug = query.one("pick", slugsOf(all), "framework");
  const named = all.find((framework) => framework.slug === slug);
  const pick = named && frameworks.includes(named) ? named : null;
  if (named && !pick)
    query.notices.push(`${named.name} is not among these frameworks, so it has no decision record here.`);
  const allRows = query.text("rows") === "all";
  return { ...profile, considered, language, frameworks, pick, allRows, notices: query.notices };
}

export const ORDER_RULE =
  "Ordered by how many must-haves are left to you, fewest first, and then by how many of those hold in part, most first. A must-have is met when it holds in full, as shipped or with a switch. Partial and unknown never count as met. One that is not applicable is left to you only where the framework lacks the whole feature.";

export type Judged = Need & Verdict;

export interface Fit {
  framework: Summary;
  /** In the profile's order. */
  judged: Judged[];
  needs: Record<Standing, Judged[]>;
  left: number;
  rank: number;
  tied: boolean;
}

export function rankFits(frameworks: readonly Summary[], wanted: readonly Need[], outline: Outline): Fit[] {
  const fits = frameworks.map((framework) => {
    const judged = wanted.map((need) => ({ ...need, ...verdictOn(framework, need, outline) }));
    const needs: Fit["needs"] = { shipped: [], switch: [], partly: [], build: [], unknown: [], moot: [] };
    for (const need of judged) needs[need.standing].push(need);
    return { framework, judged, needs, left: needs.partly.length + needs.build.length + needs.unknown.length };
  });
  type Counted = (typeof fits)[number];
  const order = (a: Counted, b: Counted): number => a.left - b.left || b.needs.partly.length - a.needs.partly.length;
  return fits.sort(order).map((fit) => ({
    ...fit,
    rank: fits.findIndex((other) => !order(other, fit)) + 1,
    tied: fits.some((other) => other !== fit && !order(other, fit)),
  }));
}

export function rankLabel({ rank, tied }: Fit): string {
  return tied ? `${rank} (tied)` : String(rank);
}

/** "4 of 7 met, 1 in part, 2 to build" */
export function describeTally({ judged, needs, left }: Fit): string {
  const rest = { "in part": needs.partly, "to build": needs.build, unknown: needs.unknown, "not arising": needs.moot };
  return [
    `${judged.length - left - needs.moot.length} of ${judged.length} met`,
    ...Object.entries(rest).flatMap(([words, { length }]) => (length ? `${length} ${words}` : [])),
  ].join(", ");
}

export const LEADING_RANKS = 25;

/** The head of a long ranking. It is cut between ranks, so that a tie is never split. */
export function leadingFits(fits: readonly Fit[]): Fit[] {
  return fits.filter(({ rank }) => rank <= LEADING_RANKS);
}

/** Must-haves that none of the frameworks is shown to meet in full. */
export function unmetByAll(fits: readonly Fit[], wanted: readonly Need[]): Need[] {
  return wanted.filter(({ id }) => {
    const standings = fits.map(({ judged }) => judged.find((need) => need.id === id)?.standing);
    return !standings.includes("shipped") && !standings.includes("switch") && standings.some((one) => one !== "moot");
  });
}

/** The ranking's answer, as a sentence. */
export function describeLeaders(fits: readonly Fit[]): string {
  const leaders = fits.filter(({ rank }) => rank === 1);
  const [first] = leaders;
  if (!first) return "";
  const left = `${first.left || "none"} of ${count(first.judged.length, "must-have")}`;
  if (fits.length === 1) return `${first.framework.name} leaves ${left} to you.`;
  if (leaders.length === 1) return `${first.framework.name} comes first, and leaves ${left} to you.`;
  const names =
    leaders.length > 5 ? `${leaders.length} frameworks` : listWords(leaders.map(({ framework }) => framework.name));
  return `${names} tie for first. Each leaves ${left} to you.`;
}

/** The best of the others. Among equals, the first in the ranking. */
export function runnerUp(fits: readonly Fit[], slug: string): Fit | undefined {
  return fits.find(({ framework }) => framework.slug !== slug);
}
