import { expect, test } from "vitest";
import { rated, rubric } from "../../testing/assessments";
import { searchDocuments } from "../export/search-documents";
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
  expect(places("step-cap")[0]).toBe("/dimensions/limits/#step-cap");
});
