import { expect, test } from "vitest";
import type { Verdict } from "./control";
import type { Opinion } from "./opinion";
import { reconcile } from "./reconcile";
import type { Judgement } from "./weigh";

function opinion(favourite: Verdict, chance: number, unsettled = 0.1): Opinion {
  const chanceOf = (verdict: Verdict): number => (verdict === favourite ? chance : (1 - chance) / 3);
  return { favourite, chanceOf, unsettled, reason: () => "model" };
}
const rules = (rating: Verdict, confident: boolean): Judgement => ({ rating, confident, reason: "rules" });

test("fills a gap, without confidence", () => {
  expect(reconcile(null, opinion("absent", 0.99))).toEqual({ rating: "absent", confident: false, reason: "model" });
});

test("leaves a gap that is silent, unsettled or only a doubtful default", () => {
  expect(reconcile(null, null)).toBeNull();
  expect(reconcile(null, opinion("absent", 0.99, 0.8))).toBeNull();
  expect(reconcile(null, opinion("default", 0.55))).toBeNull();
});

test("a disputed statement stands but loses its confidence", () => {
  expect(reconcile(rules("default", true), opinion("absent", 0.9))).toEqual(rules("default", false));
});

test("a disputed guess is replaced, but never by default", () => {
  expect(reconcile(rules("default", false), opinion("opt-in", 0.9))?.rating).toBe("opt-in");
  expect(reconcile(rules("opt-in", false), opinion("default", 0.99))).toEqual(rules("opt-in", false));
});

test("strong agreement makes a guess confident, except at default", () => {
  expect(reconcile(rules("absent", false), opinion("absent", 0.95))).toEqual(rules("absent", true));
  expect(reconcile(rules("default", false), opinion("default", 0.95))).toEqual(rules("default", false));
});
