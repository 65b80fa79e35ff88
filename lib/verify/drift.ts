/** What a later commit or release has done to each piece of evidence: the list to review again. */
import { lineRange } from "../model/evidence";
import type { Assessment, Evidence } from "../model/schema";
import { checkEvidence, unreadPart } from "./check";
import { claimsOf, describeClaim, describeGaps, describeHits, notCheckable, type Outcome, type Result } from "./claims";
import type { Clone } from "./clone";
import { hunksBetween, type Hunk } from "./hunks";
import { treeOf } from "./origin";
import { search } from "./search";
import { targetInClone, targetRelease, type Target } from "./target";
import type { Tree } from "./tree";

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

function searchDrift(evidence: Extract<Evidence, { search: string }>, { tree, whole }: Target): Drift {
  const result = search(tree, evidence.search, evidence.paths.length ? evidence.paths : whole);
  if ("invalid" in result) return notCheckable(`the search cannot be run: ${result.invalid}`);
  if (result.hits.length) return { status: "new-hits", detail: `the search now finds ${describeHits(result.hits)}` };
  const [missing] = result.missing;
  if (missing) return { status: "gone", detail: `${missing} no longer exists` };
  return result.gaps.length ? notCheckable(describeGaps(result.gaps)) : UNCHANGED;
}

/** The one new file that holds these lines. */
function newHome(block: readonly string[], own: Tree, other: Tree): string | null {
  const added = [...other.list("").files.values()].filter((file) => !own.find(file));
  const homes = [...other.read(added)].filter(([, text]) => "lines" in text && placesOf(block, text.lines).length);
  return homes.length === 1 ? (homes[0]?.[0] ?? null) : null;
}

function linesDrift(
  evidence: Extract<Evidence, { path: string }>,
  own: Tree,
  other: Tree,
  renamed: () => string | null,
): Drift {
  const gone: Drift = { status: "gone", detail: "the file no longer exists" };
  const before = own.lines(evidence.path);
  if (!before) return other.find(evidence.path) ? notCheckable("it is a folder") : gone;
  if ("gap" in before) return notCheckable(before.gap);
  const [from, to] = evidence.lines ? lineRange(evidence.lines) : [1, before.length];
  const block = before.slice(from - 1, to);
  const path = other.find(evidence.path) ? evidence.path : (renamed() ?? newHome(block, own, other));
  const after = path && other.lines(path);
  if (!path || !after) return gone;
  if ("gap" in after) return notCheckable(after.gap);
  const hunks = hunksBetween(before, after);
  if (!evidence.lines && hunks.length) return { status: "changed", detail: `${path} was edited` };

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
  const [start, ...twins] = placesOf(block, after);
  if (start && !twins.length && placesOf(block, before).length === 1) return at(start);
  const removed = touching.some(
    (hunk) => !hunk.newLength && hunk.oldStart <= from && hunk.oldStart + hunk.oldLength > to,
  );
  return removed
    ? { status: "gone", detail: "the lines were removed" }
    : { status: "changed", detail: `edited near ${path}:${from + shift}` };
}

function driftOf(evidence: Evidence, assessment: Assessment, clone: Clone | null, against: string): Drift {
  const { status, detail } = checkEvidence(evidence, clone);
  if (status === "wrong") return { status, detail: `at its own ${evidence.release ? "release" : "commit"}, ${detail}` };
  const unread = unreadPart(evidence);
  if (unread) return unread;
  const target = clone
    ? targetInClone(evidence, assessment, clone, against)
    : targetRelease(evidence, assessment, against);
  if ("gap" in target) return notCheckable(target.gap);
  if ("search" in evidence) return searchDrift(evidence, target);
  const own = treeOf(evidence, clone);
  if ("gap" in own) return notCheckable(own.gap);
  const commit = evidence.commit && clone?.commit(evidence.commit);
  return linesDrift(evidence, own, target.tree, () =>
    clone && commit ? clone.renamed(commit, against, evidence.path) : null,
  );
}

/** `against` is a commit of the clone or, without one, a version or a package URL. */
export function driftOfAssessment(
  assessment: Assessment,
  clone: Clone | null,
  against: string,
): (Result<DriftStatus> & Drift)[] {
  return claimsOf(assessment).map((claim) => ({
    ...describeClaim(claim),
    ...driftOf(claim.evidence, assessment, clone, against),
  }));
}
