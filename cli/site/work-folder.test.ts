import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../testing/cli";
import { makeWorkFolder, workPlace } from "./work-folder";

test.each([
  ["c:\\app\\node_modules\\next", "C:\\Temp"],
  ["D:\\app\\node_modules\\next", "D:\\app"],
  ["D:\\app\\node_modules\\bydefault\\node_modules\\next", "D:\\app"],
  ["D:\\node_modules\\next", "D:\\"],
  ["\\\\server\\share\\app\\node_modules\\next", "\\\\server\\share\\app"],
])("on Windows, with Next at %s, the work folder goes in %s", (next, place) => {
  expect(workPlace("C:\\Temp", next, path.win32)).toBe(place);
});

test("a temporary folder that cannot be written is named, with the way out", () => {
  const missing = `${folderWith()}/missing`;
  vi.stubEnv("TMPDIR", missing);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(makeWorkFolder).toThrow(/missing: found a place that cannot be written \(no such file.*TMPDIR$/);
});
