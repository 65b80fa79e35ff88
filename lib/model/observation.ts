/** What the lab saw, in the words that every page and export uses. */
import { findingsOf } from "./assessment";
import type { Outcome } from "./record";
import type { Assessment, Finding, Observed } from "./schema";
import { count, formatNumber } from "./wording";

export const OUTCOME_WORDS: Record<Outcome, string> = {
  holds: "Held",
  partly: "Held in part",
  fails: "Did not hold",
  "not-tried": "Not tried",
};

/** `variant` is truthy where another program stood in for the hardened one. */
export type Outcomes = Pick<Observed, "plain" | "hardened"> & { variant: string | boolean | null };

/** A probe that could try neither program gives its reason, but saw nothing. */
export function wasObserved(observed: Outcomes | null | undefined): boolean {
  return Boolean(observed && (observed.plain !== "not-tried" || observed.hardened !== "not-tried"));
}

export function probeCommand(slug: string, control?: string): string {
  return `bydefault probe ${slug}${control ? ` --only ${control}` : ""}`;
}

/** "did not hold as shipped, held when hardened" */
export function describeOutcomes({ plain, hardened, variant }: Outcomes): string {
  const [before, after] = [plain, hardened].map((outcome) => OUTCOME_WORDS[outcome].toLowerCase());
  const how = variant ? "in a hardened variant" : "when hardened";
  if (plain !== hardened) return `${before} as shipped, ${after} ${how}`;
  return `${before} as shipped ${plain === "holds" || plain === "partly" ? "and" : "or"} ${how}`;
}

/** "Observed at 1.2.0: did not hold as shipped, held when hardened" */
export function describeObserved(observed: Observed): string {
  return wasObserved(observed)
    ? `Observed at ${observed.version}: ${describeOutcomes(observed)}`
    : `Not tried in the lab at ${observed.version}`;
}

/** All of it on one line, for a table's cell or a ticket. Null where the control has no probe. */
export function observedLine(slug: string, finding: Finding | undefined): string | null {
  if (!finding?.observed) return null;
  return `${describeObserved(finding.observed)}. Repeat with \`${probeCommand(slug, finding.control)}\`.`;
}

export interface RunCoverage {
  rated: number;
  observed: number;
}

export function runCoverage(assessments: readonly Assessment[]): RunCoverage {
  const rated = assessments.flatMap(findingsOf).filter(({ rating }) => rating !== "not-assessed");
  return { rated: rated.length, observed: rated.filter(({ observed }) => wasObserved(observed)).length };
}

/** Null where the lab saw nothing of these assessments. */
export function describeRuns(assessments: readonly Assessment[]): string | null {
  const { rated, observed } = runCoverage(assessments);
  return observed ? `${formatNumber(observed)} of ${count(rated, "rating")} observed in a run` : null;
}

/** The controls that have a probe, each with the number of these assessments in which it was observed. */
export function probedControls(assessments: readonly Assessment[]): Map<string, number> {
  const probed = new Map<string, number>();
  for (const { control, observed } of assessments.flatMap(findingsOf))
    if (observed) probed.set(control, (probed.get(control) ?? 0) + Number(wasObserved(observed)));
  return probed;
}
