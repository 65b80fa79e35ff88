import { expect, test } from "vitest";
import { outline, prose, rated, read, risk, summarise } from "../../testing/assessments";
import { controlsOf, idsOf } from "../model/rubric";
import { comparisonRows, comparisonView } from "./comparison";
import { overviewView } from "./overview";
import { slugsOf } from "./query";
import { cellOf } from "./rating-index";

const details = [
  rated(
    "a",
    {
      "step-cap": "default\n- Value: 9 turns\n- Evidence: a.py:1",
      undo: "absent",
      sandbox: "opt-in",
      redaction: "default",
    },
    risk("loop", "high"),
  ),
  rated("b", { "step-cap": "absent", undo: "absent", sandbox: "opt-in (partial)" }),
  read(prose()),
];
const all = summarise(...details);
const view = (search) => comparisonView(search, all, outline);
const rows = (search) => idsOf(controlsOf(comparisonRows(view(search), outline, details)));

test("the packed index keeps each cell's facts", () => {
  expect(cellOf(all[0], "step-cap")).toEqual({
    grade: "default",
    suggested: false,
    support: "cited",
    value: "9 turns",
    risk: null,
  });
  expect(cellOf(all[0], "limits")).toMatchObject({ grade: "default", support: "cited", risk: "high" });
  expect(cellOf(all[2], "limits")).toMatchObject({ grade: "default", suggested: true });
  expect(all.map(({ detailed }) => detailed)).toEqual([true, true, false]);
});

test("partial is a difference, and not assessed is none", () => {
  expect(rows("?f=a,b&diff=1")).toEqual(["sandbox", "step-cap"]);
});

test("filters combine, and look only at the shown frameworks", () => {
  expect(rows("?f=a&rating=absent,opt-in")).toEqual(["undo", "sandbox"]);
  expect(rows("?f=a,b&rating=absent&dim=limits")).toEqual(["step-cap"]);
  expect(rows("?q=9+TURNS")).toEqual(["step-cap"]);
});

test("the open cell's row shows whatever the filters", () => {
  expect(rows("?f=a&rating=absent&cell=a.sandbox")).toEqual(["undo", "sandbox"]);
});

test("prose alone is compared by dimension", () => {
  const groups = comparisonRows(view("?f=kestrel&rating=default"), outline, []);
  expect(groups.map(({ dimension, controls }) => [dimension.id, controls.length])).toEqual([
    ["tool-scoping", 0],
    ["secrets", 0],
    ["limits", 0],
  ]);
});

test("an unknown value is named, and the rest applies", () => {
  const { frameworks, dimensions, cell, notices } = view("?f=b,nope,a,b&dim=constructor,audit&cell=a.nothing");
  expect([slugsOf(frameworks), dimensions, cell]).toEqual([["b", "a"], ["audit"], null]);
  expect(notices.join()).toMatch(/“nope”.*“a.nothing”.*“constructor”/);
});

test("twenty frameworks are all shown, and a larger catalogue says what it leaves out", () => {
  const many = (length) => Array.from({ length }, (_, index) => ({ ...all[0], slug: `f${index}` }));
  expect(comparisonView("", many(20), outline)).toMatchObject({ frameworks: { length: 20 }, notices: [] });
  const { frameworks, notices } = comparisonView("", many(25), outline);
  expect(frameworks).toHaveLength(24);
  expect(notices[0]).toContain("first 24 of 25");
});

test.each([
  ["20 steps", "5 steps", true],
  ["1.5 s", "15 s", true],
  ["None", "20 steps", true],
  ["9,999 Steps", "9999 steps", false],
  ["None", "No limit", false],
  ["20 steps", null, false],
])("with the same rating, %s against %s is a difference: %s", (one, other, kept) => {
  const pair = [one, other].map((value, index) =>
    rated(`f${index}`, { "step-cap": value ? `default\n- Value: ${value}` : "default" }),
  );
  const groups = comparisonRows(comparisonView("?diff=1", summarise(...pair), outline), outline, []);
  expect(idsOf(controlsOf(groups))).toEqual(kept ? ["step-cap"] : []);
});

test("the overview sorts by strength with the unknown last, and filters by language", () => {
  expect(slugsOf(overviewView("?sort=isolation", all, outline).frameworks)).toEqual(["a", "kestrel", "b"]);
  expect(slugsOf(overviewView("?sort=audit", all, outline).frameworks)).toEqual(["kestrel", "a", "b"]);
  expect(slugsOf(overviewView("?lang=go", [all[0], { ...all[1], language: "Rust, Go" }], outline).frameworks)).toEqual([
    "b",
  ]);
});
