/** An assessment as the structured markdown that reads back as the same assessment. */
import { stringify } from "yaml";
import { paragraphsOf } from "../model/assessment";
import { INDENT, splitPrefix } from "../model/blocks";
import { fieldsUnder, type Field, type FieldValues, type Owner } from "../model/fields";
import { FORMAT_VERSION } from "../model/limits";
import type { Rated } from "../model/rating";
import type { AssessedDimension, Assessment, Dimension, Rubric } from "../model/schema";
import { DETAIL_KEYS } from "./details";
import { defaultOrigin, writeEvidence, type Origin } from "./evidence";
import { OTHER_NOTES, SUPPORTING_NOTES } from "./headings";
import { ratingLine } from "./lookalikes";
import { toMarkdown } from "./markdown/markup";
import { writeParagraphs } from "./markdown/paragraphs";
import { suggestionFor } from "./resolve";
import { looksLikeField } from "./structured/fields";

/** Words that would be read as a field get their colon escaped. */
function guard(text: string): string {
  return looksLikeField(text) || ratingLine(text) ? text.replace(":", "\\:") : text;
}

function prose(text: string): string {
  return writeParagraphs(paragraphsOf(text), guard);
}

/** What follows the colon. Further paragraphs, lists and code hang from the list item. */
function fieldText(text: string): string {
  const [first = "", ...others] = paragraphsOf(text);
  const inline = !first.includes("\n") && (!others.length || !splitPrefix(first).prefix.length);
  const nested = (inline ? others : [first, ...others]).map((paragraph) => INDENT + paragraph);
  return (inline ? ` ${toMarkdown(first)}` : "") + writeParagraphs(["- x", ...nested], guard).slice("- x".length);
}

function fieldTexts(field: Field, values: Partial<FieldValues>): string[] {
  switch (field.kind) {
    case "text":
    case "id":
      return [values[field.property]].flatMap((text) => (text ? fieldText(text) : []));
    case "flag":
      return values.confident === undefined ? [] : [values.confident ? " yes" : " no"];
    case "conflict":
      return (values.conflicts ?? []).map(({ control, why }) => ` ${control}${why && `: ${toMarkdown(why)}`}`);
    default:
      return [];
  }
}

function fields(owner: Owner, values: Partial<FieldValues>, origin: Origin): string {
  const table = fieldsUnder(owner);
  // Citations and searches are one list, and keep their order in it.
  const evidence = (values.evidence ?? []).flatMap((piece) =>
    table
      .filter(({ kind }) => kind === ("search" in piece ? "search" : "citation"))
      .map(({ key }) => `- ${key}: ${writeEvidence(piece, origin)}`),
  );
  return [
    ...table.flatMap((field) => fieldTexts(field, values).map((text) => `- ${field.key}:${text}`)),
    ...evidence,
  ].join("\n");
}

function ratingWords({ rating, partial }: Rated): string {
  return partial ? `${rating} (partial)` : rating;
}

function heading(assessed: AssessedDimension, dimension: Dimension): string {
  const label = toMarkdown(assessed.label ?? dimension.name);
  if (assessed.basis === "stated") return `## ${label}: ${ratingWords(assessed)}`;
  return assessed.basis === "suggested" ? `## ${label}: ${ratingWords(assessed)} (suggested)` : `## ${label}`;
}

/** A suggestion's grounds are written down only where reading the text again would not give them. */
function grounds({ id, basis, rating, text, confident, reason }: AssessedDimension): Partial<FieldValues> {
  if (basis !== "suggested") return {};
  const suggestion = suggestionFor(id, paragraphsOf(text));
  const again = suggestion?.rating === rating ? suggestion : { confident: false, reason: "" };
  return { ...(reason !== again.reason && { reason }), ...(confident !== again.confident && { confident }) };
}

function frontMatter(assessment: Assessment): string {
  const details = Object.entries(DETAIL_KEYS).flatMap(([key, [field]]) =>
    assessment[field] ? [[key, assessment[field]]] : [],
  );
  const yaml = stringify(
    { format: String(FORMAT_VERSION), ...Object.fromEntries(details), sources: assessment.sources ?? undefined },
    { schema: "failsafe", lineWidth: 0 },
  );
  return `---\n${yaml}${assessment.otherKeys ? `${assessment.otherKeys}\n` : ""}---`;
}

export function writeAssessment(assessment: Assessment, rubric: Rubric): string {
  const { name, summary, unmapped, comments = {} } = assessment;
  const origin = defaultOrigin(assessment);
  const notes = (title: string, paragraphs: readonly string[]): string[] =>
    paragraphs.length ? [title, writeParagraphs(paragraphs, guard)] : [];

  const sections = rubric.dimensions.flatMap((dimension) =>
    assessment.dimensions
      .filter(({ id }) => id === dimension.id)
      .flatMap((assessed) => [
        heading(assessed, dimension),
        comments[dimension.id],
        prose(assessed.text),
        fields("dimension", { ...grounds(assessed), evidence: assessed.evidence }, origin),
        ...assessed.findings.flatMap((finding) => [
          `### ${finding.control}: ${ratingWords(finding)}`,
          comments[`finding:${finding.control}`],
          prose(finding.note),
          fields("finding", finding, origin),
        ]),
        ...assessment.riskyDefaults
          .filter((risk) => risk.dimension === dimension.id)
          .flatMap((risk) => [
            `### Risky default: ${risk.id} (${risk.severity})`,
            comments[`risk:${risk.id}`],
            prose(risk.effect),
            fields("risk", risk, origin),
          ]),
        ...notes(`### ${SUPPORTING_NOTES}`, assessed.notes),
      ]),
  );
  // A summary that opens with just the name would be taken for the title, unless there is one above it.
  const title = paragraphsOf(summary)[0]?.replaceAll("**", "") === name ? `# ${toMarkdown(name)}` : "";
  const parts = [frontMatter(assessment), title, comments.top, prose(summary), ...sections];
  return `${[...parts, ...notes(`## ${OTHER_NOTES}`, unmapped)].filter(Boolean).join("\n\n")}\n`;
}
