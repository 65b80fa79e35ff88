/** What another release means for an assessment: which ratings must be read again. */
import { count } from "../model/wording";
import type { Result } from "./claims";
import type { DriftStatus } from "./drift";

/** Ids of controls, risky defaults and dimensions. Each stands once, under the worst that befell its evidence. */
export interface Verdict {
  readAgain: string[];
  notCompared: string[];
  moved: string[];
  unchanged: string[];
}

const STANDING: Record<DriftStatus, keyof Verdict> = {
  changed: "readAgain",
  gone: "readAgain",
  "new-hits": "readAgain",
  wrong: "readAgain",
  "not-checkable": "notCompared",
  moved: "moved",
  unchanged: "unchanged",
};

export function callsForReading({ status }: Result<DriftStatus>): boolean {
  return STANDING[status] === "readAgain";
}

export function verdictOf(results: readonly Result<DriftStatus>[]): Verdict {
  const verdict: Verdict = { readAgain: [], notCompared: [], moved: [], unchanged: [] };
  const placed = new Set<string>();
  for (const standing of Object.keys(verdict) as (keyof Verdict)[]) {
    for (const { subject, status } of results) {
      if (STANDING[status] !== standing || placed.has(subject)) continue;
      placed.add(subject);
      verdict[standing].push(subject);
    }
  }
  return verdict;
}

export function describeVerdict({ readAgain, notCompared, moved, unchanged }: Verdict): string {
  const all = readAgain.length + notCompared.length + moved.length + unchanged.length;
  if (all === notCompared.length) return "Verdict: unknown, since no evidence could be compared.";
  const unknown = notCompared.length ? ` The evidence of ${notCompared.length} could not all be compared.` : "";
  return readAgain.length
    ? `Verdict: read ${readAgain.length} of ${count(all, "finding")} again.${unknown}`
    : `Verdict: no change was found in the cited lines of ${count(all - notCompared.length, "finding")}.${unknown}`;
}
