import { describe, expect, test } from "vitest";
import { RATED } from "./examples.fixture";
import { placeParagraph } from "./index";
import { KNOWN_MISSES, UNPLACED } from "./unplaced.fixture";

describe.each(Object.entries(RATED))("%s", (dimension, examples) => {
  test.each(examples.map(([, text]) => text))("%s", (text) => {
    expect(placeParagraph(text)).toBe(dimension);
  });
});

test.each(UNPLACED)("leaves unplaced: %s", (text) => {
  expect(placeParagraph(text)).toBeNull();
});

test.fails.each(KNOWN_MISSES)("does not yet leave unplaced: %s", (text) => {
  expect(placeParagraph(text)).toBeNull();
});

test("follows the subject of a paragraph that touches a neighbour", () => {
  const text =
    "Each tool call is appended to an audit log with a timestamp. The record names who approved it, and keys in it are masked.";
  expect(placeParagraph(text)).toBe("audit");
});

test("does not take the names of object properties for learned words", () => {
  expect(placeParagraph("The constructor runs generated code in a sandbox.")).toBe("isolation");
});
