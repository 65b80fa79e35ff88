import { expect, test } from "vitest";
import { OFF_TOPIC, PROSE, prose, rated, read } from "../../testing/assessments";
import { applyCorrections } from "./corrections";

const assessment = read(prose([PROSE.limits, OFF_TOPIC]));

test("no corrections change nothing", () => {
  expect(applyCorrections(assessment, { moves: [], ratings: {} })).toEqual(assessment);
});

test("a corrected rating is stated, no longer suggested", () => {
  const limits = applyCorrections(assessment, { moves: [], ratings: { limits: "absent" } }).dimensions[9];
  expect(limits).toMatchObject({ rating: "absent", basis: "stated" });
  expect(limits).not.toHaveProperty("reason");
});

test("a moved paragraph leaves its dimension unassessed, and is rated where it arrives", () => {
  const moves = [
    { text: PROSE.limits, to: null },
    { text: OFF_TOPIC, to: "audit" },
  ];
  const { dimensions, unmapped } = applyCorrections(assessment, { moves, ratings: { limits: "default" } });
  expect(dimensions[9]).toMatchObject({ rating: "not-assessed", basis: "none", text: "" });
  expect(dimensions[8]).toMatchObject({ rating: "not-assessed", basis: "suggested", text: OFF_TOPIC });
  expect(unmapped).toEqual([PROSE.limits]);
});

test("a rating that follows from findings cannot be overridden", () => {
  const corrected = applyCorrections(rated("k", { "step-cap": "absent" }), {
    moves: [],
    ratings: { limits: "default" },
  });
  expect(corrected.dimensions[9].rating).toBe("absent");
});
