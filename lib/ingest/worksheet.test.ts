import { expect, test } from "vitest";
import { attempt, PROSE, prose, read, rubric } from "../../testing/assessments";
import { findFinding, findingsOf } from "../model/assessment";
import { controlsOf } from "../model/rubric";
import { blankAssessment } from "./resolve";
import { asWorksheet } from "./worksheet";
import { writeAssessment } from "./write";

const sheetFor = (assessment) => writeAssessment(asWorksheet(assessment, rubric), rubric);
const blank = sheetFor(blankAssessment({ name: "Kestrel", slug: "kestrel" }, rubric));

test("every control is not assessed, and its guidance is a comment and nothing else", () => {
  const { assessment, warnings } = attempt(blank);
  expect(warnings).toEqual([]);
  expect(assessment).toMatchObject({ summary: "", unmapped: [], riskyDefaults: [], package: null });
  for (const { id, holds, test, rulings } of controlsOf(rubric.dimensions)) {
    expect(findFinding(assessment, id)).toMatchObject({ rating: "not-assessed", note: "", evidence: [] });
    for (const words of [holds, test, ...rulings]) expect(assessment.comments[`finding:${id}`]).toContain(words);
  }
  for (const ruling of rubric.rulings) expect(assessment.comments.top).toContain(ruling);
});

test("it can be filled in with the hints left standing", () => {
  const filled = blank.replace("version:", "version: 1.10").replace("step-cap: not-assessed", "step-cap: absent");
  expect(read(filled).version).toBe("1.10");
  expect(read(filled).dimensions[9].rating).toBe("absent");
});

test("a review keeps its text, and its suggestions become comments", () => {
  const { assessment, warnings } = attempt(sheetFor(read(prose())));
  expect(warnings).toEqual([]);
  for (const dimension of assessment.dimensions)
    expect(dimension).toMatchObject({ rating: "not-assessed", text: PROSE[dimension.id] });
  expect(assessment.comments.limits).toContain("suggests: default");
});

test("findings, details and comments that are there already are kept, and a second pass adds nothing", () => {
  const review = "## Audit: opt-in\n\n## Limits\n\n### step-cap: absent\n\n<!-- ask -->\n\nIt runs on.";
  const sheet = sheetFor(read(`---\nversion: 2.0\ntags: [a]\n---\n${review}`));
  const assessment = read(sheet);
  expect(assessment).toMatchObject({
    version: "2.0",
    otherKeys: "tags: [a]",
    comments: { "finding:step-cap": "<!-- ask -->", audit: expect.stringContaining("states: opt-in") },
  });
  expect(findingsOf(assessment).filter(({ rating }) => rating !== "not-assessed")).toMatchObject([
    { control: "step-cap", note: "It runs on." },
  ]);
  expect(sheetFor(assessment)).toBe(sheet);
});

test("a review's words cannot end a comment", () => {
  const review = read(prose());
  review.dimensions[9].reason = "Plan --> act, ten times.";
  expect(read(sheetFor(review)).dimensions[9].text).toBe(PROSE.limits);
});
