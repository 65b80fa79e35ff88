import { format } from "prettier";
import { readFileSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { attempt, PROSE, read, ROOT, rubric, warningsIn } from "../../../testing/assessments";
import { evidenceUrl } from "../../model/evidence";
import { writeAssessment } from "../write";

/** `body` starts on line 7. Left to the mapper, this dimension would be `default`. */
const limits = (body, heading = "Limits") => `# Kestrel\n\n## ${heading}\n\n${PROSE.limits}\n\n${body}\n`;
const finding = (body, rating = "absent") =>
  read(limits(`### step-cap: ${rating}\n\n${body}`)).dimensions[9].findings[0];

function expectRewritten(content) {
  const assessment = read(content);
  expect(read(writeAssessment(assessment, rubric))).toEqual(assessment);
}

test.each([
  ["", "Limits: absent (more below)"],
  ["", "Limits: absent, whatever the manual claims"],
  ["", "Limits: ~~default~~ absent"],
  ["**Rating:** absent", "Limits"],
  ["Verdict: Absent\nWe timed it.", "Limits"],
  ["- Rating: absent (we timed it)", "Limits"],
])("the author's rating stands in %j under %j", (body, heading) => {
  const { assessment, warnings } = attempt(limits(body, heading));
  expect(assessment.dimensions[9]).toMatchObject({ rating: "absent", basis: "stated" });
  expect(warnings).toEqual([]);
  expectRewritten(limits(body, heading));
});

describe.each([
  ["### step-cap absent\n\nIt runs on.", "Limits", 7],
  ["###step-cap: absent", "Limits", 7],
  ["Some words.\n###step-cap: absent", "Limits", 8],
  ["### step-cap: ~~default~~", "Limits", 7],
  ["### ~~step-cap: default~~", "Limits", 7],
  ["**step-cap: absent**", "Limits", 7],
  ["- step-cap — absent", "Limits", 7],
  ["| What | Verdict |\n|---|---|\n| `step-cap` | absent |", "Limits", 9],
  ["### Verdict: absent, sadly", "Limits", 7],
  ["", "Limits\n**Absent.** We timed it.", 4],
  ["Rating: mostly absent", "Limits", 7],
  ["Rating: default\n\nRating: absent", "Limits", 9],
  ["<<<<<<< HEAD\n### step-cap: default\n=======\n### step-cap: absent\n>>>>>>> other", "Limits", 7],
  ["<<<<<<< HEAD\nIt stops.\n=======\nIt runs on.\n>>>>>>> other", "Limits", 7],
  ["", "Limits: ~~default~~", 3],
  ["", "Limits: default (but not for tools)", 3],
  ["", "Limits: in our view absent", 3],
  ["", "Limits [absent]", 3],
])("%j under %j", (body, heading, line) => {
  const content = limits(body, heading);

  test("is named with its line, and leaves the dimension unrated", () => {
    expect(warningsIn(content)[0]).toContain(`kestrel.md:${line}: found `);
    expect(read(content).dimensions[9]).toMatchObject({ rating: "not-assessed", findings: [] });
  });

  test("is written back", () => expectRewritten(content));
});

test("a heading's rating outranks a line that contradicts it", () => {
  const content = limits("Rating: default", "Limits: absent");
  expect(read(content).dimensions[9].rating).toBe("absent");
  expect(warningsIn(content)).toEqual([expect.stringMatching(/:7: .*absent, as on line 3/)]);
});

test("a risky default that cannot be read is named, kept and not rated", () => {
  const content = limits("### Risky default (medium): no-brakes\n\nIt costs money.\n\n- Fix: Add brakes.");
  expect(warningsIn(content)).toEqual([expect.stringMatching(/:7: .*Risky default: endless-loop/)]);
  expect(read(content).dimensions[9]).toMatchObject({
    text: PROSE.limits,
    notes: ["**Risky default (medium): no-brakes** It costs money.", "- Fix: Add brakes."],
  });
});

describe("fields", () => {
  test("may be ticked, emphasised or set tight", () => {
    const body =
      "### Risky default: no-brakes (high)\n\nCostly.\n\n- [x] Fix: Brake.\n- When:at night\n- _Control:_ step-cap";
    expect(read(limits(body)).riskyDefaults).toMatchObject([
      { effect: "Costly.", fix: "Brake.", when: "at night", control: "step-cap" },
    ]);
  });

  test.each([
    ["- Enable: Like so:\n\n  ```js\n  cap(9)\n\n  run()\n  ```", "Like so:\n\n```js\ncap(9)\n \nrun()\n```"],
    ["- Enable:\n\n```js\ncap(9)\n```", "```js\ncap(9)\n```"],
    ["- Enable: Both of:\n  - `cap`\n  - `stop`", "Both of:\n\n- `cap`\n\n- `stop`"],
    ["- Enable: ``cap(`9`)``", "``cap(`9`)``"],
  ])("hold what hangs from them: %j", (body, enable) => {
    expect(finding(`${body}\n- Value: 9`, "opt-in")).toMatchObject({ enable, value: "9", note: "" });
    expectRewritten(limits(`### step-cap: opt-in\n\n${body}\n- Value: 9`));
  });

  test("stay with their entry below a sub-heading, as does a list", () => {
    expect(finding("Open.\n\n#### Detail\n\nTwo loops:\n\n- outer\n  - inner\n- Value: none")).toMatchObject({
      note: "Open.\n\n**Detail** Two loops:\n\n- outer\n\n    - inner",
      value: "none",
    });
  });

  test.each([
    ["- Evidence: we ran whoami", 'the evidence "we ran whoami"'],
    ["- Evidence: n/a", "the evidence"],
    ["- _Feature:_ shel", 'did you mean "shell"'],
    ["- [ ] Evidnce: a.py:1", 'did you mean "Evidence"'],
  ])("%j stays words, with a warning", (body, message) => {
    expect(finding(body)).toMatchObject({ evidence: [], feature: null, note: expect.stringContaining(body.slice(-3)) });
    expect(warningsIn(limits(`### step-cap: absent\n\n${body}`))).toEqual([expect.stringContaining(message)]);
    expectRewritten(limits(`### step-cap: absent\n\n${body}`));
  });
});

describe("evidence", () => {
  test.each([
    ["k/__init__.py:3", "k/__init__.py"],
    ["k/**main**.py:3", "k/__main__.py"],
    ["k/\\_run.py", "k/_run.py"],
    ["Dockerfile `USER`", "Dockerfile"],
  ])("%s is in %s", (typed, path) => expect(finding(`- Evidence: ${typed}`).evidence).toMatchObject([{ path }]));

  test("may be listed under its key", () => {
    expect(finding("- Evidence:\n  - a.py:1\n  - b.py:2").evidence).toMatchObject([{ path: "a.py" }, { path: "b.py" }]);
  });

  const cited = (item, repository = "https://example.org/k/k") =>
    `---\nrepository: ${repository}\ncommit: 0123456\n---\n${limits(`### step-cap: absent\n\n- Evidence: ${item}`)}`;
  const linkIn = (content) => {
    const assessment = read(content);
    return evidenceUrl(assessment.dimensions[9].findings[0].evidence[0], assessment);
  };

  test.each([
    ["https://example.org/other/lib/blob/89abcde/run.py#L7"],
    ["https://example.org/k/k/blob/89abcde/%40k/na%C3%AFve.ts#L7"],
    ["https://gitlab.example.org/group/sub/k/-/blob/89abcde/run.py#L1-2"],
    ["https://example.org/k/k/blob/89abcde/run.py#L1C5-L2C9", "https://example.org/k/k/blob/89abcde/run.py#L1-L2"],
  ])("%s leads where it did", (link, expected = link) => {
    expect(linkIn(cited(link))).toBe(expected);
    expectRewritten(cited(link));
  });

  test("links from the root of a repository that is given as a folder", () => {
    const content = cited("python/run.py:7", "https://example.org/k/k/tree/main/python");
    expect(linkIn(content)).toBe("https://example.org/k/k/blob/0123456/python/run.py#L7");
    expect(warningsIn(content)).toEqual([expect.stringMatching(/:2: found "python"/)]);
  });

  test("is written so that Prettier leaves its paths alone", async () => {
    const assessment = read(cited("k/__init__.py:1\n- Searched: `a_*` in k/*.py _x/*.py k/__main__.py"));
    expect(read(await format(writeAssessment(assessment, rubric), { parser: "markdown" }))).toEqual(assessment);
  });
});

test.each(readdirSync(`${ROOT}/content/frameworks`))(
  "%s has no warning, and reads the same after Prettier",
  async (name) => {
    const content = readFileSync(`${ROOT}/content/frameworks/${name}`, "utf8");
    const reading = attempt(content);
    expect(reading.warnings).toEqual([]);
    expect(attempt(await format(content, { parser: "markdown" }))).toEqual(reading);
  },
);

test.each([
  ["### retries: absent <!-- check -->", "Limits"],
  ["### retries: absent ~~default~~", "Limits"],
  ["", "Limits: maybe <!-- ask -->"],
])("a heading that a comment or a striking-out has amended warns, and refuses no file: %s%s", (body, heading) => {
  expect(read(limits(body, heading)).dimensions[9].rating).toBe("not-assessed");
  expect(warningsIn(limits(body, heading))).toHaveLength(1);
});
