import { findingsOf } from "../model/assessment";
import { evidencePlace } from "../model/evidence";
import type { Assessment, Evidence } from "../model/schema";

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

export interface Result<Status extends string> extends Outcome<Status> {
  subject: string;
  kind: "lines" | "search" | "setting";
  claim: string;
  commit: string | null;
}

export function describeClaim({ subject, evidence }: Claim): Omit<Result<string>, "status" | "detail"> {
  const place = evidencePlace(evidence);
  return "search" in evidence
    ? { subject, kind: "search", claim: `\`${evidence.search}\` in ${place}`, commit: evidence.commit }
    : {
        subject,
        kind: "lines",
        claim: evidence.symbol ? `${place} \`${evidence.symbol}\`` : place,
        commit: evidence.commit,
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
