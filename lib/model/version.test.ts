import { expect, test } from "vitest";
import { compareVersions, readVersion } from "./version";

test("a version is read as people type it", () => {
  const typed = ["1.6.1", " v1.6.1 ", "==1.6.1", "== 1.6.1", "=1.6.1", "V1.6.1"];
  expect(typed.map(readVersion)).toEqual(typed.map(() => "1.6.1"));
  expect(["2.0.0rc1", "2.0.0-beta.3", "1.0.post1"].map(readVersion)).toEqual(["2.0.0rc1", "2.0.0-beta.3", "1.0.post1"]);
});

test.each(["^1.6.1", ">=1.6", "~1.6", "1.x", "1.6.*", "1.6, <2", "latest", "", "<b>1</b>"])(
  "%j is no version",
  (text) => expect(readVersion(text)).toBeNull(),
);

test("versions are in the order of their numbers, and then of their stage", () => {
  const ordered = ["0.9", "0.10.0", "1.0.0.dev1", "1.0.0a2", "1.0.0-beta.2", "1.0.0-beta.10", "1.0.0rc1", "1.0.0"];
  const all = [...ordered, "1.0.0.post1", "1.0.1", "10.0.0"];
  expect(all.toReversed().sort(compareVersions)).toEqual(all);
  expect(compareVersions("1.6", "1.6.0")).toBe(0);
});
