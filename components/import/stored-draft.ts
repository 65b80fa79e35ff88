/** A draft as it is kept. What readers have stored must open in every later release: add optional fields, or migrate. */
import { z } from "zod";
import { correct, placedParagraphs, type Correction } from "@/lib/ingest/corrections";
import { readAssessment, type Reading } from "@/lib/ingest/read";
import { GRADES, RATINGS } from "@/lib/model/rating";
import type { Rubric } from "@/lib/model/schema";

// Otherwise zod probes for `eval`, which the site's Content-Security-Policy reports as a violation.
z.config({ jitless: true });

const paragraphSchema = z.object({ text: z.string(), from: z.string().nullable() });

export const draftSchema = z.object({
  version: z.literal(2),
  id: z.string(),
  /** When it last changed, in milliseconds. */
  changed: z.number(),
  file: z.string(),
  text: z.string(),
  /** What the reader has typed in place of what the text says. */
  details: z.object({ name: z.string(), version: z.string(), released: z.string(), assessed: z.string() }).partial(),
  corrections: z.array(
    z.object({
      paragraph: paragraphSchema.extend({ lookalikes: z.array(paragraphSchema) }).nullable(),
      dimension: z.string().nullable(),
      grade: z.enum(GRADES).optional(),
    }),
  ),
});

export const firstFormatSchema = z.object({
  version: z.literal(1),
  file: z.string(),
  text: z.string(),
  name: z.string(),
  moves: z.array(z.object({ text: z.string(), to: z.string().nullable() })),
  ratings: z.record(z.string(), z.enum(RATINGS).optional()),
});

export type StoredDraft = z.infer<typeof draftSchema>;

export function newDraft(text = "", file = ""): StoredDraft {
  // `crypto.randomUUID` is missing on a site that is served over plain http.
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { version: 2, id, changed: Date.now(), file, text, details: {}, corrections: [] };
}

export function readDraft({ file, text }: Pick<StoredDraft, "file" | "text">, rubric: Rubric): Reading {
  return readAssessment(file, new TextEncoder().encode(text), rubric);
}

/** Format 1 kept a move by its paragraph's exact text, and a rating by its dimension. */
export function migrate(old: z.infer<typeof firstFormatSchema>, rubric: Rubric): StoredDraft {
  let corrections: Correction[] = [
    ...old.moves.map(({ text, to }) => ({ paragraph: { text, from: null, lookalikes: [] }, dimension: to })),
    ...Object.entries(old.ratings).flatMap(([dimension, grade]) =>
      grade ? { paragraph: null, dimension, grade } : [],
    ),
  ];
  const { assessment } = readDraft(old, rubric);
  if (assessment) {
    const placed = placedParagraphs(assessment, corrections);
    const moved = new Map(old.moves.map(({ text, to }) => [text, to]));
    corrections = corrections.filter((own) => !own.paragraph && !placed.some(({ correction }) => correction === own));
    for (const paragraph of placed) {
      // A move took every paragraph that had its text.
      const [to, own] = [moved.get(paragraph.text), paragraph.correction];
      const change = own ?? (to === undefined ? null : { dimension: to });
      if (change) corrections = [...corrections, ...correct([], placed, paragraph, change)];
    }
  }
  return { ...newDraft(old.text, old.file), details: old.name.trim() ? { name: old.name } : {}, corrections };
}
