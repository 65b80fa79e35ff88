/** An assessment as the structured markdown that reads back as the same assessment. */
import { stringify } from "yaml";
import { paragraphsOf } from "../model/assessment";
import { FORMAT_VERSION } from "../model/limits";
import type { Rated } from "../model/rating";
import type { AssessedDimension, Assessment, Dimension, Finding, RiskyDefault, Rubric } from "../model/schema";
import { DETAIL_KEYS } from "./details";
import { defaultOrigin, writeEvidence, type Origin } from "./evidence";
import { parseField } from "./fields";
import { OTHER_NOTES, SUPPORTING_NOTES } from "./headings";
import { suggestionFor } from "./resolve";

const LOOKS_LIKE_STRUCTURE = /^(?:[#>\\]|(?:[-*+•◦▪‣·–]|\d+[.)]|\(\d+\))(?:\s|$)|[-=_* ]+$|```|~~~)/;

function paragraph(text: string): string {
  return !text.includes("\n") && (LOOKS_LIKE_STRUCTURE.test(text) || parseField(text)) ? `\\${text}` : text;
}

function prose(text: string): string[] {
  return paragraphsOf(text).map(paragraph);
}

function list(items: readonly (string | null | undefined | false)[]): string {
  return items
    .filter(Boolean)
    .map((item) => `- ${item}`)
    .join("\n");
}

function ratingWords({ rating, partial }: Rated): string {
  return partial ? `${rating} (partial)` : rating;
}

function qualifiers({ feature, conflicts, evidence }: Finding | RiskyDefault, origin: Origin): (string | null)[] {
  return [
    feature && `Feature: ${feature}`,
    ...conflicts.map(({ control, why }) => `Conflicts: ${control}${why && `: ${why}`}`),
    ...evidence.map((piece) => writeEvidence(piece, origin.commit, origin.release)),
  ];
}

function writeFinding(finding: Finding, origin: Origin): string[] {
  const { value, enable, since } = finding;
  const fields = [
    value && `Value: ${value}`,
    enable && `Enable: ${enable}`,
    finding.package && `Package: ${finding.package}`,
    since && `Since: ${since}`,
  ];
  return [
    `### ${finding.control}: ${ratingWords(finding)}`,
    ...prose(finding.note),
    list([...fields, ...qualifiers(finding, origin)]),
  ];
}

function writeRiskyDefault(risk: RiskyDefault, origin: Origin): string[] {
  const fields = [
    risk.when && `When: ${risk.when}`,
    risk.control && `Control: ${risk.control}`,
    risk.fix && `Fix: ${risk.fix}`,
    risk.test && `Test: ${risk.test}`,
  ];
  return [
    `### Risky default: ${risk.id} (${risk.severity})`,
    ...prose(risk.effect),
    list([...fields, ...qualifiers(risk, origin)]),
  ];
}

function heading(assessed: AssessedDimension, dimension: Dimension): string {
  const label = assessed.label ?? dimension.name;
  if (assessed.basis === "stated") return `## ${label}: ${ratingWords(assessed)}`;
  return assessed.basis === "suggested" ? `## ${label}: ${ratingWords(assessed)} (suggested)` : `## ${label}`;
}

/** A suggestion's grounds are written down only where reading the text again would not give them. */
function grounds({ id, basis, rating, text, confident, reason }: AssessedDimension): (string | false)[] {
  if (basis !== "suggested") return [];
  const suggestion = suggestionFor(id, paragraphsOf(text));
  const again = suggestion?.rating === rating ? suggestion : { confident: false, reason: "" };
  return [
    Boolean(reason) && reason !== again.reason && `Suggested because: ${reason}`,
    confident !== again.confident && `Confident: ${confident ? "yes" : "no"}`,
  ];
}

export function writeAssessment(assessment: Assessment, rubric: Rubric): string {
  const origin = defaultOrigin(assessment);
  const details = Object.entries(DETAIL_KEYS).flatMap(([key, [field]]) =>
    assessment[field] ? [[key, assessment[field]]] : [],
  );
  const yaml = stringify(
    { format: String(FORMAT_VERSION), ...Object.fromEntries(details), sources: assessment.sources ?? undefined },
    { schema: "failsafe", lineWidth: 0 },
  );
  const sections = rubric.dimensions.flatMap((dimension) =>
    assessment.dimensions
      .filter(({ id }) => id === dimension.id)
      .flatMap((assessed) => [
        heading(assessed, dimension),
        ...prose(assessed.text),
        list([
          ...grounds(assessed),
          ...assessed.evidence.map((piece) => writeEvidence(piece, origin.commit, origin.release)),
        ]),
        ...assessed.findings.flatMap((finding) => writeFinding(finding, origin)),
        ...assessment.riskyDefaults
          .filter((risk) => risk.dimension === dimension.id)
          .flatMap((risk) => writeRiskyDefault(risk, origin)),
        ...(assessed.notes.length ? [`### ${SUPPORTING_NOTES}`, ...assessed.notes.map(paragraph)] : []),
      ]),
  );
  // A summary that is only the name would be taken for the title.
  const summary = prose(assessment.summary).map((text, index) =>
    index === 0 && text.replaceAll("**", "") === assessment.name ? `\\${text}` : text,
  );
  const other = assessment.unmapped.length ? [`## ${OTHER_NOTES}`, ...assessment.unmapped.map(paragraph)] : [];
  return `${[`---\n${yaml}---`, ...summary, ...sections, ...other].filter(Boolean).join("\n\n")}\n`;
}
