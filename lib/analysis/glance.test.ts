import { expect, test } from "vitest";
import { prose, rated, read, risk, rubric } from "../../testing/assessments";
import { controlsOf, idsOf } from "../model/rubric";
import { gapOf, worstRisks } from "./glance";

test("the gap keeps partial and unknown apart from what holds and what is absent", () => {
  const findings = {
    "step-cap": "default",
    undo: "absent",
    sandbox: "opt-in",
    redaction: "opt-in (partial)",
  };
  const { parts, figures, total, caveat } = gapOf(rated("k", findings), rubric);
  expect(total).toBe(controlsOf(rubric.dimensions).length);
  expect(parts.map(({ grade }) => grade)).toEqual(["default", "opt-in", "opt-in-partial", "absent", "not-assessed"]);
  expect(figures.map(({ full, partly }) => `${full}+${partly}`)).toEqual(["1+0", "2+1", "1+0", `${total - 4}+0`]);
  expect(caveat).toBeNull();
});

test("prose is counted by dimension, and said to be suggested", () => {
  expect(gapOf(read(prose()), rubric)).toMatchObject({
    title: "The gap, over 10 dimensions",
    caveat: expect.stringContaining("suggested"),
  });
});

test("the worst risks are the high ones, and first those that need no feature", () => {
  const worst = (...risks) => {
    const assessment = rated("k", {}, risks.map(([id, severity]) => risk(id, severity)).join(""));
    for (const own of assessment.riskyDefaults) own.feature = own.id === "shell" ? "shell" : null;
    return idsOf(worstRisks(assessment));
  };
  expect(worst(["m", "medium"], ["shell", "high"], ["h", "high"])).toEqual(["h", "shell"]);
  expect(worst(...["a", "b", "c", "d"].map((id) => [id, "medium"]))).toEqual(["a", "b", "c"]);
});
