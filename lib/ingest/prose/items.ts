/** Blocks as a reader sees them: a title, then headings and whole paragraphs, however the lines were broken. */
import { continued } from "../../model/blocks";
import type { Rubric } from "../../model/schema";
import {
  headedDimension,
  isAboutTheReview,
  leadIn,
  namedDimension,
  parseRating,
  splitHeading,
  subjectOf,
} from "../headings";
import { claimIn, looksLikeRisk, ratingLine } from "../lookalikes";
import type { Block } from "../markdown/blocks";
import { CONFLICT_MARKER } from "../markdown/line-starts";
import { isListed, type Item } from "../markdown/paragraphs";
import { splitField } from "../structured/fields";
import { brokenEarly, endsSentence, joinLines, paragraphStarts, widthOf } from "./lines";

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
    if (!isTitle || parseRating(tail) || claimIn(title, rubric)) return undefined;
  } else {
    const words = title.split(" ").length;
    const titleLike =
      title.length <= 100 && words <= 12 && (!endsSentence(title) || words <= 2) && !leadIn(text, rubric);
    const wrapped = next !== undefined && !brokenEarly(text, next, widthOf(first.lines));
    if (isListed(first) || CONFLICT_MARKER.test(text) || (name ? title !== name : !titleLike || wrapped))
      return undefined;
  }
  if (first.kind === "lines" && next !== undefined)
    blocks[0] = { ...first, line: first.line + 1, lines: first.lines.slice(1) };
  else blocks.shift();
  return title;
}

/** "###step-cap: absent" is no heading in markdown, but it ends what stood above it all the same. */
function unspacedDepth(text: string, rubric: Rubric): number {
  const [, marks = "", rest = ""] = /^(#{1,6})([^\s#].*)/.exec(text) ?? [];
  const meant =
    marks && (subjectOf(splitHeading(rest).label, rubric) || claimIn(rest, rubric, true) || looksLikeRisk(rest));
  return meant ? marks.length : 0;
}

export function itemsOf(blocks: readonly Block[], rubric: Rubric): Item[] {
  // One run of lines, or two where an introduction stands apart, is a file that does not use blank lines.
  const dense = blocks.length <= 2 && blocks.every((block) => block.kind === "lines");
  const marked = blocks.some((block) => {
    const label = block.kind === "heading" && splitHeading(block.text).label;
    return label && headedDimension(label, rubric) && !isAboutTheReview(label);
  });
  return blocks.flatMap((block): Item[] => {
    if (block.kind !== "lines") return [block];
    const { lines, prefix } = block;
    const follows = (index: number): boolean => index === 0 || endsSentence(lines[index - 1] ?? "");
    const depths = lines.map((text, index) =>
      !marked && follows(index) && isBareHeading(text, rubric, lines.length === 1)
        ? BARE_HEADING
        : unspacedDepth(text, rubric),
    );
    // In a list item a lower-case key is more likely a wrapped sentence.
    const isField = (text: string): boolean =>
      Boolean(splitField(text)?.field) && !(isListed(block) && /^[a-z]/.test(text));
    const ofFields = lines.some((text, index) => follows(index) && isField(text));
    const apart = (index: number): boolean => Boolean(depths[index]) || CONFLICT_MARKER.test(lines[index] ?? "");
    const rates = (index: number): boolean => {
      const text = lines[index] ?? "";
      return /^[^a-z]|^[a-z]+-/.test(text) && Boolean(ratingLine(text) ?? claimIn(text, rubric));
    };
    const starts = paragraphStarts(lines, dense).map((start, index) => {
      const text = lines[index] ?? "";
      if (start || apart(index) || apart(index - 1) || (ofFields && isField(text))) return true;
      if (
        rates(index)
          ? follows(index) || ofFields || rates(index - 1)
          : /^[^a-z]/.test(text) && rates(index - 1) && !/[.!?] /.test(lines[index - 1] ?? "")
      )
        return true;
      return Boolean(!marked && follows(index) && leadIn(text, rubric));
    });
    return joinLines(lines, block.line, starts).map(({ line, text }, index) => {
      const depth = depths[line - block.line];
      const place = { line, text, prefix: index ? continued(prefix) : prefix };
      return depth ? { kind: "heading", depth, ...place } : { kind: "paragraph", ...place };
    });
  });
}
