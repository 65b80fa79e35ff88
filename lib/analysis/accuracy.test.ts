import { expect, test } from "vitest";
import { accuracyOf } from "./accuracy";

test("an abstention lowers coverage and not precision, and a paragraph without a label is counted apart", () => {
  const trials = [
    ["absent", "absent"],
    ["opt-in", "default"],
    ["default", "not-assessed"],
    [null, "default"],
    [null, "absent"],
    [null, "not-assessed"],
    [null, "not-assessed"],
  ].map(([label, rating]) => ({ dimension: "audit", placed: "audit", label, rating, confident: false }));
  expect(accuracyOf(trials)).toMatchObject({
    right: { count: 1, of: 3 },
    rated: { count: 2, of: 3 },
    rightWhenRated: { count: 1, of: 2 },
    falseSafety: { count: 1, of: 3 },
    ratedWithoutLabel: { count: 2, of: 4 },
    defaultWithoutLabel: { count: 1, of: 4 },
  });
});
