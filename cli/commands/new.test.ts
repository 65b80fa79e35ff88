import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findingsOf } from "../../lib/model/assessment";
import { PROSE, prose, read } from "../../testing/assessments";
import { CONTROLS } from "../../testing/catalog";
import { bydefault, folderWith } from "../../testing/cli";

test("new writes a file that passes check --strict, and says what to do next", () => {
  const folder = folderWith();
  const { status, stdout } = bydefault(folder, "new", "Kestrel Agents");
  expect(status).toBe(0);
  expect(stdout).toContain(`Wrote assessments/kestrel-agents.md, with ${CONTROLS} controls to rate.`);
  expect(stdout).toContain("bydefault verify assessments/kestrel-agents.md");
  expect(bydefault(folder, "check", "assessments", "--strict")).toMatchObject({ status: 0, stderr: "" });
});

test("new replaces a file only with --force", () => {
  const folder = folderWith({ "assessments/kestrel.md": "edited" });
  expect(bydefault(folder, "new", "Kestrel")).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect(readFileSync(`${folder}/assessments/kestrel.md`, "utf8")).toBe("edited");
  expect(bydefault(folder, "new", "Kestrel", "--force").status).toBe(0);
  expect(findingsOf(read(readFileSync(`${folder}/assessments/kestrel.md`)))).toHaveLength(CONTROLS);
});

test("a name stays text, and never chooses the folder", () => {
  const folder = folderWith();
  const { stdout } = bydefault(folder, "new", " ../K: *x* <!-- #1\n---\nversion: 2", "--to", "our team's");
  expect(stdout).toContain("bydefault check 'our team'\\''s/k-x-1-version-2.md' --strict");
  expect(readdirSync(folder)).toEqual(["our team's"]);
  expect(read(readFileSync(`${folder}/our team's/k-x-1-version-2.md`))).toMatchObject({
    name: "../K: *x* <!-- #1 --- version: 2",
    version: null,
  });
});

test("new starts from a review, under the name that it is given", () => {
  const folder = folderWith();
  writeFileSync(`${folder}/review.txt`, prose());
  const { stdout } = bydefault(folder, "new", "Merlin", "--from", "review.txt", "--to", ".");
  expect(stdout).toContain("Move review.txt out of that folder");
  const { name, dimensions } = read(readFileSync(`${folder}/merlin.md`));
  expect([name, dimensions[9].text]).toEqual(["Merlin", PROSE.limits]);
});

test.each([
  [[" "], "Expected the framework's name"],
  [["Kestrel", "Agents"], "too many arguments"],
  [["Kestrel", "--from", "lost.txt"], "lost.txt:1: found no such file"],
])("new %j is refused, and writes nothing", (words, message) => {
  const folder = folderWith();
  expect(bydefault(folder, "new", ...words)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(readdirSync(folder)).toEqual([]);
});
