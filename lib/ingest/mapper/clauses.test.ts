import { expect, test } from "vitest";
import { isNegated, splitClauses } from "./clauses";
import { normalize, splitSentences } from "./text";

test("keeps file names, versions and abbreviations inside their sentence", () => {
  expect(splitSentences("It reads .env in v1.2, e.g. at start. **Really.** Yes")).toEqual([
    "It reads .env in v1.2, e.g. at start.",
    "**Really.**",
    "Yes",
  ]);
});

test("normalizes markup, contractions, identifiers and figures", () => {
  expect(normalize("**It** doesn’t cap `maxSteps` at 9,999")).toBe("it does not cap max steps at 9999");
});

test("splits at contrasts but keeps a lead-in with its clause", () => {
  const clauses = splitClauses("If the operator turns it on, the gate holds, but it is slow.");
  expect(clauses.map(({ text, qualified }) => [text, qualified])).toEqual([
    ["if the operator turns it on , the gate holds", true],
    ["it is slow", false],
  ]);
});

test.each([
  ["there is no log , undo or gate", true],
  ["the gate is missing", true],
  ["it has no log and ships a gate", false],
  ["it has not only a gate", false],
  ["nothing runs without the gate", false],
])("negation of the gate in '%s' is %s", (text, negated) => {
  const start = text.indexOf("gate");
  expect(isNegated(text, start, start + "gate".length)).toBe(negated);
});
