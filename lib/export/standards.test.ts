import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { prose, rated, read, rubric } from "../../testing/assessments";
import { csvTable } from "./csv";
import { standardsTable } from "./standards";
import { idsOf } from "../model/rubric";
import { ratingIndex, summariesOf } from "../analysis/rating-index";
import { describeMapping, standardsView } from "../analysis/standards";

const requirement = (id, controls, slight = false) => ({
  id,
  name: `=${id}`,
  asks: "A.",
  controls,
  slight,
  leaves: "L.",
});
const list = (id, ...requirements) => ({ id, name: id, version: "1", credit: "Theirs.", requirements });
const standards = [
  list("one", requirement("R1", ["step-cap", "undo"]), requirement("R2", ["step-cap"], true)),
  list("two", requirement("R3", [])),
];
const index = ratingIndex(
  [
    rated("a", { "step-cap": "opt-in\n- Evidence: a.py:1 (checked 2026-10-08)" }),
    { ...read(prose()), slug: "p", name: "P" },
  ],
  rubric,
);
const view = (search) => standardsView(search, summariesOf(index), standards);

test("the address chooses standards, and one that is unknown is named", () => {
  expect(idsOf(view("").standards)).toEqual(["one", "two"]);
  expect(idsOf(view("?std=two,iso").standards)).toEqual(["two"]);
  expect(view("?std=two,iso").notices).toEqual([expect.stringContaining("“iso”")]);
});

test("the lead counts what is left out", () => {
  expect(describeMapping(standards)).toBe(
    "Of 3 requirements, 1 is covered in part, 1 is mostly not covered and 1 is not covered by the controls rated here.",
  );
  expect(describeMapping(standards.slice(1))).toBe("Of 1 requirement, 1 is not covered by the controls rated here.");
});

test("the CSV has a row for each control of a requirement, and one for a requirement with none", () => {
  const [header, ...rows] = parse(csvTable(standardsTable(view("?f=a"), index.outline)), { bom: true });
  expect(header.join()).toContain("no claim of compliance");
  expect(rows.map((row) => row.slice(1, -1))).toEqual([
    ["R1", "'=R1", "Covered in part", "step-cap", "Step cap", "Opt-in"],
    ["R1", "'=R1", "Covered in part", "undo", "Preview or undo", "Not assessed"],
    ["R2", "'=R2", "Mostly not covered", "step-cap", "Step cap", "Opt-in"],
    ["R3", "'=R3", "Not covered", "", "", "Not covered"],
  ]);
});

test("an assessment in prose meets no requirement by its dimensions, and the export says why", () => {
  const { notes, rows } = standardsTable(view("?f=p&std=one"), index.outline);
  expect(new Set(rows.map((row) => row.at(-2)))).toEqual(new Set(["Not assessed"]));
  expect(notes).toContain("Only dimensions are rated for P, so no control is assessed.");
  expect(view("?f=a").warnings).toEqual([]);
});
