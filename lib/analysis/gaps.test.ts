import { expect, test } from "vitest";
import { outline, prose, rated, read, summarise } from "../../testing/assessments";
import { CONTROLS } from "../../testing/catalog";
import { GRADES } from "../model/rating";
import { queryString } from "../model/routes";
import { comparisonRows, comparisonView, describeCounted } from "./comparison";
import {
  asShipped,
  cellsQuery,
  describeScope,
  dimensionGaps,
  frameworkGap,
  gapsView,
  LEVELS,
  switchedOn,
  unprovided,
} from "./gaps";
import { cellOf } from "./rating-index";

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

test("without a choice the whole catalogue is counted, however large, and the scope says which", () => {
  const many = Array.from({ length: 60 }, (_, index) => ({ ...all[0], slug: `f${index}`, name: `F${index}` }));
  expect(gapsView("", many)).toMatchObject({ frameworks: many, notices: [] });
  expect(describeScope(many, 60, "controls")).toBe("Counting the controls of all 60 frameworks.");
  expect(describeScope(gapsView("?f=f59,f2", many).frameworks, 60, "dimensions")).toBe(
    "Counting the dimension ratings of 2 of 60 frameworks: F59 and F2.",
  );
});

test.each(LEVELS)("every part of every bar of %s leads to the cells that it counted, and no other row", (level) => {
  const mixed = [...all, ...summarise(read(prose()), rated("c", { "step-cap": "opt-in (partial)" }))];
  const bars = [
    ...mixed.map((framework) => [[framework], null, frameworkGap(framework, outline, level)]),
    ...dimensionGaps(mixed, outline, level).map(({ dimension, counts }) => [mixed, dimension.id, counts]),
  ];
  for (const [frameworks, dim, counts] of bars) {
    for (const grade of GRADES) {
      const view = comparisonView(queryString(cellsQuery(frameworks, dim, level, grade)), mixed, outline);
      const groups = comparisonRows(view, outline, []);
      const rows = groups.flatMap(({ dimension, controls }) => (controls.length ? controls : [dimension]));
      const found = rows.map(({ id }) => view.frameworks.filter((one) => cellOf(one, id).grade === grade).length);
      expect(found).not.toContain(0);
      expect(found.reduce((sum, amount) => sum + amount, 0)).toBe(counts[grade]);
      expect(describeCounted(view, outline, groups)[0]).toMatch(new RegExp(`^${counts[grade]} matching`));
    }
  }
});
