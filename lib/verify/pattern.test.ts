import { expect, test } from "vitest";
import { compilePattern } from "./pattern";

test.each([
  ["budget \\d+", "budget 100", "budget d"],
  ["\\bcap\\s\\w", "a cap x", "recap x"],
  ["\\<cap\\>", "a cap.", "caps"],
  ["a[[:space:]]+[[:upper:][:digit:]_]", "a  7", "a  b"],
  ["[^[:alnum:]]x", ".x", "ax"],
  ["[[:punct:]]", "`", "a"],
  ["[]a]x", "]x", "bx"],
  ["[^]a]x", "bx", "]x"],
  ["a[\\]b", "a\\b", "a]b"],
  ["\\[[^\\]]*\\]", "[ab]", "[ab"],
  ["[\\w-.]+@", "a-b@", " @"],
  ["[a-c]x", "bx", "-x"],
  ["^ab{,2}$", "a", "abbb"],
  ["^(ab)+*$", "", "aba"],
  ["run({", "", null],
  ["f\\({ a }\\)", "f({ a })", "f(a)"],
  ["a)", "a)", "a"],
  ['\\"x\\-y\\/', '"x-y/', "xy"],
  ["(?i)budget", "BUDGET", "cost"],
  ["cap(?!s)", "cap", "caps"],
  ["a.b", "a\u2028b", "ab"],
  ["\\Acap", "", null],
  ["a\\nb", "", null],
  ["[:space:]", "", null],
  ["[[:nothing:]]", "", null],
  ["[a", "", null],
])("%s", (pattern, found, passed) => {
  if (passed === null) expect(() => compilePattern(pattern)).toThrow(SyntaxError);
  else expect([found, passed].map((line) => compilePattern(pattern).test(line))).toEqual([true, false]);
});
