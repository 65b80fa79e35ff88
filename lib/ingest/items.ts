/** Blocks as a reader sees them: a title, then headings and whole paragraphs, however the lines were broken. */
import type { Rubric } from "../model/schema";
import type { Block } from "./blocks";
import { parseField } from "./fields";
import { headedDimension, leadIn, namedDimension, parseRating, splitHeading } from "./headings";
import { brokenEarly, endsSentence, joinLines, paragraphStarts, widthOf } from "./lines";

export type Item =
  | { kind: "heading"; line: number; depth: number; text: string }
  | { kind: "paragraph"; line: number; text: string; listed: boolean };

/** The depth of a heading that has no `#`. */
const BARE_HEADING = 2;

function isBareHeading(text: string, rubric: Rubric, standsAlone: boolean): boolean {
  const bold = /^\*\*[^*]+\*\*:?$/.test(text);
  if (text.length > 80 || text.startsWith("\\") || (!bold && (endsSentence(text) || !/^[\p{Lu}\d]/u.test(text))))
    return false;
  const { label, tail } = splitHeading(text);
  const loose = bold || (standsAlone && label.split(" ").length <= 4);
  return Boolean((loose ? headedDimension : namedDimension)(label, rubric)) && (!tail || parseRating(tail) !== null);
}

/** Removes the title from the first block, if it has one. `name` is the front matter's. */
export function takeTitle(blocks: Block[], rubric: Rubric, name: string | undefined): string | undefined {
  const [first] = blocks;
  if (!first || first.kind === "verbatim") return undefined;
  const [text = "", next] = first.kind === "heading" ? [first.text] : first.lines;
  const title = text.replace(/^\*\*(.+)\*\*$/, "$1");
  const { label, tail } = splitHeading(title);
  if (title !== name && namedDimension(label, rubric) && (first.kind === "heading" || !tail || parseRating(tail)))
    return undefined;
  if (first.kind === "heading") {
    const outranksOthers = blocks.every(
      (block) => block === first || block.kind !== "heading" || block.depth > first.depth,
    );
    const isTitle = first.depth === 1 || (outranksOthers && !name && !headedDimension(label, rubric));
    if (!isTitle || parseRating(tail)) return undefined;
  } else {
    const words = title.split(" ").length;
    const titleLike =
      title.length <= 100 && words <= 12 && (!endsSentence(title) || words <= 2) && !leadIn(text, rubric);
    const wrapped = next !== undefined && !brokenEarly(text, next, widthOf(first.lines));
    if (first.listed || (name ? title !== name : !titleLike || wrapped)) return undefined;
  }
  if (first.kind === "lines" && next !== undefined)
    blocks[0] = { ...first, line: first.line + 1, lines: first.lines.slice(1) };
  else blocks.shift();
  return title;
}

export function itemsOf(blocks: readonly Block[], rubric: Rubric): Item[] {
  // One run of lines, or two where an introduction stands apart, is a file that does not use blank lines.
  const dense = blocks.length <= 2 && blocks.every((block) => block.kind === "lines");
  const marked = blocks.some(
    (block) => block.kind === "heading" && headedDimension(splitHeading(block.text).label, rubric),
  );
  return blocks.flatMap((block): Item[] => {
    if (block.kind === "heading") return [block];
    if (block.kind === "verbatim") return [{ kind: "paragraph", line: block.line, text: block.text, listed: false }];
    const { lines, listed } = block;
    const follows = (index: number): boolean => index === 0 || endsSentence(lines[index - 1] ?? "");
    const headings = lines.map(
      (text, index) => !marked && follows(index) && isBareHeading(text, rubric, lines.length === 1),
    );
    const ofFields = !listed && lines.some((text, index) => follows(index) && parseField(text));
    const starts = paragraphStarts(lines, dense).map((start, index) => {
      const text = lines[index] ?? "";
      if (start || headings[index] || headings[index - 1]) return true;
      return Boolean((ofFields && parseField(text)) || (!marked && follows(index) && leadIn(text, rubric)));
    });
    return joinLines(lines, block.line, starts).map(({ line, text }) =>
      headings[line - block.line]
        ? { kind: "heading", line, depth: BARE_HEADING, text }
        : { kind: "paragraph", line, text, listed },
    );
  });
}
