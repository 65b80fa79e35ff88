import { expect, test } from "vitest";
import { outline, rated, risk, rubric, summarise } from "../../testing/assessments";
import { searchDocuments } from "../export/search-documents";
import { routes } from "../model/routes";
import { controlsOf, idsOf } from "../model/rubric";
import { requirementsOf } from "../model/standard";
import { comparisonRows, comparisonView } from "./comparison";
import { createSearch } from "./search";

const assessment = rated("kestrel", {
  "approval-gate": "default\n- Enable: `ctx.needs_approval=True`",
  undo: "absent\n\nIt needs no approval and reads NOTES.md.",
});
const search = await createSearch(searchDocuments({ assessments: [assessment], rubric, scenarios: [] }));
const places = (text) => search(text, 10).hits.map(({ href }) => href);

test("a setting or file name is one word", () => {
  expect(places("needs_approval")).toEqual(["/frameworks/kestrel/#approval-gate"]);
  expect(places("notes.MD")).toEqual(["/frameworks/kestrel/#undo"]);
});

test("a framework's or control's own page comes first, even after a slip", () => {
  expect(places("kestrel")[0]).toBe("/frameworks/kestrel/");
  expect(places("kestral")[0]).toBe("/frameworks/kestrel/");
  expect(["kestrel", "kestral"].map((text) => search(text, 1).similar)).toEqual([false, true]);
  expect(places("step-cap")[0]).toBe("/dimensions/limits/#step-cap");
});

const capped = (slug, symbol, more = "") =>
  rated(slug, { "step-cap": `default\n- Evidence: loop.py:3 \`${symbol}\`` }, more);
const birds = [
  capped("longer", "max_rounds_allowed_in_all"),
  capped("prefixed", "max_roundsmen"),
  capped("part", "DEFAULT_MAX_ROUNDS", risk("chatter", "high", "Control: step-cap", "Fix: `PART_DISABLE_CHATTER=1`")),
  capped("exact", "Agent.max_rounds"),
  capped("camel", "maxRounds"),
];
const searchBirds = await createSearch(searchDocuments({ assessments: birds, rubric, scenarios: [] }));
const owners = (text) => searchBirds(text, 10).hits.map(({ href }) => href.split("/")[2]);
const summaries = summarise(...birds);
const filtered = (text) =>
  idsOf(controlsOf(comparisonRows(comparisonView(`?q=${text}`, summaries, outline), outline, birds)));

test("a requirement's id, in full or short, leads to it and filters to its controls", () => {
  for (const { id, controls } of requirementsOf(rubric.standards)) {
    for (const text of [id, id.match(/[A-Z]+\d+/)[0].toLowerCase()]) {
      expect(places(text)[0]).toBe(routes.requirement(id));
      expect(filtered(text).sort()).toEqual(controls.toSorted());
    }
  }
  expect(filtered("aml.m")).toEqual([]);
});

test("a symbol in the evidence is found: whole names first, then parts, then beginnings", () => {
  const order = owners("max_rounds");
  expect([order.slice(0, 2).sort(), order[2], order.slice(3).sort()]).toEqual([
    ["camel", "exact"],
    "part",
    ["longer", "prefixed"],
  ]);
  expect(searchBirds("MAX_ROUNDS", 3).hits[2].snippet).toEqual([
    "In its evidence: ",
    "DEFAULT_MAX_ROUNDS",
    ". Note on part.",
  ]);
});

test.each([
  ["DISABLE_CHATTER", "part"],
  ["rounds_allowed", "longer"],
])("%s is found inside a longer name, and the text filter agrees", (text, slug) => {
  expect(owners(text)).toEqual([slug]);
  expect(filtered(text)).toEqual(["step-cap"]);
});

test("the marked match is the word itself, not an earlier one that contains it", async () => {
  const text = "A recap, then the cap.";
  const one = await createSearch([{ kind: "finding", title: "", context: "", text, href: "/" }]);
  expect(one("cap", 1).hits[0].snippet).toEqual(["A recap, then the ", "cap", "."]);
});
