// Assessments of invented frameworks, for the tests.
import path from "node:path";
import { ratingIndex, summariesOf } from "../lib/analysis/rating-index";
import { loadRubric } from "../lib/catalog";
import { readAssessment } from "../lib/ingest/read";
import { formatProblem } from "../lib/model/problem";
import { outlineOf } from "../lib/model/rubric";
import { COMMIT, ROOT } from "./samples";

export * from "./samples";
export const { rubric, scenarios } = loadRubric(path.join(ROOT, "content"));
export const outline = outlineOf(rubric);

export function attempt(content, file = "kestrel.md") {
  return readAssessment(file, typeof content === "string" ? new TextEncoder().encode(content) : content, rubric);
}

export function read(content, file?) {
  const { assessment, problems } = attempt(content, file);
  if (!assessment) throw new Error(problems.map(formatProblem).join("\n"));
  return assessment;
}

export function problemsIn(content, file?) {
  return attempt(content, file).problems.map(formatProblem);
}

export function warningsIn(content, file?) {
  return attempt(content, file).warnings.map(formatProblem);
}

/** `findings` maps a control to its rating, then any further lines. Risky defaults go in `more`, under Limits. */
export function rated(slug, findings, more = "") {
  const sections = rubric.dimensions.map(({ name, controls }) => {
    const entries = controls
      .filter(({ id }) => findings[id])
      .map(({ id }) => {
        const [rating, ...lines] = findings[id].split("\n");
        const enable = rating.startsWith("opt-in") ? [`- Enable: \`turn_on("${id}")\``] : [];
        return [`### ${id}: ${rating}`, "", `Note on ${slug}.`, "", ...enable, ...lines, ""].join("\n");
      });
    return [`## ${name}\n`, ...entries].join("\n");
  });
  const details = `name: ${slug}\nversion: 1.10\ncommit: ${COMMIT}\nassessed: 2026-10-03\nrepository: https://example.org/${slug}`;
  return read(`---\n${details}\n---\n${sections.join("\n")}\n${more}`, `${slug}.md`);
}

export function risk(id, severity, ...fields) {
  return `### Risky default: ${id} (${severity})\n\nEffect of ${id}.\n\n${fields.map((field) => `- ${field}\n`).join("")}\n`;
}

export function summarise(...assessments) {
  return summariesOf(ratingIndex(assessments, rubric));
}
