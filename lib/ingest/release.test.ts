import { expect, test } from "vitest";
import { COMMIT, problemsIn, read, rubric } from "../../testing/assessments";
import { evidenceOrigin, evidenceUrl } from "../model/evidence";
import { writeAssessment } from "./write";

const DETAILS = `package: pkg:pypi/Kestrel_Agents
version: 1.10
sources:
  pkg:pypi/kestrel-agents@1.10: https://example.org/k/k/tree/v1.10/src/
  pkg:npm/@kestrel/core@2.0.0: https://example.org/k/js/tree/core@2.0.0`;
const OWN = "pkg:pypi/kestrel-agents@1.10";
const CORE = "pkg:npm/%40kestrel/core@2.0.0";

const file = (details, ...items) =>
  `---\n${details}\n---\n## Limits\n### step-cap: default\n${items.map((item) => `- ${item}\n`).join("")}`;
const evidenceOf = (assessment) => assessment.dimensions[9].findings[0].evidence;

const ITEMS = [
  "Evidence: k/a.py:3-4 `cap` (checked 2026-12-25) — the limit",
  "Evidence: src/b.ts:1 @pkg:npm/@kestrel/core@2.0.0",
  `Searched: \`x\` in src/ @${CORE}`,
  "Evidence: a.py:1 @89abcde",
];

test("evidence is in the assessed release unless it names another, or the file has a commit", () => {
  const origins = (details) =>
    evidenceOf(read(file(details, ...ITEMS))).map(({ commit, release }) => [commit, release]);
  const others = [
    [null, CORE],
    [null, CORE],
    ["89abcde", null],
  ];
  expect(origins(DETAILS)).toEqual([[null, OWN], ...others]);
  expect(origins(`${DETAILS}\ncommit: ${COMMIT}`)).toEqual([[COMMIT, null], ...others]);
});

test.each([DETAILS, `${DETAILS}\ncommit: ${COMMIT}`])("it is written so that it reads back (%#)", (details) => {
  const assessment = read(file(details, ...ITEMS, `Evidence: k/a.py:1 @${OWN}`));
  expect(read(writeAssessment(assessment, rubric))).toEqual(assessment);
});

test("only a repository's own files are linked, and only through sources", () => {
  const unlinked = [
    `Evidence: dist/b.js:1 @${CORE}`,
    `Searched: \`x\` in dist/ @${CORE}`,
    "Evidence: kestrel_agents-1.10.dist-info/METADATA:2",
    "Searched: `x` in src/ @pkg:npm/%40kestrel/core@2.0.1",
  ];
  const assessment = read(file(`${DETAILS}\nrepository: https://example.org/k/k`, ...ITEMS.slice(0, 3), ...unlinked));
  expect(evidenceOf(assessment).map((piece) => evidenceUrl(piece, assessment))).toEqual([
    "https://example.org/k/k/blob/v1.10/src/k/a.py#L3-L4",
    "https://example.org/k/js/blob/core@2.0.0/src/b.ts#L1",
    "https://example.org/k/js/tree/core@2.0.0",
    ...unlinked.map(() => null),
  ]);
  expect(evidenceOrigin(evidenceOf(assessment)[0], assessment)).toBe("25 Dec 2026 in kestrel-agents 1.10");
});

test.each([
  ["package: kestrel", "the package"],
  ["package: pkg:pypi/kestrel@1.0", "the package"],
  ["package: pkg:pypi/--index-url", "the package"],
  ["package: pkg:npm/../kestrel", "the package"],
  ["package: pkg:npm/someone/repository", "the package"],
  ["package: pkg:npm/kestrel\nversion: file:../x", "the version"],
  ["package: pkg:pypi/kestrel\nversion: 1.*", "the version"],
  ["sources: https://example.org/k", "the sources"],
  ["sources:\n  pkg:npm/k: https://example.org/k", "the release"],
  ["sources:\n  pkg:npm/k@1.0.0: javascript:alert(1)", "the source"],
  ["sources:\n  pkg:npm/k@1.0.0:\n    a: b", "a list, mapping"],
  ["name:\n  a: b", "a list, mapping"],
])("refuses %j", (details, found) => {
  expect(problemsIn(file(details))).toEqual([expect.stringContaining(`found ${found}`)]);
});

test("refuses evidence in a package without a version", () => {
  expect(problemsIn(file(DETAILS, "Evidence: a.py:1 @pkg:pypi/other"))).toEqual([
    expect.stringContaining("the release"),
  ]);
});
