import { expect, test } from "vitest";
import { rated, rubric } from "../../testing/assessments";
import { historyWith } from "../../testing/records";
import { packHistory, unpackHistory } from "../model/packed-history";
import { askedVersion } from "./asked-version";
import { answerAt, newestUnread, versionsOf, versionView } from "./at-version";
import { changesOf } from "./changes";
import { steadyFacts, stretchesOf } from "./stretches";
import { upgradeOf } from "./upgrade";

const capped = (calls) => ["holds", `It stopped after ${calls}.`, `${calls} calls`];
const seen = (typed, cap, logs, more = {}) => ({
  seen: { "typed-arguments": typed, "step-cap": cap, "clean-logs": logs, redaction: "fails", ...more },
});
const history = historyWith(
  {
    "1.0.0": { released: "2026-01-05", ...seen(["fails", "A string got in."], capped(10), "holds", { undo: "fails" }) },
    "1.1.0": { released: "2026-02-05", notTried: "It could not be installed." },
    "1.2.0": { released: "2026-03-05", ...seen("holds", capped(10), "not-tried") },
    "1.2.1": { released: "2026-03-06", seen: { "step-cap": capped(99) } },
    "1.4.0": { released: "2026-05-05", ...seen("holds", capped(99), "fails", { undo: "not-tried" }) },
    "1.5.0": { released: "2026-06-05", ...seen("fails", capped(99), "fails") },
  },
  { assessed: "1.4.0" },
);
const assessment = { ...rated("k", { "typed-arguments": "default", undo: "default" }), version: "1.4.0" };
const versions = versionsOf(assessment, rubric, history);
const at = (version, control) => answerAt(versions, version).controls.find(({ id }) => id === control);
const opening = (version) =>
  Object.fromEntries(
    upgradeOf(answerAt(versions, version)).groups.map(({ title, entries }) => [title, entries.map((one) => one.title)]),
  );

test.each([
  ["1.0.0", "typed-arguments", "fails", "Did not hold at 1.0.0."],
  ["1.3.0", "typed-arguments", "holds", "Held on both sides of 1.3.0: at 1.2.0 and at 1.4.0."],
  ["1.3.0", "redaction", "fails", "Did not hold on either side of 1.3.0: at 1.2.0 and at 1.4.0."],
  ["1.1.0", "typed-arguments", null, "Not known at 1.1.0. Did not hold at 1.0.0. Held at 1.2.0."],
  ["1.2.0rc1", "typed-arguments", null, "Not known at 1.2.0rc1. Did not hold at 1.0.0. Held at 1.2.0."],
  ["1.2.0", "clean-logs", null, "Not known at 1.2.0. Held at 1.0.0. Did not hold at 1.4.0."],
  ["0.9.0", "step-cap", null, "Not known at 0.9.0. Held (10 calls) at 1.0.0, and not tried before."],
  ["2.0.0", "step-cap", null, "Not known at 2.0.0. Held (99 calls) at 1.5.0, and not tried since."],
  ["1.2.1rc1", "step-cap", "holds", expect.stringContaining("Its value at 1.2.1rc1 is not known.")],
  ["1.2.0", "sandbox", null, "Not known at 1.2.0. No run covers it."],
])("at %s, %s is %s", (version, control, outcome, text) => {
  expect(at(version, control)).toMatchObject({ outcome, text });
});

test("an upgrade's gains and losses are certain only where the runs place the turn after the reader's version", () => {
  expect(opening("1.0.0")).toEqual({
    Gains: ["Preview or undo", "Typed arguments"],
    Loses: ["Clean logs", "Step cap"],
  });
  expect(opening("1.1.0")).toEqual({
    Gains: ["Typed arguments (perhaps)"],
    Loses: ["Clean logs (perhaps)", "Step cap"],
  });
  expect(at("1.0.0", "step-cap").shift.text).toBe(
    "Held (10 calls) at 1.0.0. Held (99 calls) at 1.4.0. It turned at 1.2.1.",
  );
  expect(at("1.0.0", "undo").shift.text).toBe("Did not hold at 1.0.0. By its source, it is a default at 1.4.0.");
});

test("a newer release is compared from the assessed one, and is said to be unread", () => {
  expect(opening("1.5.0")).toEqual({ Safer: [], "Less safe": ["Typed arguments"] });
  expect(newestUnread(versions).version).toBe("1.5.0");
  const failed = historyWith({ "1.4.0": seen("holds", "holds", "holds"), "1.5.0": { notTried: "No." } }, history);
  expect(newestUnread(versionsOf(assessment, rubric, failed))).toBeNull();
});

test.each([
  ["1.0.0", "The lab ran the quickstart agent on 1.0.0 (released 5 Jan 2026)."],
  ["1.1.0", "It could not be installed. The nearest runs are of 1.0.0 and 1.2.0."],
  ["1.3.0b1", "runs only stable releases"],
  ["0.1.0", "It is older than any run: the nearest is of 1.0.0."],
  ["3.0.0", "It is newer than any run: the nearest is of 1.5.0."],
])("the answer for %s says what it rests on", (version, basis) => {
  expect(answerAt(versions, version).basis).toContain(basis);
});

test.each(["1.4.0", null])("without a history nothing is known, and no loss is ruled out (assessed: %s)", (version) => {
  const { answer } = versionView("?v=1.2.0", versionsOf({ ...assessment, version }, rubric));
  expect(answer.controls.filter(({ outcome }) => outcome)).toEqual([]);
  expect(upgradeOf(answer)).toMatchObject({ groups: [], caveat: expect.stringMatching(/^Not known/) });
});

test.each([
  ["v1.6.1", "1.6.1", []],
  [" ==1.6.1 ", "1.6.1", []],
  ["v1.6", "1.6.0", [expect.stringContaining("taken as 1.6.0")]],
  ["", null, []],
  ...["^1.6.1", ">=1.6", "1.x", "1.6.*", "latest", "<b>1</b>"].map((typed) => [
    typed,
    null,
    [expect.stringContaining(`“${typed}” is not an exact version`)],
  ]),
])("v=%s is %s", (typed, version, notices) => {
  expect(askedVersion(`?v=${encodeURIComponent(typed)}`)).toEqual({ version, notices });
});

test("the assessed version, however it is typed, gets the assessment", () => {
  for (const typed of ["1.4.0", "v1.4"]) {
    const { answer, notices } = versionView(`?v=${typed}`, versions);
    expect([answer, notices.at(-1)]).toEqual([null, "1.4.0 is the assessed version."]);
  }
});

test("a strip breaks only where a control turned, and never at a release that was not tried", () => {
  const strip = (control) => stretchesOf(history, control).map(({ turn, versions }) => [turn, ...versions]);
  expect(strip("step-cap")).toEqual([
    [null, "1.0.0", "1.2.0"],
    ["Less safe at 1.2.1", "1.2.1", "1.4.0", "1.5.0"],
  ]);
  expect(strip("clean-logs")).toEqual([
    [null, "1.0.0"],
    ["Less safe after 1.0.0, by 1.4.0", "1.4.0", "1.5.0"],
  ]);
  expect(steadyFacts(history, "redaction")[0].text).toBe("Did not hold in the 4 releases tried, 1.0.0 to 1.5.0.");
  expect([...steadyFacts(history, "step-cap"), ...steadyFacts(history, "sandbox")]).toEqual([]);
});

test("packing keeps every change, and what was seen where it is not what the assessed release did", () => {
  const brief = (one) =>
    changesOf(one).map(({ control, direction, exact, from, to }) =>
      [control, direction, exact, from.release.version, to.release.version].join(),
    );
  expect(brief(unpackHistory(JSON.parse(JSON.stringify(packHistory(history)))))).toEqual(brief(history));
  expect([at("1.0.0", "typed-arguments").saw, at("1.0.0", "redaction").saw]).toEqual(["A string got in.", ""]);
});
