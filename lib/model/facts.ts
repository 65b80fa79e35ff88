/** The labelled lines under an assessment, a finding or a risky default, the same on a page and in the PDF. */
import { currentUntil } from "./assessment";
import { describeCoverage } from "./evidence";
import type { Assessment, Finding, RiskyDefault } from "./schema";
import { count, formatDate, sentence } from "./wording";

export interface Fact {
  label: string;
  text: string;
  /** Something to paste into code. */
  setting: boolean;
}

export interface Named {
  id: string;
  name: string;
}

export function fact(label: string, text: string | null, setting = false): Fact[] {
  return text ? [{ label, text, setting }] : [];
}

export function conflictFacts(conflicts: Finding["conflicts"], controls: readonly Named[]): Fact[] {
  return conflicts.flatMap(({ control, why }) => {
    const name = controls.find(({ id }) => id === control)?.name ?? control;
    return fact("Conflict", `With “${name}”${why ? `: ${why}` : "."}`);
  });
}

export function findingFacts(finding: Finding, controls: readonly Named[]): Fact[] {
  return [
    ...fact("Value", finding.value),
    ...fact("Setting", finding.enable, true),
    ...fact("Package", finding.package),
    ...fact("Since", finding.since && `${sentence(finding.since)} Newer than the source that was read.`),
    ...conflictFacts(finding.conflicts, controls),
  ];
}

export function riskFacts(risk: RiskyDefault, controls: readonly Named[]): Fact[] {
  return [
    ...fact("When", risk.when && sentence(risk.when)),
    ...fact("Fix", risk.fix, true),
    ...conflictFacts(risk.conflicts, controls),
  ];
}

/** What an assessment covers and what it rests on. What is unknown is said to be. */
export function basisFacts(assessment: Assessment): Fact[] {
  const { version, commit, sourceDate, earlierCommit, earlierVersion, assessed, dimensions } = assessment;
  const suggested = dimensions.filter(({ basis }) => basis === "suggested").length;
  const source = commit
    ? `commit \`${commit.slice(0, 12)}\`${sourceDate ? ` of ${formatDate(sourceDate)}` : ""}`
    : "commit unknown";
  const method = [
    assessment.assessor,
    suggested > 0 && `${count(suggested, "rating")} suggested by ByDefault's mapper from the text, and not reviewed.`,
  ];
  return [
    ...fact("Version", version || commit ? `${version ?? "Unknown"}, ${source}` : "Unknown, as is the commit"),
    ...fact(
      "Assessed",
      assessed
        ? `${formatDate(assessed)}; out of date after ${formatDate(currentUntil(assessed))}`
        : "Date unknown, so it may be out of date",
    ),
    ...fact("Scope", assessment.configuration),
    ...fact("Method", method.filter(Boolean).join(" ") || "Not stated"),
    ...fact("Evidence", describeCoverage(assessment)),
    ...fact(
      "Source read",
      earlierCommit &&
        `${earlierVersion ? `${sentence(earlierVersion).slice(0, -1)}, commit` : "Commit"} \`${earlierCommit.slice(0, 12)}\`, which is older than the assessed version`,
    ),
    ...fact("Credit", assessment.credit),
  ];
}
