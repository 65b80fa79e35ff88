import { expect, test } from "vitest";
import { read } from "../../testing/assessments";
import { describeBasis } from "../model/assessment";
import { basisFacts } from "../model/facts";
import { describeUnsettled, reviewFirst } from "./review";

const SILENT = "Each shell command has a 60-second timeout, and there is no cost budget.";
const assessment = read(`# Kestrel\n\nEach call waits for a person to approve it.\n\n${SILENT}`);

test("prose that states no rating is kept, and its page says why it has none", () => {
  const limits = assessment.dimensions[9];
  expect(limits).toMatchObject({ rating: "not-assessed", basis: "suggested", text: SILENT });
  expect(describeBasis(limits)).toMatch(/^The mapper found no plain statement .* Nearest sentence: “Each shell .*”$/);
  expect(JSON.stringify(basisFacts(assessment))).toMatch(/1 rating suggested .* 1 dimension not assessed/);
});

test("what is left to settle is listed apart from the ratings to review", () => {
  expect(reviewFirst(assessment).map(({ id }) => id)).toEqual(["approval"]);
  expect(describeUnsettled(assessment)).toEqual([
    expect.stringContaining('"## limits: RATING"'),
    `  limits — nearest sentence: "${SILENT}"`,
  ]);
  expect(describeUnsettled(read("# Kestrel\n\n## limits: absent"))).toEqual([]);
});
