import { findingsOf } from "../model/assessment";
import { evidencePlace } from "../model/evidence";
import type { Assessment, Evidence } from "../model/schema";
import type { Gap } from "./tree";

/** A piece of evidence, with the control, risky default or dimension that it stands under. */
export interface Claim {
  subject: string;
  evidence: Evidence;
}

export function claimsOf(assessment: Assessment): Claim[] {
  const owners = [
    ...findingsOf(assessment).map(({ control, evidence }) => ({ id: control, evidence })),
    ...assessment.riskyDefaults,
    ...assessment.dimensions,
  ];
  return owners.flatMap(({ id, evidence }) => evidence.map((piece) => ({ subject: id, evidence: piece })));
}

export interface Outcome<Status extends string> {
  status: Status;
  detail: string;
}

export const CHECK_STATUSES = ["passed", "wrong", "not-checkable"] as const;
export type CheckStatus = (typeof CHECK_STATUSES)[number];

export const PASSED: Outcome<"passed"> = { status: "passed", detail: "" };
export const wrong = (detail: string): Outcome<"wrong"> => ({ status: "wrong", detail });
export const notCheckable = (detail: string): Outcome<"not-checkable"> => ({ status: "not-checkable", detail });

export interface Result<Status extends string> extends Outcome<Status> {
  subject: string;
  kind: "lines" | "search" | "setting";
  claim: string;
  commit: string | null;
  release: string | null;
}

export function describeClaim({ subject, evidence }: Claim): Omit<Result<string>, "status" | "detail"> {
  const place = evidencePlace(evidence);
  const { commit, release } = evidence;
  return "search" in evidence
    ? { subject, kind: "search", claim: `\`${evidence.search}\` in ${place}`, commit, release }
    : {
        subject,
        kind: "lines",
        claim: evidence.symbol ? `${place} \`${evidence.symbol}\`` : place,
        commit,
        release,
      };
}

export function missingCommit(commit: string | null): Outcome<"not-checkable"> {
  return {
    status: "not-checkable",
    detail: commit ? `the clone lacks the commit ${commit.slice(0, 12)}` : "it names no commit",
  };
}

export function describeHits(hits: readonly string[]): string {
  return `${hits.slice(0, 3).join(", ")}${hits.length > 3 ? ` and ${hits.length - 3} more` : ""}`;
}

export function describeGaps([first, ...others]: readonly Gap[]): string {
  return `${first?.gap}${others.length ? ` (and ${others.length} more)` : ""}`;
}
