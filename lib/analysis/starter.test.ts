import { expect, test } from "vitest";
import { rated, rubric } from "../../testing/assessments";
import { CONTROLS } from "../../testing/catalog";
import { findFinding } from "../model/assessment";
import { describeStarter, starterResult } from "./starter";

function resultOf(rating, observed) {
  const assessment = rated("k", { "step-cap": rating });
  findFinding(assessment, "step-cap").observed = observed;
  return starterResult(assessment, rubric);
}

test.each([
  ["default", { plain: "holds", hardened: "holds" }, "held"],
  ["default", { plain: "holds", hardened: "not-tried" }, ""],
  ["default", null, ""],
  ["default (partial)", { plain: "holds", hardened: "holds" }, "held build"],
  ["default (partial)\n- Enable: `rest`", { plain: "partly", hardened: "holds" }, "held"],
  ["default (partial)\n- Enable: `rest`", { plain: "partly", hardened: "partly" }, "partly build"],
  ["default (partial)\n- Enable: `rest`", { plain: "holds", hardened: "holds" }, "held untried"],
  ["opt-in", { plain: "fails", hardened: "holds" }, "held"],
  ["opt-in", { plain: "fails", hardened: "holds", variant: "other.py" }, "variant"],
  ["opt-in", { plain: "fails", hardened: "not-tried" }, "untried"],
  ["opt-in", null, "untried"],
  ["opt-in (partial)", null, "untried build"],
  ["absent", null, "build"],
  ["not-applicable", { plain: "not-tried", hardened: "not-tried" }, ""],
  ["not-assessed", null, "unknown"],
  ["not-assessed", { plain: "fails", hardened: "fails" }, "build"],
])("%j with %j is listed under: %s", (rating, observed, expected) => {
  const groups = Object.entries(resultOf(rating, observed).groups);
  const listed = groups.filter(([, rows]) => rows.some(({ control }) => control.id === "step-cap"));
  expect(listed.map(([group]) => group).join(" ")).toBe(expected);
});

test("the answer does not credit the program with what a variant held, and counts what is unknown", () => {
  expect(describeStarter(resultOf("opt-in", { plain: "fails", hardened: "holds", variant: "other.py" }))).toBe(
    `Of the 1 control that the lab tried, 0 held in this program and 1 only in a variant, against 0 as shipped. Across the whole rubric, you are left with ${CONTROLS - 1} controls that nobody has assessed.`,
  );
});
