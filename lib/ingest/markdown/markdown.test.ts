import { format } from "prettier";
import { describe, expect, test } from "vitest";
import { attempt, read, rubric, warningsIn } from "../../../testing/assessments";
import { frameworksJson } from "../../export/json";
import { plainText, spansOf } from "../../model/inline";
import { writeAssessment } from "../write";

const file = (body) => `# Kestrel\n\n## Limits: absent\n\n${body}\n`;
const textOf = (body, name?) => read(file(body), name).dimensions[9].text;

const STORED = [
  ["The agent\\'s list\\_dir tool &amp; more.", "The agent's list_dir tool & more."],
  ["_Soft_, __very hard__ and ~~gone~~.", "*Soft*, **very hard** and ~~gone~~."],
  ["Not \\*soft\\*.", "Not \\*soft\\*."],
  [
    "See <https://example.org/a> and [this][1].\n\n[1]: https://example.org/b_(c)",
    "See https://example.org/a and [this](https://example.org/b_%28c%29).",
  ],
  ["1. Start.\n1. Wait.\n   * Watch.\n\n   Then stop.", "1. Start.\n\n2. Wait.\n\n    - Watch.\n\n    Then stop."],
  ["> Said.\n>\n> - Listed.\n>\n>   Twice.", "> Said.\n\n> - Listed.\n\n>     Twice."],
  ["1\\. Not a list.", "1\\. Not a list."],
  ["Tool | Cap\n--|--\n`a\\|b` | _none_", "| Tool | Cap |\n| --- | --- |\n| `a\\|b` | *none* |"],
  [
    "- ```sh\n  # step-cap: default\n\n  • <run>\n  ```\n- After.",
    "- ```sh\n# step-cap: default\n \n• <run>\n```\n\n- After.",
  ],
  [
    "The retry count stays at\n1. It changed in builds\n>= 4.2 only.",
    "The retry count stays at 1. It changed in builds >= 4.2 only.",
  ],
  ["Take both of these steps\n1. Start.\n2. Stop.", "Take both of these steps\n\n1. Start.\n\n2. Stop."],
  ...[
    "<your-key> goes in a List<Tool>.",
    "__init__.py calls __call__ with *args and **kwargs.",
    "It reads src/*.py, lib/*.py and **/*.ts, up to 2*3*4 of them.",
    "It writes C:\\tools, ~/a and ~/b.",
    "![x](https://example.org/x.png) and [y](javascript:alert(1))",
    "Write `<!-- this -->` there.",
  ].map((text) => [text, text]),
];

describe.each(STORED)("%j", (body, stored) => {
  test("is stored with its meaning", () => expect(textOf(body)).toBe(stored));

  test("is written so that it reads the same, also after Prettier", async () => {
    const assessment = read(file(body));
    const written = writeAssessment(assessment, rubric);
    expect(read(written)).toEqual(assessment);
    expect(read(await format(written, { parser: "markdown" }))).toEqual(assessment);
  });
});

test("markup nests, and code may hold a backtick", () => {
  const code = { kind: "code", text: "Cap" };
  expect(
    spansOf(textOf("**`Cap`**, [`Cap`](https://example.org/c), ``f(`x`)``")).filter(({ kind }) => kind !== "text"),
  ).toEqual([
    { kind: "strong", children: [code] },
    { kind: "link", href: "https://example.org/c", children: [code] },
    { kind: "code", text: "f(`x`)" },
  ]);
});

test.each(["k.txt", "pasted"])("plain text in %s keeps every character, also once it is imported", (name) => {
  const text = "It skips _tmp_, a\\_b, \\*.log, &amp; and <!-- hidden --> words.";
  const assessment = read(`Kestrel\n\nLimits: ${text}`, name);
  expect(plainText(assessment.dimensions[9].text)).toBe(text);
  expect(read(writeAssessment(assessment, rubric), name)).toEqual(assessment);
});

test("a block reads the same wherever it stands in a long file", () => {
  const block =
    "1. One.\n\n   ```\n   ## Audit: default\n\n   ```\n\nA | B\n--|--\n1 | 2\n\n<!--\n\nNo.\n-->\n\nEnd\nhere.";
  for (let gap = 75; gap < 100; gap++) expect(textOf("\n".repeat(gap) + block)).toBe(textOf(block));
  expect(textOf(`\`\`\`\n${"- x\n".repeat(900)}\`\`\``).split("\n")).toHaveLength(902);
  expect(textOf("- x\n".repeat(900)).split("\n\n")).toHaveLength(900);
});

describe("comments", () => {
  const content = [
    "<!-- secret 1 -->\n# Kestrel\n\n## Limits",
    "<!--\n### spend-budget: default\n\nsecret 2\n-->",
    "### step-cap: absent <!-- secret 3: default or opt-in -->",
    "<!-- secret 4 --> Loops.\n\nIt never <!-- secret\n5 --> stops.",
    "- Enable: <!-- secret 6 -->\n- Value: none\n  <!-- secret 7 -->",
  ].join("\n\n");

  test("are neither rated nor published", () => {
    const { assessment, warnings } = attempt(content);
    expect(assessment.dimensions[9].findings).toMatchObject([
      { control: "step-cap", rating: "absent", note: "Loops.\n\nIt never stops.", enable: null, value: "none" },
    ]);
    expect(frameworksJson([assessment])).not.toContain("secret ");
    expect(warnings).toEqual([]);
  });

  test("are written back under their headings", () => {
    const written = writeAssessment(read(content), rubric);
    expect(written).toMatch(/secret 1.*## Limits.*secret 2.*### step-cap.*secret 3.*secret 7/s);
    expect(read(written)).toEqual(read(content));
  });

  test("cannot stand in for a setting, and the file still opens", () => {
    const blank = "## Limits\n\n### step-cap: opt-in\n\n- Enable: <!-- the switch -->";
    expect(read(blank).dimensions[9]).toMatchObject({ rating: "not-assessed", findings: [] });
    expect(warningsIn(blank)).toEqual([expect.stringMatching(/:3: .*without a setting/)]);
  });

  test("that never end are named", () => {
    expect(warningsIn(file("<!-- Later:\n\n## Audit: default"))).toEqual([expect.stringMatching(/:5: .*never ends/)]);
  });
});

test.each([3197, 3198, 3199, 3200, 6397, 7000])("a comment or code block of %i lines is read whole", (height) => {
  const lines = "x\n".repeat(height);
  const { dimensions } = read(file(`<!--\n${lines}-->\n\n\`\`\`\n${lines}\`\`\`\n\n## Audit: opt-in\n\nLogs.`));
  expect(dimensions[9].text).toBe(`\`\`\`\n${lines}\`\`\``);
  expect(dimensions[8].rating).toBe("opt-in");
});
