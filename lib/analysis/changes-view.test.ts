import { describe, expect, test } from "vitest";
import { rated, rubric } from "../../testing/assessments";
import { historyWith } from "../../testing/records";
import { controlsOf } from "../model/rubric";
import { runsOf } from "./change-coverage";
import { caveatsOf, changeAnchor, listChanges, whenItTurned } from "./change-list";
import { changesView } from "./changes-view";
import { ratingIndex, summariesOf } from "./rating-index";

const store = (value) => ["holds", "It was kept.", value];
const probes = (cap, logs, record = "On disk") => ({
  "step-cap": cap,
  "clean-logs": logs,
  "durable-record": store(record),
  "path-confinement": "not-tried",
});
const histories = [
  historyWith(
    {
      "0.8.0": { released: "2025-01-01", notTried: "It has no wheel." },
      "0.9.0": { released: "2025-02-01", notTried: "It has no wheel." },
      "1.0.0": { released: "2025-03-01", variant: "plain_v1", seen: probes("fails", "holds") },
      "2.0.3": { released: "2026-01-01", seen: { "step-cap": "holds" } },
      "2.1.0": { released: "2026-03-01", seen: probes("fails", "holds", "In the collector") },
    },
    { slug: "a" },
  ),
  historyWith(
    {
      "1.0.0": { released: "2026-01-15", seen: { "step-cap": "fails", redaction: "fails" } },
      "1.0.1": { released: "2026-02-01", seen: { "step-cap": "holds", redaction: "fails" } },
      "1.1.0": { seen: { "step-cap": "holds", redaction: "holds" } },
    },
    { slug: "b", assessed: "1.0.1" },
  ),
];
const changes = listChanges(histories);
const change = (anchor) => changes.find((each) => changeAnchor(each) === anchor);

const all = summariesOf(
  ratingIndex(
    ["a", "b", "c"].map((slug) => ({ ...rated(slug, {}), name: slug.toUpperCase() })),
    rubric,
  ),
);
const view = (search) =>
  changesView(search, all, controlsOf(rubric.dimensions), { changes, runs: histories.map(runsOf) });

describe("the list", () => {
  test("is newest first, with a release's losses before the rest, and a release without a day last", () => {
    expect(changes.map((each) => `${changeAnchor(each)} ${each.direction} ${whenItTurned(each)}`)).toEqual([
      "a.step-cap.2.1.0 less-safe on 1 Mar 2026",
      "a.durable-record.2.1.0 different by 1 Mar 2026",
      "b.step-cap.1.0.1 safer on 1 Feb 2026",
      "a.step-cap.2.0.3 safer by 1 Jan 2026",
      "b.redaction.1.1.0 safer on an unknown date",
    ]);
  });

  test("says where a gain did not last, where the programs differed, and where a release was not read", () => {
    expect(caveatsOf(change("a.step-cap.2.0.3"))).toEqual([
      "It changed again at 2.1.0.",
      "The two sides ran different programs: a variant stood in, `plain_v1.py` at 1.0.0.",
    ]);
    expect(caveatsOf(change("b.redaction.1.1.0"))).toEqual([expect.stringContaining("run, but not read")]);
    expect(caveatsOf(change("a.step-cap.2.1.0"))).toEqual([]);
    expect(caveatsOf(change("b.step-cap.1.0.1"))).toEqual([]);
  });

  test("says where the lower version is the later release, as with a backport", () => {
    const usual = change("b.step-cap.1.0.1");
    const released = (day) => caveatsOf({ ...usual, from: { ...usual.from, released: day } });
    expect(released("2026-02-02")).toEqual([expect.stringContaining("came out after 1.0.1, on an older line")]);
    expect(released("2026-02-01")).toEqual([]);
    expect(released(null)).toEqual([]);
  });
});

test("the runs leave out what was not tried, and mark a release with only some probes", () => {
  const { observed, compared, notTried } = runsOf(histories[0]);
  expect(observed.map(({ version, partial }) => [version, partial])).toEqual([
    ["1.0.0", false],
    ["2.0.3", true],
    ["2.1.0", false],
  ]);
  expect(compared).toEqual({ "step-cap": [0, 1, 2], "clean-logs": [0, 2], "durable-record": [0, 2] });
  expect(notTried).toEqual([{ versions: ["0.8.0", "0.9.0"], reason: "It has no wheel." }]);
});

describe("the view", () => {
  test.each([
    ["", "5 changes seen across 6 releases of 2 frameworks: 1 less safe, 3 safer and 1 only different."],
    ["?f=b", "2 changes seen across 3 releases of B: 0 less safe and 2 safer."],
    ["?control=clean-logs", "No change was seen across 2 releases of A."],
    ["?f=c", "No two releases were compared, so no change is known."],
    ["?control=path-confinement", "No two releases were compared, so no change is known."],
  ])("under %j answers %j", (search, answer) => {
    expect(view(search).answer).toBe(answer);
  });

  test("names what was asked for and never compared", () => {
    expect(view("").unknown).toEqual(["No two releases of C were compared."]);
    expect(view("?control=clean-logs,step-cap&f=a,b").unknown).toEqual([]);
    expect(view("?control=clean-logs,path-confinement").unknown).toEqual([
      "No two releases of B or C were compared for these controls.",
      expect.stringMatching(/^No two releases were compared for \w/),
    ]);
  });

  test("a direction narrows the list but not the answer, and an unknown value is named", () => {
    const { shown, answer, notices } = view("?direction=safer&control=step-cap,nothing");
    expect(shown.map(changeAnchor)).toEqual(["b.step-cap.1.0.1", "a.step-cap.2.0.3"]);
    expect(answer).toContain("1 less safe and 2 safer");
    expect(notices).toEqual([expect.stringContaining("“nothing”")]);
  });
});
