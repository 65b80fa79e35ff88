import { expect, test } from "vitest";
import { splitComments } from "./comments";

test.each([
  ["a.py", '"""About."""\nurl = "a#b"  # Why.\nx = """\n# text\n"""\nn = 7 // 2', ['"""About."""', "# Why."]],
  [
    "a.ts",
    '/** About. */\nget("a // b", `\n// text`, "*/*"); // It\'s why.\nthis.#x',
    ["/** About. */", "// It's why."],
  ],
])("in %s the comments are told from the code, and nothing is lost", (name, text, comments) => {
  const pieces = splitComments(name, text);
  expect(pieces.filter((_, index) => index % 2)).toEqual(comments);
  expect(pieces.join("")).toBe(text);
});
