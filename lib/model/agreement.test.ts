import { expect, test } from "vitest";
import { agreeingGrades, contradicts } from "./agreement";
import { GRADES } from "./rating";

test.each([
  ["holds", "holds", "default default-partial"],
  ["holds", "partly", "default default-partial"],
  ["holds", "fails", ""],
  ["holds", "not-tried", "default default-partial"],
  ["partly", "holds", "default-partial"],
  ["partly", "partly", "default-partial"],
  ["partly", "fails", ""],
  ["partly", "not-tried", "default-partial"],
  ["fails", "holds", "opt-in opt-in-partial"],
  ["fails", "partly", "opt-in-partial"],
  ["fails", "fails", "absent"],
  ["fails", "not-tried", "opt-in opt-in-partial absent"],
  ["not-tried", "holds", "default default-partial opt-in opt-in-partial"],
  ["not-tried", "partly", "default-partial opt-in-partial"],
  ["not-tried", "fails", "absent"],
])("plain %s and hardened %s agree with: %s", (plain, hardened, grades) => {
  expect(agreeingGrades(plain, hardened).join(" ")).toBe(grades);
  expect(GRADES.filter((grade) => !contradicts(grade, { plain, hardened })).join(" ")).toBe(
    `${grades} not-assessed`.trim(),
  );
});

test("where neither program was tried, nothing is contradicted", () => {
  expect(agreeingGrades("not-tried", "not-tried")).toBeNull();
  expect(GRADES.filter((grade) => contradicts(grade, { plain: "not-tried", hardened: "not-tried" }))).toEqual([]);
});
