import { expect, test } from "vitest";
import { outline, prose, rated, read, risk, summarise } from "../../testing/assessments";
import { idsOf } from "../model/rubric";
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

const known = { "step-cap": "absent", "clean-stop": "absent" };
const from = rated(
  "a",
  known,
  risk("old", "high", "Control: step-cap") +
    risk("both", "high", "Control: clean-stop") +
    risk("unsure", "high", "Control: undo"),
);
const to = rated("b", known, risk("new", "high", "Control: step-cap") + risk("both", "medium", "Control: clean-stop"));

test("a risky default is left behind only where the other side's control is assessed", () => {
  const [before, after] = summarise(from, to);
  const risks = switchRisks(from, to, { from: before, to: after });
  const ids = Object.fromEntries(
    Object.entries(risks).map(([change, list]) => [change, list.map(({ risk }) => risk.id)]),
  );
  expect(ids).toEqual({ met: ["new"], left: ["old"], kept: ["both"], unknown: ["unsure"] });
});

test("against prose, dimensions are compared", () => {
  const [before, after] = summarise(from, read(prose()));
  expect(idsOf(switchRows(before, after, outline).gained)).toEqual(["limits"]);
});
