import { expect, test } from "vitest";
import { COMMIT, rated } from "../../testing/assessments";
import { currentUntil, edition } from "./assessment";
import { blocksOf } from "./blocks";
import { evidenceOrigin, evidenceUrl } from "./evidence";
import { basisFacts } from "./facts";
import { plainText, spansOf } from "./inline";
import { queryString } from "./routes";
import { coverageOf } from "./support";

test.each([
  "List<Tool> and <your-key>",
  "__init__.py",
  "*args, **kwargs and 2 * 3 * 4",
  "**/*.py or **/*.ts",
  "[x](javascript:alert(1))",
  "![x](https://example.org/x.png)",
])("%s stays text", (text) => expect(spansOf(text)).toEqual([{ kind: "text", text }]));

test("code, emphasis and web links are markup", () => {
  const text = "`a*b` **bold** *soft* [site](https://example.org/a)";
  expect(
    spansOf(text)
      .map(({ kind }) => kind)
      .filter((kind) => kind !== "text"),
  ).toEqual(["code", "strong", "emphasis", "link"]);
  expect(plainText(text)).toBe("a*b bold soft site");
});

test("markup nests, and what is struck out says so in plain text", () => {
  expect(spansOf("**`a` *b***")).toMatchObject([
    { kind: "strong", children: [{ kind: "code", text: "a" }, { text: " " }, { kind: "emphasis" }] },
  ]);
  expect(plainText("~~on~~ ``f(`x`)`` \\*y\\* \\\\host")).toBe("~~on~~ f(`x`) *y* \\\\host");
});

test("a paragraph's prefix gives its place in lists and quotes", () => {
  const text = (words) => ({ kind: "text", text: words });
  expect(blocksOf("3. a\n\n    - b\n\n4. c\n\n> d\n\n| e | f\\|g |\n| --- | --- |\n| - | - |")).toEqual([
    {
      kind: "list",
      items: [
        { number: 3, blocks: [text("a"), { kind: "list", items: [{ number: null, blocks: [text("b")] }] }] },
        { number: 4, blocks: [text("c")] },
      ],
    },
    { kind: "quote", blocks: [text("d")] },
    {
      kind: "table",
      rows: [
        ["e", "f|g"],
        ["-", "-"],
      ],
    },
  ]);
});

const assessment = rated("k", {
  "step-cap": "default\n- Evidence: `src/a b.py:3-5` (checked 2026-10-08)",
  "spend-budget": "absent\n- Evidence: README.md:7 @89abcde",
  "run-deadline": "absent\n- Since: after 1.9",
  "clean-stop": "not-assessed",
});
const [checked, cited] = assessment.dimensions[9].findings.flatMap(({ evidence }) => evidence);

test("evidence links to its lines at its own commit, and nowhere without one", () => {
  expect(evidenceUrl(checked, assessment)).toBe(`https://example.org/k/blob/${COMMIT}/src/a%20b.py#L3-L5`);
  expect(evidenceUrl(cited, assessment)).toBe("https://example.org/k/blob/89abcde/README.md?plain=1#L7");
  expect(evidenceUrl({ ...cited, commit: null }, assessment)).toBeNull();
});

test("evidence from older source says so", () => {
  expect(evidenceOrigin(cited, { ...assessment, earlierCommit: "89abcdef00", earlierVersion: "1.9" })).toBe(
    "at 89abcde (older source: 1.9)",
  );
});

test("coverage counts rated findings only", () => {
  expect(coverageOf(assessment)).toEqual({ rated: 3, checked: 1, newer: 1, lastChecked: "2026-10-08" });
});

test("a date says which it is, and an unknown version and date are said to be unknown", () => {
  expect(edition(assessment)).toEqual(["1.10", "assessed 3 Oct 2026"]);
  expect(edition({ ...assessment, released: "2026-09-28" })).toEqual(["1.10", "released 28 Sep 2026"]);
  expect(edition({ version: null, commit: null, assessed: null })).toEqual(["Version unknown", "undated"]);
});

const factOf = (label, details) => basisFacts({ ...assessment, ...details }).find((fact) => fact.label === label).text;

test.each([
  [{}, "1.10, commit `0123456789ab`"],
  [{ commit: null }, "1.10, commit unknown"],
  [{ commit: null, version: null }, "Unknown, as is the commit"],
  [{ commit: null, package: "pkg:pypi/k", released: "2026-09-28" }, "1.10 of `pkg:pypi/k`, released 28 Sep 2026"],
])("the version of %j reads as %s", (details, text) => expect(factOf("Version", details)).toBe(text));

test.each([
  ["Model-labelled from reading the source.", true],
  ["Our team, who also wrote the threat model", false],
  ["Not model-labelled", false],
  [null, false],
])("with the assessor %j, a model's reading is claimed: %s", (assessor, byModel) =>
  expect(factOf("Evidence", { assessor }).includes("checked in the source by a model")).toBe(byModel),
);

test("an assessment is current for 180 days", () => {
  expect(currentUntil("2026-01-01")).toBe("2026-06-30");
});

test("a query keeps lists readable and text inert", () => {
  expect(queryString({ f: ["a", "b"], q: "x&y=#", diff: null, use: [] }, "?diff=1&dim=audit")).toBe(
    "?dim=audit&f=a,b&q=x%26y%3D%23&use=",
  );
});
