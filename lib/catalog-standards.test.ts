import { expect, test } from "vitest";
import { rubric, scenarios } from "../testing/assessments";
import { readStandards } from "./catalog-standards";
import { rubricJson } from "./export/json";
import { formatProblem } from "./model/problem";
import { idsOf } from "./model/rubric";

function problemsOf(...requirements) {
  const head = "---\nname: A list\nshort: List\norder: 1\nversion: 1.10\nurl: https://example.org\ncredit: Theirs.";
  const entries = requirements.map((fields) => `  - { name: N, asks: A., ${fields} }`);
  const text = [head, "requirements:", ...entries, "---", "All of it."].join("\n");
  const problems = [];
  readStandards([{ file: "list.md", text }], rubric.dimensions, problems);
  return problems.map(formatProblem);
}

test("a requirement may have no control", () => {
  expect(problemsOf("id: R1, leaves: All.", "id: R2, leaves: Some., controls: [step-cap]")).toEqual([]);
});

test.each([
  [["id: R1, leaves: L., controls: [step-caps]"], /list\.md:9: .*"step-caps".*step-cap/],
  [["id: R1, leaves: L., controls: [undo, undo]"], /list\.md:9: .*each control once/],
  [["id: R1, controls: [undo]"], /list\.md:9: .*leaves/],
  [["id: R.1, leaves: L.", "id: r-1, leaves: L."], /list\.md:10: found "r-1" again/],
])("%j is refused", (requirements, message) => {
  expect(problemsOf(...requirements)).toEqual([expect.stringMatching(message)]);
});

test("both OWASP lists are whole", () => {
  const numbers = Array.from({ length: 10 }, (_, index) => String(index + 1).padStart(2, "0"));
  const [agentic, llm] = rubric.standards.map(({ requirements }) => idsOf(requirements));
  expect(agentic).toEqual(numbers.map((number) => `ASI${number}`));
  expect(llm).toEqual(numbers.map((number) => `LLM${number}:2026`));
});

test("the rubric's JSON keeps every OWASP id that a dimension was released with", () => {
  const released = {
    identity: ["ASI03", "LLM03:2026"],
    approval: ["ASI09", "ASI02", "LLM03:2026"],
    "tool-scoping": ["ASI02", "LLM03:2026"],
    isolation: ["ASI05"],
    "untrusted-input": ["ASI01", "LLM01:2026"],
    memory: ["ASI06"],
    extensions: ["ASI04", "LLM04:2026"],
    secrets: ["ASI03", "LLM02:2026"],
    audit: ["ASI10"],
    limits: ["ASI08", "ASI10", "LLM06:2026"],
  };
  const { dimensions, owasp } = JSON.parse(rubricJson({ rubric, scenarios }));
  for (const dimension of dimensions) {
    expect(dimension.owasp).toEqual(expect.arrayContaining(released[dimension.id]));
    expect(Object.keys(owasp)).toEqual(expect.arrayContaining(dimension.owasp));
  }
  expect(owasp["LLM03:2026"]).toBe("Excessive Agency");
  expect(Object.keys(owasp)).toHaveLength(20);
});
