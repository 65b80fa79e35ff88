import { cpSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { prose, read, risk, ROOT, rubric } from "../testing/assessments";
import { folderWith } from "../testing/cli";
import { INVENTED_FILES } from "../testing/catalog";
import { listAssessments, loadAssessment, loadCatalog, loadRubric } from "./catalog";
import { writeAssessment } from "./ingest/write";
import { contradicts } from "./model/agreement";
import { findingsOf, riskTitle } from "./model/assessment";
import { gradeOf } from "./model/rating";
import { controlsOf, idsOf } from "./model/rubric";
import { coverageOf } from "./model/support";

const content = `${ROOT}/content`;
const load = (files, more = {}) => loadCatalog({ content, folders: [folderWith(files)], ...more });

test("a folder's README, hidden files and other formats are passed over", () => {
  const { assessments } = load({ "A.TXT": prose(), "README.md": "# Ours", ".draft.md": "", "logo.png": "" });
  expect(assessments.map(({ slug }) => slug)).toEqual(["a"]);
});

test("a risky default takes its title from the rubric, or else from its id", () => {
  const text = `## Limits\n\n${risk("endless-loop", "high")}${risk("constructor", "high")}${risk("open-api", "high")}`;
  expect(read(text).riskyDefaults.map(riskTitle)).toEqual([rubric.risks["endless-loop"], "Constructor", "Open API"]);
});

test("comments and other programs' keys are not published, and warnings are passed on", () => {
  const onWarning = vi.fn();
  const catalog = load(
    { "a.md": "---\nowner: hush\n---\n## Limits\n<!-- hush -->\n### step-cap absent" },
    { onWarning },
  );
  expect(JSON.stringify(catalog)).not.toContain("hush");
  expect(onWarning.mock.calls).toMatchObject([[{ line: 6 }]]);
});

test.each([
  ["an empty folder", {}, /found no assessments/],
  ["two files with one slug", { "my agent.md": prose(), "My-Agent.txt": prose() }, /the slug "my-agent"/],
  [
    "too many files",
    Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`${index}.md`, ""])),
    /5,001 assessments; expected at most 5,000/,
  ],
])("%s gets one line", (_, files, message) => {
  expect(() => load(files)).toThrow(
    expect.objectContaining({ problems: [expect.anything()], message: expect.stringMatching(message) }),
  );
});

describe("with bundled assessments", () => {
  /** A package whose bundled assessments are the invented ones. */
  function inventedContent() {
    const placed = Object.entries(INVENTED_FILES).map(([name, text]) => [
      name.startsWith("lab/") ? name : `content/${name.endsWith(".md") ? "frameworks/" : ""}${name}`,
      text,
    ]);
    const own = `${folderWith(Object.fromEntries(placed))}/content`;
    for (const name of ["rubric.yaml", "method.md", "dimensions", "scenarios"])
      cpSync(`${content}/${name}`, `${own}/${name}`, { recursive: true });
    return own;
  }
  const slugs = (items) => items.map(({ slug }) => slug);

  test("their records are found, also where one is named as a file", () => {
    const content = inventedContent();
    expect(slugs(loadCatalog({ content }).starters)).toEqual(["avocet", "dunlin"]);
    expect(slugs(loadCatalog({ content, folders: [`${content}/frameworks/dunlin.md`] }).starters)).toEqual(["dunlin"]);
  });

  test("your own file replaces one, with a notice and without its observations", () => {
    const notices = [];
    const ours = INVENTED_FILES["avocet.md"]
      .replace("Avocet AI", "Ours")
      .replace("step-cap: default", "step-cap: absent");
    const { assessments, starters } = load(
      { "avocet.txt": ours },
      { content: inventedContent(), bundled: true, onNotice: (notice) => notices.push(notice) },
    );
    const replaced = assessments.filter(({ slug }) => slug === "avocet");
    expect(replaced).toMatchObject([{ name: "Ours", package: "pkg:pypi/avocet", version: "2.54.0" }]);
    expect(findingsOf(replaced[0]).filter(({ observed }) => observed)).toEqual([]);
    expect(slugs(starters)).toEqual(["dunlin"]);
    expect(notices).toEqual([expect.stringContaining("replaces the bundled avocet")]);
  });
});

describe("the bundled content", () => {
  const { scenarios } = loadRubric(content);
  const controls = idsOf(controlsOf(rubric.dimensions));

  test("keeps its permanent ids", () => {
    expect(idsOf(rubric.dimensions).join(" ")).toBe(
      "identity approval tool-scoping isolation untrusted-input memory extensions secrets audit limits",
    );
    expect(new Set(controls).size).toBe(48);
    expect(idsOf(scenarios)).toEqual([
      "support-agent",
      "coding-agent",
      "regulated-data",
      "unattended-agent",
      "mcp-integrations",
    ]);
  });

  test.each(listAssessments([`${content}/frameworks`], []).map((file) => [basename(file), file]))(
    "%s is complete, agrees with its record, and survives being written again",
    (name, file) => {
      const [assessment] = loadCatalog({ content, folders: [file] }).assessments;
      expect(findingsOf(assessment).map(({ control }) => control)).toEqual(controls);
      expect(assessment.dimensions.filter(({ text }) => !text)).toEqual([]);
      expect(assessment.riskyDefaults.filter(({ fix, when, control }) => !fix || !when || !control)).toEqual([]);
      expect(assessment.riskyDefaults.filter(({ title }) => !title)).toEqual([]);
      expect(["package", "version", "released", "assessed", "assessor"].filter((key) => !assessment[key])).toEqual([]);
      const { rated, checked } = coverageOf(assessment);
      expect(checked / rated).toBeGreaterThanOrEqual(0.9);
      expect(findingsOf(assessment).filter((one) => one.observed && contradicts(gradeOf(one), one.observed))).toEqual(
        [],
      );
      expect(read(writeAssessment(assessment, rubric), name)).toEqual(loadAssessment(file, rubric).assessment);
    },
  );
});
