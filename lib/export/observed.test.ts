// Every export of the invented frameworks says what the lab saw, and who did the reading.
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { outline, ROOT, rubric, scenarios, summarise } from "../../testing/assessments";
import { INVENTED_FILES } from "../../testing/catalog";
import { folderWith } from "../../testing/cli";
import { readPdf } from "../../testing/pdf";
import { fitView, rankFits } from "../analysis/fit";
import { switchRisks, switchRows } from "../analysis/switch";
import { loadCatalog } from "../catalog";
import { findingsOf } from "../model/assessment";
import { csvTable } from "./csv";
import { matrixTable } from "./matrix";
import { reportPdf } from "./pdf/report";
import { comparisonTable, fitTable, switchTable } from "./results";

function invented() {
  const { assessments } = loadCatalog({ content: `${ROOT}/content`, folders: [folderWith(INVENTED_FILES)] });
  const [run, cited, byPerson] = assessments;
  return { run, cited, byPerson, assessments };
}

test("the packed index keeps every outcome", () => {
  const { assessments } = invented();
  expect(summarise(...assessments).map(({ outcomes }) => [...outcomes])).toEqual(
    assessments.map((assessment) =>
      findingsOf(assessment).flatMap(({ control, observed }) =>
        observed
          ? [[control, { plain: observed.plain, hardened: observed.hardened, variant: !!observed.variant }]]
          : [],
      ),
    ),
  );
});

test("the matrix has its first columns in their places, and the observation after them", () => {
  const table = matrixTable({ assessments: invented().assessments, rubric });
  expect(table.header.slice(0, 17).join(" ")).toBe(
    "framework name version assessed dimension dimension_rating dimension_partial dimension_basis control key_control rating partial value enable note evidence evidence_url",
  );
  const rows = parse(csvTable(table), { bom: true, columns: true }).filter(({ control }) => control === "step-cap");
  expect(rows[0]).toMatchObject({
    package: "pkg:pypi/avocet",
    released: "2026-09-28",
    observed_version: "v2.54.0",
    observed_plain: "holds",
    observed_hardened: "holds",
    observed_value: "50 calls",
    observed_hardened_saw: "The model was called 25 times.",
    repeat: "bydefault probe avocet --only step-cap",
  });
  expect(rows[1]).toMatchObject({ observed_version: "", observed_plain: "", repeat: "" });
  expect(rows.slice(0, 3).map((row) => [row.evidence, row.checked_by])).toEqual([
    ["checked", "model"],
    ["cited", ""],
    ["checked", ""],
  ]);
});

test("the comparison, the fit and the switch end in what was observed", () => {
  const { run, byPerson } = invented();
  const sides = summarise(run, byPerson);
  const gate = "did not hold as shipped, held when hardened";

  const comparison = comparisonTable(
    sides,
    outline.map((dimension) => ({ dimension, controls: dimension.controls })),
    [],
  );
  const ending = (name) => comparison.rows.find((row) => row[1] === name).slice(4);
  expect(comparison.header.slice(4)).toEqual(["Observed in Avocet AI 2.54.0 (`bydefault probe avocet`)"]);
  expect(["Approval gate", "Edit before approval", "Scrubbed shell environment", "Sandbox"].flatMap(ending)).toEqual([
    gate,
    "did not hold as shipped, held in a hardened variant",
    "not tried as shipped or when hardened",
    "",
  ]);
  expect(comparison.notes.join()).toContain("by a model in 1 of these 2 assessments");

  const profile = fitView("?need=approval-gate,sandbox", sides, outline, scenarios);
  const fit = fitTable(profile, rankFits(sides, profile.needs, outline), [run, byPerson]);
  expect(fit.rows.map((row) => row.at(-1))).toEqual([
    `At 2.54.0 (\`bydefault probe avocet\`) • Approval gate: ${gate}`,
    "",
  ]);

  const risks = switchRisks(run, byPerson, { from: sides[0], to: sides[1] });
  const { header, rows } = switchTable(sides, switchRows(...sides, outline), risks, [run, byPerson]);
  expect(rows.filter((row) => row.length !== header.length)).toEqual([]);
  expect(rows.find((row) => row[1] === "Approval gate").slice(-2)).toEqual([
    `Observed at 2.54.0: ${gate}. Repeat with \`bydefault probe avocet --only approval-gate\`.`,
    "",
  ]);
});

test("the PDF gives both sides of a run, and names a model only where one read", async () => {
  const { run, byPerson } = invented();
  const withoutMethod = { ...rubric, method: [] };
  const { pages, text } = await readPdf(reportPdf(run, withoutMethod));
  expect(pages[0]).toMatch(/6 of \d+ ratings observed in a run of 2\.54\.0.*bydefault probe avocet.*by a model/);
  expect(text).toMatch(
    /source by a model.*probe avocet --only ID.*approval-gate As shipped: Did not hold\. The refund ran unasked\. Hardened: Held\. The refund waited/,
  );
  expect((await readPdf(reportPdf(byPerson, withoutMethod))).text).not.toMatch(/by a model|Observed/);
});
