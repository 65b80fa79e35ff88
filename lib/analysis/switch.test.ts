import { expect, test } from "vitest";
import { outline, prose, rated, read, risk, summarise } from "../../testing/assessments";
import { switchTable } from "../export/results";
import { idsOf } from "../model/rubric";
import { fitView } from "./fit";
import { changeOf, switchRisks, switchRows } from "./switch";

test.each([
  ["absent", "opt-in-partial", "gained"],
  ["opt-in-partial", "opt-in", "gained"],
  ["opt-in", "default-partial", "gained"],
  ["default", "default-partial", "lost"],
  ["absent", "absent", "unchanged"],
  ["not-assessed", "default", "unknown"],
  ["default", "not-assessed", "unknown"],
  ["not-assessed", "not-assessed", "unknown"],
  ["not-applicable", "absent", "one-sided"],
])("from %s to %s is %s", (from, to, change) => expect(changeOf(from, to)).toBe(change));

const from = rated(
  "a",
  { "step-cap": "absent", "clean-stop": "absent", "clean-logs": "absent" },
  risk("old", "high", "Control: step-cap") +
    risk("both", "high", "Control: clean-stop") +
    risk("growing", "medium") +
    risk("lingering", "medium", "Control: clean-logs") +
    risk("unsure", "high", "Control: undo"),
);
const to = rated(
  "b",
  { "step-cap": "default", "clean-stop": "absent", "clean-logs": "default (partial)" },
  risk("new", "high", "Control: step-cap") + risk("both", "medium", "Control: clean-stop") + risk("growing", "high"),
);
const sides = summarise(from, to);
const risks = switchRisks(from, to, { from: sides[0], to: sides[1] });

test("a risky default is left behind only where the destination's safeguard holds, and one that grows is told apart", () => {
  const ids = Object.fromEntries(
    Object.entries(risks).map(([change, list]) => [change, list.map(({ risk }) => risk.id)]),
  );
  expect(ids).toEqual({
    met: ["new"],
    worse: ["growing"],
    left: ["old"],
    kept: ["both"],
    unknown: ["unsure", "lingering"],
  });
});

test("an export carries each warning, and the other side's note", () => {
  const { header, rows } = switchTable(sides, switchRows(...sides, outline), risks, [from, to]);
  const row = (name) =>
    Object.fromEntries(rows.find((cells) => cells[1] === name).map((cell, at) => [header[at], cell]));
  expect(row("Lingering")).toMatchObject({
    "Note after": "Note on b.",
    Warning: expect.stringContaining("may remain"),
  });
  expect(row("Old").Warning).toContain("b was not checked in the source");
});

test("losing the feature of a must-have is a loss", () => {
  const pair = summarise(
    rated("a", { "path-confinement": "opt-in" }),
    rated("b", { "path-confinement": "not-applicable" }),
  );
  const { needs } = fitView("?need=path-confinement", [], outline, []);
  expect(idsOf(switchRows(...pair, outline)["one-sided"])).toEqual(["path-confinement"]);
  expect(switchRows(...pair, outline, needs).lost).toMatchObject([{ id: "path-confinement", mustHave: true }]);
});

test("against prose, dimensions are compared", () => {
  const [before, after] = summarise(from, read(prose()));
  expect(idsOf(switchRows(before, after, outline).gained)).toEqual(["limits"]);
});
