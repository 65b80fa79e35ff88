import { expect, test } from "vitest";
import { attempt } from "../../testing/assessments";
import { EXAMPLE } from "./example";

test("the example reads cleanly, and leaves one rating to settle", () => {
  const { assessment, warnings } = attempt(EXAMPLE, "");
  expect(warnings).toEqual([]);
  expect(assessment.dimensions.map(({ rating }) => rating).join(" ")).toBe(
    "absent opt-in default opt-in absent not-assessed absent default opt-in default",
  );
});
