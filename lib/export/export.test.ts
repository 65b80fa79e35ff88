import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { rated, rubric } from "../../testing/assessments";
import { CONTROLS } from "../../testing/catalog";
import { csvTable } from "./csv";
import { frameworksJson } from "./json";
import { matrixTable } from "./matrix";
import { markdownTable } from "./table";

const assessment = rated("k", { "step-cap": 'default\n- Value: 9, or "ten"\n- Evidence: a.py:1 (checked 2026-10-08)' });

test("the matrix opens in a spreadsheet, one row for each control", () => {
  const csv = csvTable(matrixTable({ assessments: [assessment], rubric, scenarios: [] }));
  expect(csv).toMatch(/^\uFEFF"framework",.*\r\n/);
  const rows = parse(csv, { bom: true, columns: true });
  expect(rows).toHaveLength(CONTROLS);
  expect(rows[0]).toMatchObject({ rating: "not-assessed", version: "v1.10" });
  expect(rows.find(({ control }) => control === "step-cap")).toMatchObject({
    rating: "default",
    value: '9, or "ten"',
    evidence: "checked",
  });
});

test.each(["=1+1", "+1", "-1", "@tool(x)", "\t=1", " =1", "`=1`"])("the cell %j runs no formula", (cell) => {
  expect(parse(csvTable({ header: ["a"], rows: [[cell]] }), { bom: true })[1][0]).toMatch(/^'/);
});

test("a markdown table keeps text as text", () => {
  const table = { title: "T", notes: [], header: ["a"], rows: [["x | <b>\n![i](https://example.org/i) `a|b`"]] };
  expect(markdownTable(table, "https://example.org/")).toContain(
    "| x \\| \\<b\\> !\\[i\\](https://example.org/i) `a\\|b` |",
  );
});

test("the JSON has its published fields", () => {
  const { formatVersion, frameworks } = JSON.parse(frameworksJson([assessment]));
  expect(formatVersion).toBe(1);
  expect(Object.keys(frameworks[0]).join(" ")).toBe(
    "slug name repository language licence package version released commit sourceDate earlierCommit earlierVersion assessed configuration assessor credit sources summary unmapped dimensions riskyDefaults",
  );
  expect(Object.keys(frameworks[0].dimensions[9]).join(" ")).toBe(
    "id rating partial basis text notes evidence findings",
  );
  expect(Object.keys(frameworks[0].dimensions[9].findings[0]).join(" ")).toBe(
    "control rating partial note value enable package since observed feature conflicts evidence",
  );
});
