import fc from "fast-check";
import { expect, test } from "vitest";
import { RATED } from "./examples.fixture";
import { placeParagraphs, suggestRating } from "./index";
import { DIMENSION_IDS } from "./topics";

const sentences = Object.values(RATED).flatMap((examples) => examples.map(([, text]) => text));
const paragraph = fc
  .array(fc.oneof(fc.constantFrom(...sentences), fc.string({ unit: "binary" })), { minLength: 1, maxLength: 4 })
  .map((parts) => parts.join(" "))
  .filter((text) => text.trim() !== "");

test("the two exported functions answer in their released shape", () => {
  const text = "Runs stop after 10 turns by default.";
  expect(placeParagraphs([text])).toEqual(["limits"]);
  expect(suggestRating("limits", [text])).toMatchObject({ rating: "default", confident: true, reason: text });
});

test("any text gets an answer, quoted from it, whatever the order", () => {
  const paragraphs = fc.array(paragraph, { minLength: 1, maxLength: 4 });
  const property = fc.property(fc.constantFrom(...DIMENSION_IDS), paragraphs, (dimension, texts) => {
    const suggestion = suggestRating(dimension, texts);
    expect(suggestion.reason).not.toBe("");
    expect(texts.some((text) => text.includes(suggestion.reason))).toBe(true);
    expect(suggestRating(dimension, [...texts].reverse())).toEqual(suggestion);
    expect([...DIMENSION_IDS, null]).toContain(placeParagraphs([texts.join(" ")])[0]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
}, 30_000);

test.each(["a", " ", "(", "no ", "a. ", "runs in no sandbox , ", "after untrusted tools "])(
  "finishes on the longest paragraph made of '%s'",
  (unit) => {
    const text = unit.repeat(20_000 / unit.length);
    expect([...DIMENSION_IDS, null]).toContain(placeParagraphs([text])[0]);
    for (const dimension of DIMENSION_IDS) expect(text).toContain(suggestRating(dimension, [text]).reason);
  },
  30_000,
);
