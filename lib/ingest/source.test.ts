import { expect, test } from "vitest";
import { readSource, refusalByName } from "./source";

function refusalOf(text) {
  let refusal = null;
  readSource(new TextEncoder().encode(text), (_line, found) => (refusal = found));
  return refusal;
}

test.each([
  ["{\\rtf1\\ansi Runs stop.}", "a rich text (RTF) document"],
  ["%PDF-1.7\n\0", "a PDF"],
  ["\uFEFF<!DOCTYPE html>\n<p>Runs stop.", "a web page"],
  ['{\r\n  "name": "kestrel"\r\n}', "data or settings"],
  ['[{ "name": "kestrel" }]', "data or settings"],
  ["[Kestrel](https://example.org) stops a run.", null],
  ["<!-- A draft -->\n# Kestrel", null],
  ["{name} stops a run.", null],
])("under any name, %j is refused as %s", (text, found) => {
  expect(refusalOf(text)).toBe(found);
});

test("a name is refused only where its ending is known to be something else", () => {
  expect(refusalByName("Review.DOCX").expected).toContain("paste");
  expect(refusalByName("agent.py").found).toBe("source code");
  for (const name of ["", "REVIEW", "kestrel v1.2", "kestrel.js.md", "notes.rst"])
    expect(refusalByName(name)).toBeNull();
});
