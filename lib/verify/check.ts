/** Checks an assessment's evidence, each piece at its own commit, and the names in its settings. */
import { findingsOf } from "../model/assessment";
import { lineRange } from "../model/evidence";
import type { Assessment, Evidence, Finding } from "../model/schema";
import { count, listWords } from "../model/wording";
import { claimsOf, describeClaim, describeHits, missingCommit, type Outcome, type Result } from "./claims";
import type { Clone } from "./clone";
import { settingNames } from "./setting-names";

export const CHECK_STATUSES = ["passed", "wrong", "not-checkable"] as const;
export type CheckStatus = (typeof CHECK_STATUSES)[number];

const PASSED: Outcome<CheckStatus> = { status: "passed", detail: "" };
const wrong = (detail: string): Outcome<CheckStatus> => ({ status: "wrong", detail });

/** A name that only the documentation uses is not in the source. */
const SOURCE_FILES = [".", ...["md", "mdx", "rst", "txt", "ipynb"].map((extension) => `:!*.${extension}`)];

export function checkEvidence(evidence: Evidence, clone: Clone): Outcome<CheckStatus> {
  const commit = evidence.commit && clone.commit(evidence.commit);
  if (!commit) return missingCommit(evidence.commit);
  if ("search" in evidence) {
    const missing = evidence.paths.find((place) => !clone.covers(commit, place));
    if (missing) return wrong(`${missing} does not exist, so the search shows nothing`);
    const result = clone.search(commit, evidence.search, evidence.paths);
    if ("error" in result) {
      const lacking = /unable to read|fetch/.test(result.error);
      return { status: lacking ? "not-checkable" : "wrong", detail: `git could not search: ${result.error}` };
    }
    return result.hits.length ? wrong(`the search finds ${describeHits(result.hits)}`) : PASSED;
  }
  const lines = clone.lines(commit, evidence.path);
  if (!lines) {
    if (!clone.lists(commit, evidence.path)) return wrong("the file does not exist");
    if (!evidence.lines && !evidence.symbol) return PASSED;
    const folder = clone.lists(commit, `${evidence.path.replace(/\/$/, "")}/`);
    return folder ? wrong("it is a folder") : { status: "not-checkable", detail: "the clone lacks the file's content" };
  }
  const [from, to] = evidence.lines ? lineRange(evidence.lines) : [1, lines.length];
  if (to > lines.length) return wrong(`the file has ${count(lines.length, "line")}`);
  const { symbol } = evidence;
  if (!symbol || lines.slice(from - 1, to).some((line) => line.includes(symbol))) return PASSED;
  const elsewhere = lines.flatMap((line, index) => (line.includes(symbol) ? [String(index + 1)] : []));
  return wrong(
    elsewhere.length
      ? `the symbol is not on those lines, but on ${describeHits(elsewhere)}`
      : "the symbol is not in the file",
  );
}

function checkSetting(
  finding: Finding,
  assessment: Assessment,
  clone: Clone,
): Outcome<CheckStatus> & { commit: string | null } {
  const assessed = assessment.commit && clone.commit(assessment.commit);
  const read = [assessment.earlierCommit, ...finding.evidence.map((piece) => piece.commit), "HEAD"];
  const commit = assessed || read.map((ref) => ref && clone.commit(ref)).find(Boolean) || null;
  const unknown = (detail: string): ReturnType<typeof checkSetting> => ({ status: "not-checkable", detail, commit });
  const names = settingNames(finding.enable ?? "");
  if (finding.package) return unknown(`the setting lives in ${finding.package}`);
  if (!names.length) return unknown("the setting is a sentence, with no name to look up");
  if (!commit) return unknown("the clone has no commits");
  if (finding.since && !assessed) return unknown(`the feature is newer than the clone (${finding.since})`);
  // Most names are in the cited files, which have been read already. That spares a search of the whole tree.
  const cited = finding.evidence
    .flatMap(
      (piece) =>
        ("path" in piece && !/\.(mdx?|rst|txt|ipynb)$/.test(piece.path) && clone.lines(commit, piece.path)) || [],
    )
    .flatMap((line) => line.split(/[^\w$]+/));
  const missing = names.filter((name) => !cited.includes(name) && !clone.hasWord(commit, name, SOURCE_FILES));
  if (!missing.length) return { ...PASSED, commit };
  const lack = `the source has no ${listWords(
    missing.map((name) => `\`${name}\``),
    "or",
  )}`;
  return assessed
    ? { ...wrong(lack), commit }
    : unknown(`${lack} at ${commit.slice(0, 12)}; the clone lacks the assessed commit, so it may be newer`);
}

export function checkAssessment(assessment: Assessment, clone: Clone): Result<CheckStatus>[] {
  return [
    ...claimsOf(assessment).map((claim) => ({ ...describeClaim(claim), ...checkEvidence(claim.evidence, clone) })),
    ...findingsOf(assessment).flatMap((finding): Result<CheckStatus>[] =>
      finding.enable
        ? [
            {
              subject: finding.control,
              kind: "setting",
              claim: finding.enable,
              ...checkSetting(finding, assessment, clone),
            },
          ]
        : [],
    ),
  ];
}
