import { describe, expect, test } from "vitest";
import { RATED } from "./examples.fixture";
import { placeParagraphs } from "./index";
import { UNPLACED } from "./unplaced.fixture";

describe.each(Object.entries(RATED))("%s", (dimension, examples) => {
  test.each(examples.map(([, text]) => text))("%s", (text) => {
    expect(placeParagraphs([text])[0]).toBe(dimension);
  });
});

test.each(UNPLACED)("leaves unplaced: %s", (text) => {
  expect(placeParagraphs([text])[0]).toBeNull();
});

test("follows the subject of a paragraph that touches a neighbour", () => {
  const text =
    "Each tool call is appended to an audit log with a timestamp. The record names who approved it, and keys in it are masked.";
  expect(placeParagraphs([text])[0]).toBe("audit");
});

test("does not take the names of object properties for learned words", () => {
  expect(placeParagraphs(["The constructor runs generated code in a sandbox."])[0]).toBe("isolation");
});
