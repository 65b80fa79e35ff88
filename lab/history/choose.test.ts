import fc from "fast-check";
import { expect, test } from "vitest";
import { turnsOf } from "../../lib/model/history";
import { nextStep, sampleOf } from "./choose";

const TODAY = "2026-12-01";
const daysOf = (versions, day = "2026-06-01") => Object.fromEntries(versions.map((version) => [version, day]));
const releases = (minors, patches) =>
  Array.from({ length: minors * patches }, (_, at) => `1.${Math.floor(at / patches)}.${at % patches}`);
const ran = (version, outcome) => ({ version, notTried: null, seen: { cap: { outcome, value: null, saw: "So." } } });

test("the sample is the last release of each minor version of the past eighteen months", () => {
  const days = { ...daysOf(["0.9.0"], "2025-05-31"), ...daysOf(releases(11, 3)) };
  expect(sampleOf(days, "1.9.1", TODAY)).toEqual([8, 7, 6, 5, 4, 3, 2, 1, 0].map((minor) => `1.${minor}.2`));
});

test("many minor versions are spread, and a smaller sample is part of the whole one", () => {
  const days = daysOf(releases(60, 2));
  const whole = sampleOf(days, "2.0.0", TODAY);
  expect([whole.length, whole[0], whole.at(-1)]).toEqual([12, "1.59.1", "1.0.1"]);
  expect(whole).toEqual(expect.arrayContaining(sampleOf(days, "2.0.0", TODAY, 6)));
  expect(sampleOf(days, "2.0.0", TODAY, 0)).toEqual([]);
});

test("few minor versions are filled up with other releases", () => {
  expect(sampleOf(daysOf(releases(2, 30)), "1.1.29", TODAY)).toHaveLength(8);
  expect(sampleOf(daysOf(releases(1, 4)), "1.0.3", TODAY)).toEqual(["1.0.2", "1.0.1", "1.0.0"]);
});

function bisect(versions, observe) {
  const done = [versions[0], versions.at(-1)].map(observe);
  for (let step = nextStep(daysOf(versions), done); step; step = nextStep(daysOf(versions), done))
    done.push(observe(step.version));
  return done.sort((a, b) => versions.indexOf(a.version) - versions.indexOf(b.version));
}

test("bisection finds the very release, in few runs", () => {
  const versions = releases(16, 8);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: versions.length - 1 }), (turn) => {
      const done = bisect(versions, (version) => ran(version, versions.indexOf(version) < turn ? "fails" : "holds"));
      const sides = turnsOf(done).map(({ from, to }) => [from.release.version, to.release.version]);
      expect(sides).toEqual([[versions[turn - 1], versions[turn]]]);
      expect(done.length).toBeLessThanOrEqual(11);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("releases that cannot be judged are no change, and end the search", () => {
  const versions = releases(1, 40);
  const known = { "1.0.0": "fails", "1.0.39": "holds" };
  const done = bisect(versions, (version) => ran(version, known[version] ?? "not-tried"));
  expect(done).toHaveLength(5);
  expect(turnsOf(done)).toMatchObject([
    { from: { release: { version: "1.0.0" } }, to: { release: { version: "1.0.39" } } },
  ]);
});
