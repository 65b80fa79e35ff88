/** What moving from one framework to another gains and loses. */
import { worstFirst } from "../model/assessment";
import { ratedOf, strength, type Grade } from "../model/rating";
import { controlsOf, type Outline } from "../model/rubric";
import type { Assessment, RiskyDefault } from "../model/schema";
import { Query, slugsOf } from "./query";
import { cellOf, type Summary } from "./rating-index";

export const CHANGES = {
  gained: "Gained",
  lost: "Lost",
  unknown: "Unknown",
  "one-sided": "Applies on one side only",
  unchanged: "Unchanged",
} as const;
export type Change = keyof typeof CHANGES;

export function changeOf(from: Grade, to: Grade): Change {
  if (from === "not-assessed" || to === "not-assessed") return "unknown";
  if (from === to) return "unchanged";
  const [before, after] = [strength(from), strength(to)];
  if (before === null || after === null) return "one-sided";
  return after > before ? "gained" : "lost";
}

export function switchView(
  search: string,
  all: readonly Summary[],
): { from?: Summary; to?: Summary; notices: string[] } {
  const query = new Query(search);
  const [from, to] = ["from", "to"].map((key) => {
    const slug = query.one(key, slugsOf(all), "framework");
    return all.find((framework) => framework.slug === slug);
  });
  return { from, to, notices: query.notices };
}

export interface SwitchRow {
  id: string;
  name: string;
}

/** By control where both sides have findings; otherwise the dimension ratings are all that can be compared. */
export function switchRows(from: Summary, to: Summary, outline: Outline): Record<Change, SwitchRow[]> {
  const rows: Record<Change, SwitchRow[]> = { gained: [], lost: [], unknown: [], "one-sided": [], unchanged: [] };
  for (const row of from.detailed && to.detailed ? controlsOf(outline) : outline) {
    rows[changeOf(cellOf(from, row.id).grade, cellOf(to, row.id).grade)].push(row);
  }
  rows.unchanged.sort((a, b) => Number(partialOnBoth(from, to, b.id)) - Number(partialOnBoth(from, to, a.id)));
  return rows;
}

/** The same rating can hide a real difference, where each side covers other paths. */
export function partialOnBoth(from: Summary, to: Summary, id: string): boolean {
  return [from, to].every((side) => ratedOf(cellOf(side, id).grade).partial);
}

export const RISK_CHANGES = {
  met: "Risky defaults newly met",
  left: "Risky defaults left behind",
  kept: "Risky defaults on both sides",
  unknown: "Risky defaults not established on the other side",
} as const;
export type RiskChange = keyof typeof RISK_CHANGES;

export interface SidedRisk {
  framework: Assessment;
  risk: RiskyDefault;
}

/** Matched by id. Where the other side's control is not assessed, its silence says nothing. */
export function switchRisks(
  from: Assessment,
  to: Assessment,
  summaries: { from: Summary; to: Summary },
): Record<RiskChange, SidedRisk[]> {
  const risks: Record<RiskChange, SidedRisk[]> = { met: [], left: [], kept: [], unknown: [] };
  const sides = [
    { framework: to, other: from, known: summaries.from, change: "met" },
    { framework: from, other: to, known: summaries.to, change: "left" },
  ] as const;
  for (const { framework, other, known, change } of sides) {
    for (const risk of worstFirst(framework.riskyDefaults)) {
      const established = known.detailed && cellOf(known, risk.control ?? risk.dimension).grade !== "not-assessed";
      const shared = risk.control !== null && other.riskyDefaults.some(({ id }) => id === risk.id);
      if (!shared) risks[established ? change : "unknown"].push({ framework, risk });
      else if (change === "met") risks.kept.push({ framework, risk });
    }
  }
  return risks;
}
