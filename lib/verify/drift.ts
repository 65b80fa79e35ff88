/** What a later commit has done to each piece of evidence: the list to review again for a new release. */
import { lineRange } from "../model/evidence";
import type { Assessment, Evidence } from "../model/schema";
import { checkEvidence } from "./check";
import { claimsOf, describeClaim, describeHits, missingCommit, type Outcome, type Result } from "./claims";
import type { Clone, Hunk } from "./clone";

export const DRIFT_STATUSES = ["unchanged", "moved", "changed", "gone", "new-hits", "wrong", "not-checkable"] as const;
export type DriftStatus = (typeof DRIFT_STATUSES)[number];

/** `now` is where moved lines are. */
type Drift = Outcome<DriftStatus> & { now?: { path: string; lines: string } };

const UNCHANGED: Drift = { status: "unchanged", detail: "" };

/** A hunk that removes nothing inserts after its start line. */
function touches({ oldStart, oldLength }: Hunk, from: number, to: number): boolean {
  return oldLength ? oldStart <= to && oldStart + oldLength > from : oldStart >= from && oldStart < to;
}

function placesOf(block: readonly string[], lines: readonly string[]): number[] {
  return lines.flatMap((_, start) =>
    block.every((line, offset) => lines[start + offset] === line) ? [start + 1] : [],
  );
}

function searchDrift(evidence: Extract<Evidence, { search: string }>, target: string, clone: Clone): Drift {
  const result = clone.search(target, evidence.search, evidence.paths);
  if ("error" in result) return { status: "not-checkable", detail: `git could not search: ${result.error}` };
  if (result.hits.length) return { status: "new-hits", detail: `the search now finds ${describeHits(result.hits)}` };
  const missing = evidence.paths.find((place) => !clone.covers(target, place));
  return missing ? { status: "gone", detail: `${missing} no longer exists` } : UNCHANGED;
}

function linesDrift(
  evidence: Extract<Evidence, { path: string }>,
  commit: string,
  target: string,
  clone: Clone,
): Drift {
  const path = clone.follow(commit, target, evidence.path);
  if (!path) return { status: "gone", detail: "the file no longer exists" };
  const [before, after] = [clone.lines(commit, evidence.path), clone.lines(target, path)];
  if (!before || !after) return { status: "not-checkable", detail: "the clone has no content for it" };
  const hunks = clone.hunks(`${commit}:${evidence.path}`, `${target}:${path}`);
  if (!evidence.lines && hunks.length) return { status: "changed", detail: `${path} was edited` };

  const [from, to] = evidence.lines ? lineRange(evidence.lines) : [1, before.length];
  const at = (start: number): Drift => {
    if (start === from && path === evidence.path) return UNCHANGED;
    const lines = to > from ? `${start}-${start + to - from}` : `${start}`;
    return { status: "moved", detail: `now ${path}:${lines}`, now: { path, lines } };
  };
  const touching = hunks.filter((hunk) => touches(hunk, from, to));
  const shift = hunks
    .filter((hunk) => hunk.oldStart < from && !touching.includes(hunk))
    .reduce((sum, hunk) => sum + hunk.newLength - hunk.oldLength, 0);
  if (!touching.length) return at(from + shift);
  // A diff shows lines that were moved as removed. They count as moved only where no twin could be mistaken for them.
  const block = before.slice(from - 1, to);
  const [start, ...twins] = placesOf(block, after);
  if (start && !twins.length && placesOf(block, before).length === 1) return at(start);
  const removed = touching.some(
    (hunk) => !hunk.newLength && hunk.oldStart <= from && hunk.oldStart + hunk.oldLength > to,
  );
  return removed
    ? { status: "gone", detail: "the lines were removed" }
    : { status: "changed", detail: `edited near ${path}:${from + shift}` };
}

function driftOf(evidence: Evidence, target: string, clone: Clone): Drift {
  const { status, detail } = checkEvidence(evidence, clone);
  if (status === "wrong") return { status, detail: `at its own commit, ${detail}` };
  if ("search" in evidence) return searchDrift(evidence, target, clone);
  const commit = evidence.commit && clone.commit(evidence.commit);
  return commit ? linesDrift(evidence, commit, target, clone) : missingCommit(evidence.commit);
}

export function driftOfAssessment(
  assessment: Assessment,
  clone: Clone,
  target: string,
): (Result<DriftStatus> & Drift)[] {
  return claimsOf(assessment).map((claim) => ({ ...describeClaim(claim), ...driftOf(claim.evidence, target, clone) }));
}
