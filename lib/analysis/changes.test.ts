import { describe, expect, test } from "vitest";
import { historyWith } from "../../testing/records";
import { changesOf, describeSeen, directionOf, repeatCommand, whereItTurned } from "./changes";

const seen = (side) => {
  const [outcome, value = null] = [side].flat();
  return { outcome, value };
};

describe("the direction of a change", () => {
  test.each([
    ["fails", "partly", "safer"],
    ["partly", "holds", "safer"],
    [["holds", "50 calls"], ["holds", "25 calls"], "safer"],
    [["holds", "2 calls"], ["holds", "1 call"], "safer"],
    [["holds", "1,000 calls"], ["holds", "999 calls"], "safer"],
    [["partly", "5 calls"], ["holds", "50 calls"], "safer"],
    ["fails", ["holds", "100 calls"], "safer"],
  ])("from %j to %j is %s, and the way back less safe", (from, to, direction) => {
    expect(directionOf(seen(from), seen(to))).toBe(direction);
    expect(directionOf(seen(to), seen(from))).toBe("less-safe");
  });

  test.each([
    ["On disk", "In the collector"],
    [null, "After approval"],
    ["30 s", "30 calls"],
    ["500 ms", "2 m"],
    [null, "25 calls"],
  ])("%j against %j has none", (from, to) => {
    expect(directionOf(seen(["holds", from]), seen(["holds", to]))).toBe("different");
  });

  test("the same observation, or one that was not tried, is no change", () => {
    expect(directionOf(seen(["holds", "5 calls"]), seen(["holds", "5 calls"]))).toBeNull();
    expect(directionOf(seen("not-tried"), seen("holds"))).toBeNull();
    expect(directionOf(seen("holds"), seen("not-tried"))).toBeNull();
  });
});

test("a history's changes come in the order of its versions, and are exact only between neighbours", () => {
  const history = historyWith({
    "1.0.0": { released: "2026-01-01", seen: { "step-cap": "holds", redaction: "fails", "clean-logs": "holds" } },
    "1.0.1": { released: "2026-01-02", seen: { redaction: "holds", "clean-logs": "not-tried" } },
    "1.1.0": { released: "2026-02-01", notTried: "It could not be installed." },
    "1.2.0": { released: "2026-03-01", seen: { "step-cap": "fails", redaction: "holds", "clean-logs": "holds" } },
  });
  expect(changesOf(history).map((change) => [change.control, change.direction, whereItTurned(change)])).toEqual([
    ["redaction", "safer", "at 1.0.1"],
    ["step-cap", "less-safe", "after 1.0.0, by 1.2.0"],
  ]);
});

test("an observation is worded with its value", () => {
  expect([seen("fails"), seen(["holds", "25 calls"])].map(describeSeen)).toEqual(["Did not hold", "Held (25 calls)"]);
});

test("a past release is repeated by history and the assessed one by probe, and a version stays one word", () => {
  const repeat = (version) => repeatCommand({ slug: "avocet", assessed: "2.0.0" }, version, "step-cap");
  expect(repeat("2.0.0")).toBe("bydefault probe avocet --only step-cap");
  expect(repeat("1.0.0")).toBe("bydefault history avocet --release 1.0.0 --only step-cap");
  expect(repeat("1 'beta'")).toBe(`bydefault history avocet --release '1 '\\''beta'\\''' --only step-cap`);
});
