import { expect, test } from "vitest";
import { outline, prose, rated, read, summarise } from "../../testing/assessments";
import { CONTROLS } from "../../testing/catalog";
import { asShipped, dimensionGaps, frameworkGap, gapsView, switchedOn, unprovided } from "./gaps";

const all = summarise(
  rated("a", {
    "step-cap": "default",
    "clean-stop": "default (partial)",
    sandbox: "opt-in",
    undo: "absent",
    redaction: "not-applicable",
  }),
  rated("b", { "step-cap": "absent", "clean-stop": "absent" }),
);

test("partial and unknown are counted apart", () => {
  const counts = frameworkGap(all[0], outline, "controls");
  expect(asShipped(counts)).toEqual({ full: 1, partly: 1 });
  expect(switchedOn(counts)).toEqual({ full: 2, partly: 1 });
  expect(counts).toMatchObject({ absent: 1, "not-applicable": 1, "not-assessed": CONTROLS - 5 });
});

test("dimensions are ordered by the absent share of what is known", () => {
  expect(
    dimensionGaps(all, outline, "controls")
      .slice(0, 3)
      .map(({ dimension }) => dimension.id),
  ).toEqual(["approval", "limits", "isolation"]);
});

test("a control that nobody rated is not a gap", () => {
  const { missing, partly } = unprovided(all, outline);
  expect(missing).toMatchObject([{ control: { id: "undo" }, counts: { absent: 1, "not-assessed": 1 } }]);
  expect(partly).toMatchObject([{ control: { id: "clean-stop" } }]);
});

test("prose alone is counted by dimension", () => {
  const kestrel = summarise(read(prose()));
  expect(gapsView("", kestrel).level).toBe("dimensions");
  expect(frameworkGap(kestrel[0], outline, "dimensions")).toMatchObject({ default: 3, "opt-in": 3, absent: 4 });
});
