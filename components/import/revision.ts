import { placedParagraphs } from "@/lib/ingest/corrections";
import { likenessMeter, SAME_PARAGRAPH } from "@/lib/ingest/likeness";
import type { Rubric } from "@/lib/model/schema";
import { readDraft } from "./stored-draft";

const PARAGRAPHS_COMPARED = 40;

/** How many characters of `before` lie between the start and the end that the two have in common. */
function changedSpan(before: string, after: string): number {
  const shortest = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shortest && before[start] === after[start]) start++;
  while (start + end < shortest && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

/**
 * Whether a change to the text leaves it the same review. `selected` is how much was typed or pasted over. Where that
 * is most of it, the new text must have the old one's name and most of its paragraphs.
 */
export function isRevision(before: string, after: string, selected: number, rubric: Rubric): boolean {
  if (!after.trim()) return false;
  const changed = changedSpan(before, after);
  const replaced = Math.max(selected, changed);
  if (replaced <= before.length / 2 || after.length === before.length - replaced) return true;
  const [was, is] = [before, after].map((text) => readDraft({ file: "", text }, rubric).assessment);
  if (was && is && was.name !== is.name) return false;
  if (changed <= before.length / 10) return true;
  if (!was || !is) return false;
  const [old, current] = [placedParagraphs(was, []).slice(0, PARAGRAPHS_COMPARED), placedParagraphs(is, [])];
  const likeness = likenessMeter();
  const kept = old.filter(({ text }) => current.some((other) => likeness(text, other.text) > SAME_PARAGRAPH));
  return kept.length > old.length / 2;
}
