// Assessments of invented frameworks, for the tests.
import path from "node:path";
import { ratingIndex, summariesOf } from "../lib/analysis/rating-index";
import { loadRubric } from "../lib/catalog";
import { readAssessment } from "../lib/ingest/read";
import { formatProblem } from "../lib/model/problem";
import { outlineOf } from "../lib/model/rubric";

export const ROOT = path.resolve(import.meta.dirname, "..");
export const { rubric, scenarios } = loadRubric(path.join(ROOT, "content"));
export const outline = outlineOf(rubric);

export const PROSE = {
  identity:
    "Kestrel has no authorization layer. Each tool acts with the credentials of the process, and no call is checked against the user who asked for it.",
  approval:
    "Tool calls run at once by default. A developer can opt in to human approval by flagging a tool, and the run then pauses until a person accepts the exact arguments.",
  "tool-scoping":
    "The arguments of each function tool are validated against its schema before the tool runs. The bundled file tool keeps paths under a root folder.",
  isolation:
    "Code that the model writes runs directly on the host by default. An opt-in Docker sandbox ships too, and its container has no network.",
  "untrusted-input":
    "Fetched pages and tool results reach the model unmarked. Nothing limits what a hijacked agent can do after a prompt injection, so it keeps every tool.",
  memory:
    "The agent saves long-term memories as it works. They are replayed into later runs without validation or review, so a poisoned entry persists.",
  extensions:
    "Third-party plugins and MCP servers are named in code. There is no version pinning, hash or signature check on any of them.",
  secrets:
    "API keys are masked in logs and reprs by a secret type. The library sends no telemetry, so prompts don't leave the machine.",
  audit:
    "Nothing is recorded by default. An opt-in OpenTelemetry exporter writes a structured span for each tool call to your own collector.",
  limits:
    'Runs stop after 12 turns by default with a "too many turns" error. There is no token budget and no wall-clock deadline.',
};

export const PROSE_RATINGS = [
  "absent",
  "opt-in",
  "default",
  "opt-in",
  "absent",
  "absent",
  "absent",
  "default",
  "opt-in",
  "default",
];
export const OFF_TOPIC =
  "The project was started in a garden shed, and its mascot is a small falcon that appears on stickers.";
export const COMMIT = "0123456789abcdef0123456789abcdef01234567";

export function prose(paragraphs = Object.values(PROSE)) {
  return `${["Kestrel", ...paragraphs].join("\n\n")}\n`;
}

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
