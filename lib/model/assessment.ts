import { STALE_AFTER_DAYS } from "./limits";
import { gradeOf, type Grade } from "./rating";
import type { AssessedDimension, Assessment, Details, Finding, RiskyDefault } from "./schema";
import { formatDate } from "./wording";

export function findingsOf(assessment: Assessment): Finding[] {
  return assessment.dimensions.flatMap((dimension) => dimension.findings);
}

export function findFinding(assessment: Assessment | undefined, control: string): Finding | undefined {
  for (const { findings } of assessment?.dimensions ?? []) {
    const found = findings.find((finding) => finding.control === control);
    if (found) return found;
  }
  return undefined;
}

/** A control without a finding is not assessed. */
export function findingGrade(finding: Finding | undefined): Grade {
  return finding ? gradeOf(finding) : "not-assessed";
}

export function dimensionOf(assessment: Assessment, id: string): AssessedDimension {
  const dimension = assessment.dimensions.find((candidate) => candidate.id === id);
  if (!dimension) throw new Error(`${assessment.slug} was read with a rubric that lacks the dimension ${id}`);
  return dimension;
}

export function paragraphsOf(text: string): string[] {
  return text ? text.split("\n\n") : [];
}

export function riskTitle({ id, title }: Pick<RiskyDefault, "id" | "title">): string {
  if (title) return title;
  return id.replaceAll("-", " ").replace(/\b(mcp|api|url|http|tls|pii|sql)\b|^./g, (letters) => letters.toUpperCase());
}

export function worstFirst<T extends Pick<RiskyDefault, "severity">>(risks: readonly T[]): T[] {
  return risks.toSorted((a, b) => Number(b.severity === "high") - Number(a.severity === "high"));
}

/** The version and date that stand by a framework's name. */
export function edition({
  version,
  commit,
  released,
  assessed,
}: Pick<Details, "version" | "commit" | "released" | "assessed">): string[] {
  const dated = released ? `released ${formatDate(released)}` : assessed && `assessed ${formatDate(assessed)}`;
  return [version ?? commit?.slice(0, 7) ?? "Version unknown", dated ?? "undated"];
}

/** Whether a language model did the reading, which an assessment says by how its `assessor` begins. */
export function readByModel({ assessor }: Pick<Details, "assessor">): boolean {
  return /^model-label+ed\b/i.test(assessor ?? "");
}

/** The last day on which an assessment counts as current. */
export function currentUntil(assessed: string): string {
  const date = new Date(assessed);
  date.setUTCDate(date.getUTCDate() + STALE_AFTER_DAYS);
  return date.toISOString().slice(0, 10);
}

export const BASIS_WORDS: Record<AssessedDimension["basis"], string> = {
  findings: "From its key controls",
  stated: "Stated by the assessor",
  suggested: "Suggested from the text, not reviewed",
  none: "The assessment does not cover this",
};

/** What an assessment says of a control, or of a dimension. */
export function noteOn(assessment: Assessment | undefined, id: string): string {
  return (
    findFinding(assessment, id)?.note ?? assessment?.dimensions.find((dimension) => dimension.id === id)?.text ?? ""
  );
}

/** The mapper read the dimension's text and suggests no rating. Its `reason` is then only the nearest sentence. */
export function isUnsettled({ basis, rating }: Pick<AssessedDimension, "basis" | "rating">): boolean {
  return basis === "suggested" && rating === "not-assessed";
}

export const UNSETTLED_WORDS =
  "The mapper found no plain statement of a rating in the text, so a person must settle it";

export function describeBasis(dimension: AssessedDimension): string {
  const { basis, confident, reason } = dimension;
  const quote = (lead: string): string => (reason ? ` ${lead}: “${reason}”` : "");
  if (isUnsettled(dimension)) return `${UNSETTLED_WORDS}.${quote("Nearest sentence")}`;
  const confidence = basis === "suggested" ? `; ${confident ? "confident" : "not confident"}` : "";
  return `${BASIS_WORDS[basis]}${confidence}.${quote("Decided by")}`;
}
