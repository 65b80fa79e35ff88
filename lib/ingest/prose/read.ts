/** Reads paragraphs that stand under no dimension's heading: by their lead-ins, or else by the mapper. */
import { splitPrefix } from "../../model/blocks";
import type { Draft } from "../draft";
import { leadIn, readRating, splitRating } from "../headings";
import { doubtItem } from "../lookalikes";
import { placeParagraphs } from "../mapper";
import { asParagraph, storeItems } from "../markdown/paragraphs";
import { statementIn } from "../resolve";
import type { Loose } from "../structured/read";

export function readProse({ above, elsewhere }: Loose, draft: Draft): void {
  const { rubric, markup, report, warn } = draft.context;
  for (const item of above) doubtItem(item, undefined, draft);
  draft.summary = storeItems(above, markup);

  const unlabelled = elsewhere.filter((item, index) => {
    const lead = item.kind === "paragraph" && elsewhere[index - 1]?.kind !== "heading" && leadIn(item.text, rubric);
    const opening = lead && !lead.rating && splitRating(lead.rest);
    if (!lead || !lead.rest || (opening && !opening.clear)) {
      if (!doubtItem(item, undefined, draft)) return true;
      draft.unmapped.push(...storeItems([item], markup));
      return false;
    }
    const stated = lead.rating ?? (opening && readRating(lead.rest, item.line, warn));
    const text = markup(opening ? opening.remark : lead.rest);
    draft.label(lead.dimension, markup(lead.label));
    if (stated) draft.state(lead.dimension, stated, item.line, opening ? warn : report);
    if (text) draft.section(lead.dimension.id).paragraphs.push(asParagraph(text));
    return false;
  });

  const paragraphs = storeItems(unlabelled, markup);
  const placed = placeParagraphs(paragraphs.map(statementIn));
  const isItem = (index: number): boolean => splitPrefix(paragraphs[index] ?? "").prefix.length > 0;
  paragraphs.forEach((paragraph, index) => {
    const dimension = placed[index];
    if (!dimension) return void draft.unmapped.push(paragraph);
    // A list whose items go to different dimensions was the layout of the review, and is no part of any of them.
    const inList = [index - 1, index + 1].some((other) => placed[other] === dimension && isItem(other));
    draft.section(dimension).paragraphs.push(inList ? paragraph : splitPrefix(paragraph).text);
  });
}
