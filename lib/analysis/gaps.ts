import { GRADES, ratedOf, type Grade, type Rating } from "../model/rating";
import type { QueryValues } from "../model/routes";
import { controlsOf, idsOf, type Outline, type OutlineControl } from "../model/rubric";
import { count, listWords } from "../model/wording";
import { Query, slugsOf } from "./query";
import { cellOf, type Summary } from "./rating-index";

export type Counts = Record<Grade, number>;

export function countGrades(grades: readonly Grade[]): Counts {
  const counts = Object.fromEntries(GRADES.map((grade) => [grade, 0])) as Counts;
  for (const grade of grades) counts[grade]++;
  return counts;
}

/** What is counted. Assessments without findings have only their dimension ratings. */
export const LEVELS = ["controls", "dimensions"] as const;
export type Level = (typeof LEVELS)[number];

export function levelFor(frameworks: readonly Summary[]): Level {
  return frameworks.some(({ detailed }) => detailed) ? "controls" : "dimensions";
}

export function gapsView(
  search: string,
  all: readonly Summary[],
): { frameworks: Summary[]; level: Level; notices: string[] } {
  const query = new Query(search);
  const frameworks = query.chosen(all) ?? [...all];
  const level = query.one("by", LEVELS, "thing to count") ?? levelFor(frameworks);
  return { frameworks, level, notices: query.notices };
}

/** What a view counts, in words. */
export function describeScope(frameworks: readonly Summary[], total: number, level: Level): string {
  const what = level === "controls" ? "controls" : "dimension ratings";
  const names = listWords(frameworks.map(({ name }) => name));
  if (frameworks.length < total)
    return `Counting the ${what} of ${frameworks.length} of ${total} frameworks: ${names}.`;
  return `Counting the ${what} of ${total > 1 ? `all ${count(total, "framework")}` : names}.`;
}

/** Some of a bar's cells: those of one grade, or of these ratings in full and in part. No rating is the whole bar. */
export type Part = Grade | readonly Rating[];

/** The comparison's query for exactly the cells that a part of a bar counts. */
export function cellsQuery(frameworks: readonly Summary[], dim: string | null, by: Level, part: Part): QueryValues {
  const scope = { f: slugsOf(frameworks), dim, by };
  if (typeof part !== "string") return { ...scope, rating: part.length ? part : null };
  const { rating, partial } = ratedOf(part);
  const divided = GRADES.some((grade) => grade === `${rating}-partial`);
  return { ...scope, rating, partial: divided ? String(Number(partial)) : null };
}

function tally(frameworks: readonly Summary[], dimensions: Outline, level: Level): Counts {
  const rows = idsOf(level === "controls" ? controlsOf(dimensions) : dimensions);
  return countGrades(frameworks.flatMap((framework) => rows.map((id) => cellOf(framework, id).grade)));
}

export function frameworkGap(framework: Summary, outline: Outline, level: Level): Counts {
  return tally([framework], outline, level);
}

export interface Reach {
  full: number;
  partly: number;
}

export function asShipped(counts: Counts): Reach {
  return { full: counts.default, partly: counts["default-partial"] };
}

export function switchedOn(counts: Counts): Reach {
  return { full: counts.default + counts["opt-in"], partly: counts["default-partial"] + counts["opt-in-partial"] };
}

/** The share that is absent, among ratings that are known and applicable. Null where there are none. */
export function absentShare(counts: Counts): number | null {
  const { full, partly } = switchedOn(counts);
  const known = full + partly + counts.absent;
  return known ? counts.absent / known : null;
}

/** Weakest first. */
export function dimensionGaps(
  frameworks: readonly Summary[],
  outline: Outline,
  level: Level,
): { dimension: Outline[number]; counts: Counts }[] {
  return outline
    .map((dimension) => ({ dimension, counts: tally(frameworks, [dimension], level) }))
    .sort((a, b) => (absentShare(b.counts) ?? -1) - (absentShare(a.counts) ?? -1));
}

export interface Unprovided {
  control: OutlineControl;
  counts: Counts;
}

/** Controls that no framework is shown to provide: not at all, or only in part. One that nobody rated is in neither. */
export function unprovided(
  frameworks: readonly Summary[],
  outline: Outline,
): { missing: Unprovided[]; partly: Unprovided[] } {
  const rows = controlsOf(outline)
    .map((control) => ({
      control,
      counts: countGrades(frameworks.map((framework) => cellOf(framework, control.id).grade)),
    }))
    .filter(({ counts }) => !switchedOn(counts).full)
    .sort((a, b) => b.counts.absent - a.counts.absent);
  return {
    missing: rows.filter(({ counts }) => counts.absent && !switchedOn(counts).partly),
    partly: rows.filter(({ counts }) => switchedOn(counts).partly),
  };
}

export function describeUnprovided(counts: Counts): string {
  const parts: [number, string][] = [
    [counts.absent, "absent"],
    [switchedOn(counts).partly, "partial"],
    [counts["not-applicable"], "not applicable"],
    [counts["not-assessed"], "not assessed"],
  ];
  return parts.flatMap(([amount, word]) => (amount ? `${amount} ${word}` : [])).join(", ");
}
