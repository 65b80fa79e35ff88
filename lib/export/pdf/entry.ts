import type { Fact } from "../../model/fact";
import { rich, richParagraphs, type Run } from "./rich-text";

export function factRows(facts: readonly Fact[]): { label: string; text: Run[] }[] {
  return facts.map(({ label, text }) => ({ label, text: rich(text) }));
}

/** Estimated here, since having Typst measure each entry doubles the time that a report takes. */
const LONG_ENTRY_LINES = 16;
const LINE_CHARACTERS = 85;

/** The right-hand side of a ruled row. */
export function entryBody(text: string, facts: readonly Fact[]): object {
  const lines = [text, ...facts.map((row) => row.text)]
    .flatMap((part) => part.split("\n"))
    .reduce((sum, line) => sum + Math.ceil(line.length / LINE_CHARACTERS), 0);
  return { paragraphs: richParagraphs(text), facts: factRows(facts), long: lines > LONG_ENTRY_LINES };
}
