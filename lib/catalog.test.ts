import { describe, expect, test } from "vitest";
import { prose, read, ROOT } from "../testing/assessments";
import { folderWith } from "../testing/cli";
import { loadCatalog } from "./catalog";
import { writeAssessment } from "./ingest/write";
import { findingsOf } from "./model/assessment";
import { coverageOf } from "./model/evidence";
import { controlsOf, idsOf } from "./model/rubric";

const content = `${ROOT}/content`;
const load = (files, more = {}) => loadCatalog({ content, folders: [folderWith(files)], ...more });

test("a folder's README, hidden files and other formats are passed over", () => {
  const { assessments } = load({ "A.TXT": prose(), "README.md": "# Ours", ".draft.md": "", "logo.png": "" });
  expect(assessments.map(({ slug }) => slug)).toEqual(["a"]);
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

test("your own file replaces a bundled one, with a notice", () => {
  const notices = [];
  const { assessments } = load(
    { "langchain.txt": prose() },
    { bundled: true, onNotice: (notice) => notices.push(notice) },
  );
  expect(assessments.filter(({ slug }) => slug === "langchain")).toMatchObject([{ name: "Kestrel" }]);
  expect(notices).toEqual([expect.stringContaining("replaces the bundled langchain")]);
});

describe("the bundled content", () => {
  const { assessments, rubric, scenarios } = loadCatalog({ content });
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

  test.each(assessments.map((assessment) => [assessment.slug, assessment]))(
    "%s is complete, and survives being written again",
    (slug, assessment) => {
      expect(findingsOf(assessment).map(({ control }) => control)).toEqual(controls);
      expect(assessment.dimensions.filter(({ text }) => !text)).toEqual([]);
      expect(assessment.riskyDefaults.filter(({ fix, when, control }) => !fix || !when || !control)).toEqual([]);
      expect(assessment.assessor).toMatch(/^Model-labelled/);
      const { rated, checked, newer } = coverageOf(assessment);
      const sourceWasRead = assessment.sourceDate ?? assessment.earlierCommit;
      expect(sourceWasRead ? checked / (rated - newer) >= 0.9 : checked === 0).toBe(true);
      expect(read(writeAssessment(assessment, rubric), `${slug}.md`)).toEqual(assessment);
    },
  );
});
