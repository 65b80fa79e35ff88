import { expect, test } from "vitest";
import { run } from "./rich-text";

test.each([
  ["Agent(options=VeryLongProviderModelSettings(keep_conversation_history=False))", "VeryLongProviderModelSettings"],
  ["Limits(usage=Budget(total_tokens_for_one_run=200_000))", "total_tokens_for_one_run"],
  ["packages/agent/src/runtime/extraordinarily_long_module_name", "extraordinarily_long_module_name"],
])("%s may break between its names, but not inside one", (text, name) => {
  const { parts } = run("code", text);
  expect(parts.length).toBeGreaterThan(1);
  expect(parts.join("")).toBe(text);
  expect(parts).toContainEqual(expect.stringContaining(name));
});

test("a name that is longer than a line is still cut", () => {
  for (const text of ["x".repeat(200), "long_name_".repeat(20)]) {
    const { parts } = run("code", text);
    expect(parts.join("")).toBe(text);
    expect(Math.max(...parts.map(({ length }) => length))).toBeLessThanOrEqual(36);
  }
});
