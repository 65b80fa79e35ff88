import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { COMMIT, problemsIn, rated, read, ROOT } from "../../testing/assessments";
import { findFinding } from "../model/assessment";

const under = (body) => `---\nname: K\ncommit: ${COMMIT}\n---\n\n## Limits\n\n${body}\n`;
const finding = (body) => read(under(body)).dimensions[9].findings[0];

test("the sample in the manual reads as it says", () => {
  const sample = /````markdown\n(.*?)````/s.exec(readFileSync(`${ROOT}/docs/writing-an-assessment.md`, "utf8"))[1];
  const { dimensions, riskyDefaults, version, summary } = read(sample);
  expect(version).toBe("1.10");
  expect(summary).toMatch(/^Two or three sentences/);
  expect(dimensions[9]).toMatchObject({ rating: "opt-in", basis: "findings" });
  expect(dimensions[9].findings.map(({ control, partial }) => [control, partial])).toEqual([
    ["step-cap", false],
    ["spend-budget", false],
    ["tool-timeouts", true],
  ]);
  expect(riskyDefaults).toMatchObject([
    { id: "endless-loop", dimension: "limits", control: "step-cap", severity: "high", when: "always" },
  ]);
});

describe("evidence", () => {
  const evidence = (line) => finding(`### step-cap: default\n\n- ${line}`).evidence[0];

  test("is cited, at the assessment's commit, unless it says otherwise", () => {
    expect(evidence("Evidence: src/a.py:8")).toEqual({
      path: "src/a.py",
      lines: "8",
      symbol: null,
      commit: COMMIT,
      release: null,
      checked: false,
      checkedOn: null,
      about: null,
    });
  });

  test("takes a symbol, a commit, a check and closing words", () => {
    expect(evidence("Evidence: src/a.py:8-9 `cap` @89abcde (checked 8 Oct 2026) sets `cap`")).toEqual({
      ...{ path: "src/a.py", lines: "8-9", symbol: "cap", commit: "89abcde", release: null },
      ...{ checked: true, checkedOn: "2026-10-08", about: "sets `cap`" },
    });
  });

  test("may be a permalink, or a search", () => {
    expect(evidence("Evidence: https://example.org/a/b/blob/89abcde/src/a.py#L3-L5")).toMatchObject({
      path: "src/a.py",
      lines: "3-5",
      commit: "89abcde",
    });
    expect(evidence("Searched: `a|b` in src/, lib/ (checked 2026-10-08)")).toMatchObject({
      search: "a|b",
      paths: ["src/", "lib/"],
      checked: true,
    });
  });
});

describe.each(["no-host-execution", "guards-fail-closed", "bound-approvals", "authenticated-endpoints"])("%s", (id) => {
  test("may be the id of a risky default", () => {
    const { riskyDefaults } = read(under(`### Risky default: ${id} (high)\n\nIt is off.\n\n- Fix: Turn it on.`));
    expect(riskyDefaults).toMatchObject([{ id, severity: "high", effect: "It is off.", fix: "Turn it on." }]);
  });

  test.each([id, `${id}: how it works`, `${id.replaceAll("-", " ")}: none yet`])("may head prose, as %j", (heading) => {
    expect(read(under(`### ${heading}\n\nSome words.`)).dimensions[9].text).toBe(`**${heading}** Some words.`);
  });

  test("is a finding where it has a rating", () => {
    expect(findFinding(rated("k", { [id]: "absent" }), id).rating).toBe("absent");
    expect(problemsIn(under(`### ${id}: defualt`)).join()).toContain('the rating "defualt"');
  });
});

test("fields may be bold, or lines without bullets", () => {
  const expected = { note: "Note.", value: "5", enable: "`cap=5`" };
  expect(finding("### Step cap: opt-in\nNote.\nValue: 5\nenable: `cap=5`")).toMatchObject(expected);
  expect(finding("### `step_cap`: opt-in\nNote.\n* **Value:** 5\n* **Enable**: `cap=5`")).toMatchObject(expected);
});

test.each([
  ["default", "opt-in (partial)", "opt-in", true],
  ["default (partial)", "default", "default", true],
  ["absent", "not-assessed", "absent", false],
  ["default", undefined, "not-assessed", false],
  ["not-applicable", "opt-in", "opt-in", false],
  ["not-applicable", "not-applicable", "not-applicable", false],
])("key controls %s and %s make the dimension %s", (first, second, rating, partial) => {
  const { dimensions } = rated("k", { "masked-credentials": first, "no-content-export": second, redaction: "absent" });
  expect(dimensions[7]).toMatchObject({ rating, partial, basis: "findings" });
});

test("a heading's rating stands while no key control has a finding", () => {
  expect(read("# K\n\n## Limits: default\n\n### clean-stop: absent").dimensions[9]).toMatchObject({
    rating: "default",
    basis: "stated",
  });
  expect(read("# K\n\n## Limits: absent (suggested)").dimensions[9]).toMatchObject({
    rating: "absent",
    basis: "suggested",
    confident: false,
  });
});

test.each([
  ["### step-cpa: default", 8, 'did you mean "step-cap"?'],
  ["### step-cap: defualt", 8, 'did you mean "default"?'],
  ["### step-cap", 8, "no rating"],
  ["### step-cap: opt-in", 8, "without a setting"],
  ["### step-cap: default (partial)", 8, "without a note"],
  ["### step-cap: absent (partial)", 8, "partial on default or opt-in only"],
  ["### sandbox: absent", 8, 'it under "Code-execution isolation"'],
  ["### step-cap: absent\n### step-cap: default", 9, "a second finding"],
  ["### step-cap: default\n- Evidnce: a.py:1", 9, 'did you mean "Evidence"?'],
  ["### step-cap: default\n- Feature: shel", 9, 'did you mean "shell"?'],
  ["### step-cap: default\n- Evidence: a.py:9-3", 9, "runs upwards"],
  ["### step-cap: default\n- Evidence: ../../a.py:1", 9, "inside the repository"],
  ["### step-cap: default\n- Evidence: javascript:alert(1)", 9, "inside the repository"],
  ["### step-cap: default\n- Searched: budget in src/", 9, "in backticks"],
  ["### Risky default: loop (low)\nText.", 8, "(high) or (medium)"],
  ["### Risky default: step-cap (high)\nText.", 8, "in use already"],
  ["### Risky default: loop (high)", 8, "without its effect"],
  ["```python\nx = 1", 8, "never ends"],
  ["## Audti: default", 8, 'did you mean "audit"?'],
  ["## Limits: default\n### step-cap: absent", 8, "absent, as its key controls give"],
])("refuses %j", (body, line, message) => {
  const problems = problemsIn(under(body));
  expect(problems).toHaveLength(1);
  expect(problems[0]).toContain(`kestrel.md:${line}: found `);
  expect(problems[0]).toContain(message);
});

test("reports every problem at once, in line order", () => {
  const problems = problemsIn(
    "\n---\nname: K\nverison: 2\nformat: 2\n---\n## Limits\n### step-cap: opt-in\n### nonsense: absent",
  );
  expect(problems.map((problem) => problem.split(":")[1])).toEqual(["4", "5", "8", "9"]);
  expect(problems[0]).toContain('did you mean "version"?');
});

describe("bad input", () => {
  test.each(["js", "javascript", " JS", "coffee"])("front matter in %j never runs", (language) => {
    expect(problemsIn(`---${language}\n{ name: (globalThis.ran = "x") }\n---\n`)).toEqual([
      expect.stringContaining("expected YAML"),
    ]);
    expect(globalThis.ran).toBeUndefined();
  });

  const bomb = [
    "a0: &a0 [x, x]",
    ...Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`),
  ].join("\n");

  test("aliases are not expanded", () => {
    expect(problemsIn(`---\n${bomb}\n---\n`)[0]).toContain("expected plain text");
  });

  test.each([
    ["nothing", "", "an empty file"],
    ["blank lines", "\uFEFF \r\n", "an empty file"],
    ["NUL bytes", new Uint8Array([80, 75, 3, 4, 0, 0]), "a binary file"],
    ["Latin-1", new Uint8Array([99, 97, 102, 233]), "not UTF-8"],
    ["UTF-16", new Uint8Array([255, 254, 75, 0]), "not UTF-8"],
    ["a script as repository", "---\nrepository: javascript:alert(1)\n---\n", "http or https"],
    ["unclosed front matter", "---\nname: K\n", "never ends"],
    ["broken YAML", "---\nname: a: b\n---\n", "not YAML"],
    ["over 1 MB", "word\n\n".repeat(180_000), "at most 1 MB"],
    ["a long line", `K\n\n${"a".repeat(20_001)}`, "20,001 characters"],
    ["a long wrapped paragraph", `K\n\n${"some words and\n".repeat(1400)}`, "at most 20,000"],
    ["deep quotes", `K\n\n${">".repeat(21)} a`, "20 levels"],
    ["deep lists", Array.from({ length: 21 }, (_, depth) => `${"  ".repeat(depth)}- a`).join("\n"), "20 levels"],
    [
      "deep lists by tabs",
      Array.from({ length: 21 }, (_, depth) => `${"\t".repeat(depth)}- a`).join("\n"),
      "20 levels",
    ],
    ["deep YAML", `---\nname: ${"[".repeat(21)}\n---\n`, "20 levels"],
  ])("%s gets one clear line", (_, content, message) => {
    expect(problemsIn(content)).toEqual([expect.stringContaining(message)]);
  });

  test("what is just within the limits is read", () => {
    expect(read(`K\n\n${"a".repeat(20_000)}\n\n${">".repeat(20)} deep`).unmapped).toEqual([
      "a".repeat(20_000),
      `${"> ".repeat(20)}deep`,
    ]);
  });
});
