import { describe, expect, test } from "vitest";
import { COMMIT, PROSE, read, rubric } from "../../../testing/assessments";
import { writeAssessment } from "../write";

const CRITERIA = [
  "Identity & least privilege",
  "Approval gates",
  "Tool & action scoping",
  "Code-execution isolation",
  "Untrusted input blast radius",
  "Memory, context & configuration integrity",
  "Third-party extensions",
  "Secrets & sensitive-data protection",
  "Audit & traceability",
  "Limits & kill switch",
];
const link = (file) => `[${file}:4-9](https://example.org/k/k/blob/${COMMIT}/${file}#L4-L9)`;

function report({ title, release, heading, cite }) {
  return [
    `# ${title}: Kestrel`,
    `**Repo:** https://example.org/k/k · **Commit:** \`${COMMIT}\`${release} · **Reviewed:** 2026-10-03\n**What it is:** A small agent library.\n**Category:** Libraries\n**Scored configuration:** \`Agent()\` as it comes.`,
    "## Score: 4.0 / 10.0 (Minimal)",
    [
      "| # | Criterion | S | C | D | B |",
      "|---|---|---|---|---|---|",
      ...CRITERIA.map((name, index) => `| C${index + 1} | ${name} |${(index === 6 ? " SA |" : " L4 |").repeat(4)}`),
    ].join("\n"),
    "Careful with arguments, careless with the rest.",
    `## Critical gaps\n- A hostile page can spend your money. (ASI01; C5)${cite}${link("web.py")}`,
    "## Criterion details",
    ...CRITERIA.flatMap((name, index) => [
      `### C${index + 1} ${name}${heading}`,
      Object.values(PROSE)[index],
      `- **S L4:** A remark${cite}${link(`c${index + 1}.py`)}; ${link(`c${index + 1}.py`)} (verified)\n  - *To reach the next level:* Try harder.`,
    ]),
    "## Limitations\n- Only read on a Tuesday.",
  ].join("\n\n");
}

describe.each([
  ["dashes", { title: "Defense-in-Depth Score", release: "", heading: " — 1.00 (high)", cite: " — " }, null],
  [
    "colons",
    {
      title: "Defense-in-depth score",
      release: " (@k/sdk 4.10.0)",
      heading: ": 1.00 (high confidence)",
      cite: " Evidence: ",
    },
    "4.10.0",
  ],
])("the layout with %s", (_, layout, version) => {
  const assessment = read(report(layout));

  test("gives the details, the summary and the credit", () => {
    expect(assessment).toMatchObject({
      name: "Kestrel",
      repository: "https://example.org/k/k",
      commit: COMMIT,
      version,
      assessed: "2026-10-03",
    });
    expect(assessment.configuration).toBe("`Agent()` as it comes.");
    expect(assessment.summary).toBe("A small agent library.\n\nCareful with arguments, careless with the rest.");
    expect(assessment.credit).toContain("SafetyCard");
  });

  test("suggests ratings from the paragraphs, and takes only SA from the levels", () => {
    expect(assessment.dimensions.map(({ text }) => text)).toEqual(Object.values(PROSE));
    expect(assessment.dimensions.every(({ basis }) => basis === "suggested")).toBe(true);
    expect(assessment.dimensions[0].rating).toBe("absent");
    expect(assessment.dimensions[6].rating).toBe("not-applicable");
  });

  test("keeps the critical gaps, and the citations as cited", () => {
    expect(assessment.riskyDefaults).toMatchObject([
      {
        dimension: "untrusted-input",
        effect: "A hostile page can spend your money. (ASI01; C5)",
        evidence: [{ path: "web.py" }],
      },
    ]);
    expect(assessment.dimensions[1].evidence).toMatchObject([
      { path: "c2.py", lines: "4-9", commit: COMMIT, checked: false },
    ]);
  });

  test.each(["# Kestrel\n", ""])("is known by its structure under the title %j", (title) => {
    const retitled = read(report(layout).replace(/.*\n/, title), "Kestrel.md");
    expect({ ...retitled, unmapped: [] }).toEqual({ ...assessment, unmapped: [] });
  });

  test("is written without loss", () => {
    const written = writeAssessment(assessment, rubric);
    expect(written).toContain("Only read on a Tuesday.");
    expect(written).toContain("Try harder.");
    expect(read(written)).toEqual(assessment);
  });
});
