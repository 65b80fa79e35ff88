import { expect, test } from "vitest";
import { applyCorrections, placedParagraphs } from "../../lib/ingest/corrections";
import { rubric } from "../../testing/assessments";
import stored from "./first-format.fixture.json";
import { draftSchema, firstFormatSchema, migrate, readDraft } from "./stored-draft";

const migrated = (changes = {}) =>
  draftSchema.parse(JSON.parse(JSON.stringify(migrate(firstFormatSchema.parse({ ...stored, ...changes }), rubric))));

function outcome(draft) {
  const { assessment } = readDraft(draft, rubric);
  const { dimensions, unmapped } = applyCorrections(assessment, placedParagraphs(assessment, draft.corrections));
  const stated = dimensions.filter(({ basis }) => basis === "stated").map(({ id, rating }) => `${id}: ${rating}`);
  return { stated, unmapped };
}

const WHOLE = { stated: ["memory: not-applicable", "limits: opt-in"], unmapped: [stored.moves[0].text] };

test("a draft in format 1 keeps its text, name, moves and ratings", () => {
  const draft = migrated();
  expect(draft).toMatchObject({ file: "k.txt", text: stored.text, details: { name: "Renamed" } });
  expect(outcome(draft)).toEqual(WHOLE);
});

test("a move still finds a paragraph that is now read with its list marker", () => {
  const [{ text: moved }] = stored.moves;
  const text = `# Kestrel\n\n## Audit\n\n- ${moved}\n`;
  expect(outcome(migrated({ file: "k.md", text })).unmapped).toEqual([expect.stringContaining(moved)]);
});

test("its ratings then belong to their paragraphs", () => {
  const text = stored.text.replace(/^Runs stop.*/m, "A run ends once it has taken 40 steps, the default step cap.");
  expect(outcome({ ...migrated(), text }).stated).toEqual(["memory: not-applicable"]);
});

test("one whose text has a problem gets its corrections back once that is mended", () => {
  const draft = migrated({ text: `---\nnmae: K\n---\n${stored.text}` });
  expect(readDraft(draft, rubric).assessment).toBeNull();
  expect(outcome({ ...draft, text: stored.text })).toEqual(WHOLE);
});
