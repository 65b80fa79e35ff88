import { expect, test } from "vitest";
import { describeVerdict, verdictOf } from "../lib/verify/verdict";
import { describeRun, linesByControl } from "./release-report";

const seen = (outcome, value = null) => ({ outcome, value, saw: "So it went." });
const drift = (...pairs) => pairs.map(([subject, status]) => ({ subject, status, detail: `${status} in a.py` }));
const before = { cap: seen("holds", "10 calls"), logs: seen("fails"), env: seen("holds"), web: seen("not-tried") };

test("runs and evidence are told by control", () => {
  const after = { cap: seen("holds", "50 calls"), logs: seen("fails"), env: seen("not-tried"), web: seen("holds") };
  const run = { program: "as shipped", before, after: { seen: after, notTried: null } };
  const results = drift(["gate", "gone"], ["cap", "moved"], ["cap", "changed"], ["cap", "new-hits"], ["logs", "moved"]);
  expect(describeRun(run)).toBe("As shipped, of 3 controls: 1 less safe and 1 no longer seen.");
  expect(linesByControl(results, [run])).toEqual([
    "  cap",
    "    less safe   as shipped: Held (10 calls) → Held (50 calls). So it went.",
    "    read again  changed in a.py (and 1 more)",
    "  env",
    "    not seen    as shipped: Held → Not tried. So it went.",
    "  gate",
    "    read again  gone in a.py",
    "  Evidence that only moved: logs",
  ]);
  expect(describeVerdict(verdictOf(results))).toBe("Verdict: read 2 of 3 findings again.");
});

test.each([
  [{ seen: {}, notTried: "So it went." }],
  [{ seen: { cap: seen("not-tried"), logs: seen("not-tried") }, notTried: null }],
])("a program that did not run is never said to be unchanged", (after) => {
  const run = { program: "hardened", before, after };
  expect([describeRun(run), linesByControl([], [run])]).toEqual(["Hardened, it was not tried. So it went.", []]);
});

test("evidence that could not be compared is never said to be unchanged", () => {
  const verdict = (...pairs) => describeVerdict(verdictOf(drift(...pairs)));
  expect(verdict(["cap", "not-checkable"], ["cap", "unchanged"])).toMatch(/^Verdict: unknown/);
  expect(verdict(["cap", "not-checkable"], ["logs", "moved"])).toBe(
    "Verdict: no change was found in the cited lines of 1 finding. The evidence of 1 could not all be compared.",
  );
});
