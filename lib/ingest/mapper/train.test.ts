import { expect, test } from "vitest";
import { DIMENSION_IDS } from "./topics";
import { learnWordWeights } from "./train";

test("learns words that mark a dimension, but no common word, rare word or name", () => {
  const examples = ["acme", "bolt", "crux", "dart"].map((name) => ({
    name,
    paragraphs: DIMENSION_IDS.map((id) => (id === "audit" ? `common ledger acme only${name}` : "common")),
  }));
  const weights = learnWordWeights(examples);
  expect(weights.audit).toEqual({ ledger: 1.6 });
  expect(weights.limits).toEqual({});
});
