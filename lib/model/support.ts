/** How well evidence supports a finding, and how much of an assessment is checked. */
import { findingsOf, readByModel } from "./assessment";
import type { Assessment, Details, Evidence } from "./schema";
import { count, formatDate } from "./wording";

export const SUPPORTS = ["none", "cited", "checked"] as const;
export type Support = (typeof SUPPORTS)[number];

export const SUPPORT_WORDS: Record<Support, string> = {
  checked: "Checked in the source",
  cited: "Cited, not checked",
  none: "No evidence recorded",
};

/** Follows "checked" wherever that is said of one assessment. */
export function byWhom(details: Pick<Details, "assessor">): string {
  return readByModel(details) ? " by a model" : "";
}

export function supportOf(evidence: readonly Evidence[]): Support {
  if (evidence.some((piece) => piece.checked)) return "checked";
  return evidence.length ? "cited" : "none";
}

export function describeSupport(evidence: readonly Evidence[], details: Pick<Details, "assessor">): string {
  const support = supportOf(evidence);
  return SUPPORT_WORDS[support] + (support === "checked" ? byWhom(details) : "");
}

export interface Coverage {
  rated: number;
  checked: number;
  /** Findings that are unchecked because their feature is newer than the source that was read. */
  newer: number;
  lastChecked: string | null;
}

export function coverageOf(assessment: Assessment): Coverage {
  const rated = findingsOf(assessment).filter((finding) => finding.rating !== "not-assessed");
  const unchecked = rated.filter((finding) => supportOf(finding.evidence) !== "checked");
  const dates = rated.flatMap((finding) => finding.evidence.flatMap((piece) => piece.checkedOn ?? []));
  return {
    rated: rated.length,
    checked: rated.length - unchecked.length,
    newer: unchecked.filter((finding) => finding.since).length,
    lastChecked: dates.sort().at(-1) ?? null,
  };
}

/** How much is checked, and when. */
export function describeCoverage(assessment: Assessment): string {
  const { rated, checked, newer, lastChecked } = coverageOf(assessment);
  if (!rated) return "No single control is rated, and nothing is checked in the source.";
  const parts = [
    `${checked} of ${count(rated, "rated control")} checked in the source${checked ? byWhom(assessment) : ""}${lastChecked ? `, last on ${formatDate(lastChecked)}` : ""}.`,
    newer > 0 && `${count(newer, "unchecked one")} ${newer === 1 ? "is" : "are"} newer than the source that was read.`,
  ];
  return parts.filter(Boolean).join(" ");
}
