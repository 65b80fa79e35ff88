import { expect, test } from "vitest";
import { scoresOf, softmax } from "../linear";
import { type Example, foldsOf } from "./example";
import { learnWordWeights } from "./placement";
import { fitRegression } from "./regression";

const examples = ["acme", "bolt", "crux", "dart"].flatMap((source): Example[] => [
  { group: "test", source, dimension: "audit", text: `common ledger acme Zanzibar ${source}ish` },
  { group: "test", source, dimension: "limits", text: "common" },
]);

test("learns words that mark a dimension, but no common word, rare word or name", () => {
  expect(learnWordWeights(examples).ledger).toEqual({ audit: 4.8 });
  expect(Object.keys(learnWordWeights(examples))).toEqual(["ledger"]);
});

test("folds keep each assessment whole", () => {
  const sources = (part: Example[]): string[] => [...new Set(part.map(({ source }) => source))];
  expect(foldsOf(examples, 2).map(({ seen, unseen }) => [sources(seen), sources(unseen)])).toEqual([
    [
      ["bolt", "dart"],
      ["acme", "crux"],
    ],
    [
      ["acme", "crux"],
      ["bolt", "dart"],
    ],
  ]);
});

test("regression without a penalty recovers the classes' frequencies", () => {
  const features = new Map([["cue", 1]]);
  const model = fitRegression(
    [0, 0, 0, 1].map((label) => ({ features, label })),
    2,
    0,
  );
  expect(softmax(scoresOf(model, features, 2))[0]).toBeCloseTo(0.75);
});
