/** Checks an assessment's evidence, each piece in its own commit or release, and the names in its settings. */
import { findingsOf } from "../model/assessment";
import { lineRange } from "../model/evidence";
import { quote } from "../model/problem";
import type { Assessment, Evidence } from "../model/schema";
import { count } from "../model/wording";
import {
  claimsOf,
  describeClaim,
  describeGaps,
  describeHits,
  notCheckable,
  PASSED,
  wrong,
  type CheckStatus,
  type Outcome,
  type Result,
} from "./claims";
import type { Clone } from "./clone";
import { treeOf } from "./origin";
import { search } from "./search";
import { checkSetting } from "./settings";
import type { Tree } from "./tree";

export { CHECK_STATUSES, type CheckStatus } from "./claims";

function checkSearch(evidence: Extract<Evidence, { search: string }>, tree: Tree): Outcome<CheckStatus> {
  const result = search(tree, evidence.search, evidence.paths);
  if ("invalid" in result) return wrong(`the search cannot be run: ${result.invalid}`);
  const [missing] = result.missing;
  if (missing) return wrong(`${missing} does not exist, so the search shows nothing`);
  if (result.hits.length) return wrong(`the search finds ${describeHits(result.hits)}`);
  return result.gaps.length ? notCheckable(describeGaps(result.gaps)) : PASSED;
}

function checkLines(evidence: Extract<Evidence, { path: string }>, tree: Tree): Outcome<CheckStatus> {
  const found = tree.find(evidence.path);
  if (!found) return wrong("the file does not exist");
  if ("gap" in found) return notCheckable(found.gap);
  if (!evidence.lines && !evidence.symbol) return PASSED;
  const lines = tree.lines(found.path);
  if (!lines) return wrong("it is a folder");
  if ("gap" in lines) return notCheckable(lines.gap);
  const [from, to] = evidence.lines ? lineRange(evidence.lines) : [1, lines.length];
  if (evidence.lines && (from < 1 || to < from)) return wrong("there are no such lines");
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

/** Evidence of which a part was not understood cannot pass on the rest. */
export function unreadPart(evidence: Evidence): Outcome<"not-checkable"> | null {
  if (!evidence.unread) return null;
  const form = "search" in evidence ? "`PATTERN` in PATHS" : "PATH:LINES `SYMBOL`";
  return notCheckable(
    `${quote(evidence.about ?? "")} was not checked; write one ${form} to an item, then " — " and a remark`,
  );
}

export function checkEvidence(evidence: Evidence, clone: Clone | null): Outcome<CheckStatus> {
  const tree = treeOf(evidence, clone);
  if ("gap" in tree) return notCheckable(tree.gap);
  const outcome = "search" in evidence ? checkSearch(evidence, tree) : checkLines(evidence, tree);
  return (outcome.status === "passed" && unreadPart(evidence)) || outcome;
}

export function checkAssessment(assessment: Assessment, clone: Clone | null): Result<CheckStatus>[] {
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
