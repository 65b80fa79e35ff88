/** An assessment laid out to be filled in: every control has a finding, and comments say how to rate it. */
import { gradeLabel, gradeOf } from "../model/rating";
import type { AssessedDimension, Assessment, Control, Finding, Rubric } from "../model/schema";

const BLANK_KEYS: Partial<Record<keyof Assessment, string>> = {
  repository: "https://github.com/OWNER/NAME",
  language: "Python, TypeScript or another",
  licence: "the framework's, such as MIT",
  package: "pkg:pypi/NAME or pkg:npm/NAME",
  version: "the release that you read",
  released: "the day it was published, as YYYY-MM-DD",
  sources: "for links, indented lines such as pkg:pypi/NAME@1.2.3: https://github.com/OWNER/NAME/tree/v1.2.3/src",
  assessed: "the day you read it",
  configuration: "the agent that you rate, and the companion packages that you read",
  assessor: "who rated it, and how",
};

const FORMS = [
  "Open with two or three sentences for someone about to deploy it, and give each dimension a paragraph.",
  "Change a control's not-assessed to default, opt-in, absent or not-applicable. The first two may be (partial).",
  "Leave it where you do not know. Under the heading, write a note and then the fields that apply:",
  "",
  "- Enable: `Agent(max_steps=25)`",
  "- Evidence: example/agent.py:88-90 `max_steps` — the line that sets the default",
  "- Evidence: src/gate.ts:12 `approve` @pkg:npm/example-tools@0.7.0 — in a companion package",
  "- Searched: `max_(cost|tokens)` in example/",
  "",
  "An opt-in needs Enable. Searched supports absent, with a pattern that finds nothing.",
  'What is on unasked and makes matters worse gets a heading such as "### Risky default: endless-loop (high)".',
  "Under it go its effect, then When, Control, Fix and Evidence.",
  "Comments are never rated or published. Delete each when you are done with it.",
];

/** A review's own words may be among the lines, and must not end the comment. */
function comment(lines: readonly string[]): string {
  return `<!--\n${lines.join("\n").replace(/(--!?)>/g, "$1 >")}\n-->`;
}

function introduction({ rulings, risks }: Rubric): string {
  return comment([
    ...FORMS,
    "",
    "Rulings for every control:",
    ...rulings.map((ruling) => `- ${ruling}`),
    "",
    "Risky defaults that have an id already:",
    ...Object.entries(risks).map(([id, title]) => `- ${id}: ${title}`),
  ]);
}

function guidance({ name, key, holds, test, rulings }: Control): string {
  return comment([
    key ? `${name}. A key control: the dimension takes the rating of its weakest one.` : `${name}.`,
    `Holds when: ${holds}`,
    `Test: ${test}`,
    ...rulings.map((ruling) => `Ruling: ${ruling}`),
  ]);
}

/** Whether it has a rating of its own, which gives way once its key controls have findings. */
export function ratedAsAWhole({ basis, rating }: AssessedDimension): boolean {
  return (basis === "stated" || basis === "suggested") && rating !== "not-assessed";
}

function formerRating(dimension: AssessedDimension): string {
  const source = dimension.basis === "stated" ? "The review states" : "The review's text suggests";
  return comment([
    `${source}: ${gradeLabel(gradeOf(dimension)).toLowerCase()}. The key controls below now decide.`,
    ...(dimension.reason ? [`Because: ${dimension.reason}`] : []),
  ]);
}

function unrated(control: string): Finding {
  const blank = { value: null, enable: null, package: null, since: null, observed: null, feature: null };
  return { control, rating: "not-assessed", partial: false, note: "", ...blank, conflicts: [], evidence: [] };
}

/** For `writeAssessment`. The text, findings and comments that it has already are kept. */
export function asWorksheet(assessment: Assessment, rubric: Rubric): Assessment {
  const comments = { ...assessment.comments };
  const add = (under: string, text: string): void => {
    if (!comments[under]?.includes(text)) comments[under] = [comments[under] ?? [], text].flat().join("\n\n");
  };
  add("top", introduction(rubric));
  const dimensions = assessment.dimensions.map((assessed): AssessedDimension => {
    if (ratedAsAWhole(assessed)) add(assessed.id, formerRating(assessed));
    const controls = rubric.dimensions.find(({ id }) => id === assessed.id)?.controls ?? [];
    const findings = controls.map((control) => {
      const finding = assessed.findings.find((found) => found.control === control.id) ?? unrated(control.id);
      if (finding.rating === "not-assessed") add(`finding:${control.id}`, guidance(control));
      return finding;
    });
    return { ...assessed, basis: "findings", findings };
  });
  const blanks = Object.entries(BLANK_KEYS).flatMap(([key, hint]) =>
    assessment[key as keyof Assessment] ? [] : `${key}: # ${hint}`,
  );
  return { ...assessment, dimensions, comments, otherKeys: [...blanks, assessment.otherKeys ?? []].flat().join("\n") };
}
