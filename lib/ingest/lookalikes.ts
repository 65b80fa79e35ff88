/** What is meant as a rating, a finding or a risky default without being written as one. It is named, never guessed at. */
import { rowsOf } from "../model/blocks";
import type { Dimension, Rubric } from "../model/schema";
import type { Draft } from "./draft";
import { mentionsRating, splitRating, subjectOf } from "./headings";
import type { Item } from "./markdown/paragraphs";

export const RATING_FORM = 'a heading such as "## Limits: absent" or "### step-cap: absent"';
export const RISK_FORM = 'a heading such as "### Risky default: endless-loop (high)"';

function bare(source: string): string {
  return source.slice(0, 300).replace(/[*`]|(?<!\w)_+|_+(?!\w)|^\[[ x]\] /g, "");
}

/** What follows "Rating:" and the like. */
export function ratingLine(source: string): string | null {
  const [, key, value = ""] = /^(rating|rated|verdict|status|result) ?(?:[:=|—–]|- ) ?(.+)/i.exec(bare(source)) ?? [];
  return key && (/^rating/i.test(key) || splitRating(value)) ? value : null;
}

/** "Absent. It runs on." is a rating, and "Default: ten steps" is none. */
export function opensWithRating(source: string): boolean {
  return splitRating(bare(source)) !== null && !/^[\w -]+:/.test(bare(source));
}

export function looksLikeRisk(source: string): boolean {
  const words = bare(source);
  return (
    /^risky[ -]default ?[:(—–[]/i.test(words) || /^risk(y[ -]defaults?)?\b.*[([](high|medium|low)[)\]]/i.test(words)
  );
}

/** The dimension that these words rate: its name or a control's, then a rating. A heading may be looser about it. */
export function claimIn(source: string, rubric: Rubric, heading = false): Dimension | undefined {
  const words = bare(source);
  for (const { index } of words.slice(0, 80).matchAll(/(?<=[\p{L}\d])[^\p{L}\d-]/gu)) {
    const rest = words.slice(index).replace(/^[^\p{L}]+/u, "");
    const subject = subjectOf(words.slice(0, index), rubric);
    if (subject && (splitRating(rest) || (heading && mentionsRating(rest)))) return subject;
  }
  return undefined;
}

/** Warns if a paragraph or table is such a thing. */
export function doubtItem(item: Item, under: Dimension | undefined, draft: Draft): boolean {
  const { rubric } = draft.context;
  if (item.kind === "heading" || item.text.startsWith("```")) return false;
  const rows = item.kind === "verbatim" ? rowsOf(item.text) : [[item.text]];
  const doubted = rows.filter((cells, row) => {
    const [text, line] = [cells.join(" | "), item.line + (row && row + 1)];
    const rating = row || item.kind === "paragraph" ? ratingLine(text) : null;
    const named =
      cells.some((cell) => splitRating(bare(cell))) && cells.map((cell) => subjectOf(cell, rubric)).find(Boolean);
    const subject = named || claimIn(text, rubric);
    if (subject || rating)
      draft.doubt(subject ?? (mentionsRating(rating ?? "") ? under : undefined), line, text, RATING_FORM);
    else if (looksLikeRisk(text)) draft.doubt(undefined, line, text, RISK_FORM);
    else return false;
    return true;
  });
  return doubted.length > 0;
}
