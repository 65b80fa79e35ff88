import { describe, expect, test } from "vitest";
import { prose, rated, read, risk, ROOT, rubric } from "../../../testing/assessments";
import { readPdf } from "../../../testing/pdf";
import { buildPlan } from "../../analysis/plan";
import { firstThings, planView } from "../../analysis/plan-view";
import { findingsOf } from "../../model/assessment";
import { requirementsOf } from "../../model/standard";
import { withinFonts } from "./fonts";
import { reportPdf } from "./report";

const report = (assessment) => readPdf(reportPdf(assessment, rubric));

test("a report is tagged, outlined, numbered and the same twice", async () => {
  const assessment = rated(
    "k",
    { "step-cap": "opt-in\n- Evidence: src/a.py:3 (checked 2026-10-08)" },
    risk("endless-loop", "high"),
  );
  const { document, pages, text } = await report(assessment);
  expect((await document.getMarkInfo()).Marked).toBe(true);
  const outline = await document.getOutline();
  const titles = (items) => items.map(({ title }) => title);
  expect(titles(outline).slice(-5).join()).toMatch(/^Hardening plan,Findings,.*standards,.*method,.*evidence$/);
  expect(titles(outline.at(-4).items)).toEqual(rubric.dimensions.map(({ name }) => name));
  expect(pages.at(-1)).toContain(`Page ${pages.length} of ${pages.length}`);
  expect(text).toMatch(/turn_on\("step-cap"\).*Appendix: evidence.*checked in the source, 8 Oct 2026.*src\/a\.py:3/);
  expect(reportPdf(assessment, rubric)).toEqual(reportPdf(assessment, rubric));
});

const between = (text, from, to) => text.slice(text.indexOf(from), to && text.indexOf(to));

describe("a report with a switch, a gap and a risky default", async () => {
  const assessment = rated(
    "k",
    {
      "step-cap": "opt-in\n- Evidence: src/cap.py:3 (checked 2026-10-08)",
      "spend-budget": "absent\n- Evidence: src/spend.py:4 (checked 2026-10-08)",
      "run-deadline": "default\n- Evidence: src/later.py:5 (checked 2026-10-09)",
      undo: "absent\n- Evidence: src/hearsay.py:6",
    },
    risk("endless-loop", "high"),
  );
  const { pages, text } = await report(assessment);
  const plan = buildPlan(assessment, rubric);

  test("ends its first page with the plan's first things", () => {
    const first = firstThings(plan).map(({ title }, index) => `${index + 1} ${title} `);
    expect(first).toHaveLength(5);
    expect(between(pages[0], "Do first")).toMatch(new RegExp(first.join(".*")));
    expect(between(pages[0], "Do first")).toContain('turn_on("step-cap")');
  });

  test("says on its first page where each part begins", () => {
    const parts = { Plan: "Hardening plan", Standards: "Appendix: standards", Evidence: "Appendix: evidence" };
    for (const [name, heading] of Object.entries(parts))
      expect(pages[0]).toContain(`${name} ${pages.findIndex((page) => page.includes(heading)) + 1}`);
  });

  test("has the plan's items in the page's order, and says a note and a setting once after page one", () => {
    const { items } = planView("", plan, rubric.features, []);
    const rest = pages.slice(1).join(" ");
    expect(rest).toMatch(
      new RegExp(items.map(({ title }, index) => `${index + 1}\\. ${title.split(/\W/)[0]}`).join(".*?")),
    );
    expect(rest.split("Note on k.")).toHaveLength(findingsOf(assessment).length + 1);
    expect(rest.split('turn_on("step-cap")')).toHaveLength(2);
    expect(rest).toContain(`Opt-in no. ${items.findIndex(({ id }) => id === "step-cap") + 1} Note on k.`);
  });

  test("keeps its evidence for the last appendix, and marks what was not read like the rest", () => {
    expect(between(text, "", "Appendix: evidence")).not.toContain("src/");
    const appendix = between(text, "Appendix: evidence");
    expect(appendix.match(/8 Oct 2026/g)).toHaveLength(1);
    expect(appendix).toContain("src/later.py:5 · 9 Oct 2026");
    expect(appendix).toContain("Cited, not checked: src/hearsay.py:6");
    expect(between(text, "Preview or undo Absent", "Appendix: standards")).toContain("cited");
  });

  test("has every requirement, with this framework's ratings or as not covered", () => {
    const appendix = between(text, "Appendix: standards", "Appendix: basis");
    for (const { id } of requirementsOf(rubric.standards)) expect(appendix).toContain(id);
    expect(appendix).toMatch(/Unbounded Consumption Default: Run deadline\. Opt-in: Step cap\. Absent: Spend budget\./);
    expect(appendix).toContain("Misinformation Not covered.");
    expect(appendix).toContain("claims no compliance");
  });
});

test("page one ends with what to do first even where each fix would fill a page", async () => {
  const assessment = rated("k", {}, ["a", "b", "c", "d", "e"].map((id) => risk(`risk-${id}`, "high")).join(""));
  for (const own of assessment.riskyDefaults) own.fix = `${"Take great care. ".repeat(400)}Done with ${own.id}.`;
  const { pages, text } = await report(assessment);
  expect(pages[0]).toMatch(/Do first.*5 Risk e .*See the plan/);
  expect(pages[1]).toMatch(/Hardening plan/);
  expect(text).toContain("Done with risk-e.");
});

test("suggested ratings are marked on page one", async () => {
  const { pages } = await report(read(prose()));
  expect(pages[0].match(/\(suggested\)/g)).toHaveLength(10);
});

test("a switch whose setting is unknown is not offered as something to build", async () => {
  const assessment = rated("k", { "step-cap": "opt-in" });
  findingsOf(assessment)[0].enable = null;
  expect((await report(assessment)).pages[0]).toMatch(/Step cap Switch on [^.]+\. The assessment names no setting\./);
});

test("page one stands alone however long the summary and the list of risky defaults", async () => {
  const many = Array.from({ length: 40 }, (_, index) => risk(`risk-${index}`, "high")).join("");
  const { pages, text } = await report({
    ...rated("k", {}, many),
    summary: `${"A long summary. ".repeat(900)}The end.`,
  });
  expect(pages[0]).toMatch(/The ten ratings.*Limits.*The gap.*Risky defaults.*And 16 more.*Do first/);
  expect(text).toContain("The end.");
});

test("nothing runs off the page", async () => {
  const { document, text } = await report(
    rated("k", { "step-cap": `default\n\n${"W".repeat(300)} ${"A long note. ".repeat(1200)}Last words.` }),
  );
  expect(text).toContain("Last words.");
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    for (const { transform, width } of (await page.getTextContent()).items) {
      expect(transform[4] + width).toBeLessThan(page.view[2] - 40);
      expect(transform[5]).toBeGreaterThan(20);
    }
  }
});

test("Typst syntax stays text, and a missing glyph is replaced and named", async () => {
  const words = '#panic("x") $a$ @ref <label> ] Ünïcödé Агент';
  const { text } = await report({ ...rated("k", {}), name: "#read() 代", summary: `${words} 🙂` });
  expect(text).toContain(`${words} \uFFFD`);
  expect(text).toContain("#read() \uFFFD");
  expect(withinFonts("é Я 代 🙂", ROOT).missing).toEqual(["代", "🙂"]);
});

test("lists, quotes and tables are set, as deep as the reader allows", async () => {
  const deep = `${"- ".repeat(20)}deepest\n\n${"> ".repeat(20)}innermost`;
  const { text } = await report(
    read(`## Limits: absent\n\n7. **\`seventh\`**\n\nTool | Cap\n-|-\nshell | none\n\n${deep}`),
  );
  expect(text).toMatch(/7\.\s*seventh.*Tool\s+Cap.*deepest.*innermost/s);
});
