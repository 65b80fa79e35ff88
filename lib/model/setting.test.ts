import { expect, test } from "vitest";
import { wordsOf } from "./inline";
import { readSetting } from "./setting";

test.each([
  ["Give the agent a `db`, and pass `Agent(strict=True)`.", ["Agent(strict=True)"]],
  ["Pass `trim=False`, which raises `SystemExit` instead.", ["trim=False"]],
  ["Set `NO_STATS=1`, or start it with `--no-stats`.", ["NO_STATS=1", "--no-stats"]],
  ["Use `{ strict: true }`, then call `close()`.", ["{ strict: true }"]],
  ["Call `disable_stats()` at start-up, before `Agent` is imported.", ["disable_stats()"]],
  ["Add `Review()` and `limit(5)`, from `@birds/extras`.", ["Review()", "limit(5)"]],
  ["Put `@approval` on the tool, and install `birds[otel]`.", ["@approval"]],
  ["Run `pip install birds`.", ["pip install birds"]],
  ["Leave `debug_mode` off.", []],
  ["`StrictMode`", ["StrictMode"]],
  ["`StrictMode`.", ["StrictMode"]],
  ["Agent(strict=True)", ["Agent(strict=True)"]],
  ["Keep keys out of the prompt.", []],
])("in %s, what can be copied is %j", (text, expected) => {
  const { spans, pasteable } = readSetting(text);
  expect(pasteable).toEqual(expected);
  expect(wordsOf(spans)).toBe(text.replaceAll("`", ""));
});
