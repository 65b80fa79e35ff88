import { expect, test } from "vitest";
import { prose, rated, read, risk, ROOT, rubric } from "../../../testing/assessments";
import { readPdf } from "../../../testing/pdf";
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
  expect((await document.getOutline()).map(({ title }) => title)).toEqual(
    expect.arrayContaining([...rubric.dimensions.map(({ name }) => name), "Hardening plan"]),
  );
  expect(pages.at(-1)).toContain(`Page ${pages.length} of ${pages.length}`);
  expect(text).toMatch(/turn_on\("step-cap"\).*Checked src\/a\.py:3/);
  expect(reportPdf(assessment, rubric)).toEqual(reportPdf(assessment, rubric));
});

test("suggested ratings are marked on page one", async () => {
  const { pages } = await report(read(prose()));
  expect(pages[0].match(/\(suggested\)/g)).toHaveLength(10);
});

test("page one stands alone however long the summary and the list of risky defaults", async () => {
  const many = Array.from({ length: 40 }, (_, index) => risk(`risk-${index}`, "high")).join("");
  const { pages, text } = await report({
    ...rated("k", {}, many),
    summary: `${"A long summary. ".repeat(900)}The end.`,
  });
  expect(pages[0]).toMatch(/The ten ratings.*Limits.*The gap.*Risky defaults.*And 16 more/);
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
