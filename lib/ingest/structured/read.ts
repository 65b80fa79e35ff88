/** Reads what stands under the headings of dimensions, findings and risky defaults. It guesses nothing. */
import type { Dimension } from "../../model/schema";
import type { Draft } from "../draft";
import { readRating, splitRating, SUMMARY_HEADINGS, withoutStruck } from "../headings";
import { doubtItem, opensWithRating, RATING_FORM, ratingLine } from "../lookalikes";
import type { Parsed } from "../markdown/blocks";
import { CONFLICT_MARKER } from "../markdown/line-starts";
import { mendLists, storeItems, type Item } from "../markdown/paragraphs";
import { toId } from "../spelling";
import { addFinding, addRiskyDefault } from "./entries";
import { readFields } from "./fields";
import { roleOf, type Role } from "./headings";

/** A heading and what stands under it. */
interface Part {
  role: Role;
  heading?: Extract<Item, { kind: "heading" }>;
  under: Dimension | undefined;
  items: Item[];
  /** Between the markers of a merge conflict. */
  disputed: Item[];
}

function partsOf(items: readonly Item[], draft: Draft, commented: ReadonlySet<number>): Part[] {
  let part: Part = { role: { kind: "other" }, under: undefined, items: [], disputed: [] };
  const parts = [part];
  let open: { dimension: Dimension; depth: number } | undefined;
  let conflict = false;
  for (const item of items) {
    const marker = CONFLICT_MARKER.test(item.text) && (conflict || item.text.startsWith("<"));
    if (marker && !conflict) draft.doubt(open?.dimension, item.line, item.text, "a merge that has been resolved");
    if (marker) conflict = !item.text.startsWith(">");
    if (item.kind !== "heading") {
      (marker || conflict ? part.disputed : part.items).push(item);
      continue;
    }
    const within = open && item.depth > open.depth ? open.dimension : undefined;
    if (!within && item.depth <= 2) open = undefined;
    const text = draft.context.markup(item.text);
    const amended = commented.has(item.line) || withoutStruck(text) !== text;
    let role = roleOf({ text, line: item.line, disputed: conflict, amended }, within, draft);
    const plain = role.kind === "subheading" || role.kind === "other";
    if (plain && ["finding", "risk", "unread"].includes(part.role.kind) && item.depth > (part.heading?.depth ?? 0)) {
      part.items.push(item);
      continue;
    }
    if (role.kind === "dimension") open = { dimension: role.dimension, depth: item.depth };
    if (role.kind === "other") open = undefined;
    const kept = plain ? within || !SUMMARY_HEADINGS.includes(toId(item.text)) : role.kind === "unread";
    if (role.kind === "subheading" && within) role = { kind: "dimension", dimension: within };
    parts.push((part = { role, heading: item, under: open?.dimension, items: kept ? [item] : [], disputed: [] }));
  }
  return parts;
}

function readDimension(dimension: Dimension, { items }: Part, draft: Draft, commented: ReadonlySet<number>): void {
  const { markup, warn } = draft.context;
  const section = draft.section(dimension.id);
  const { values, rest, unread } = readFields(items, "dimension", draft.context, commented);
  // Under a sub-heading, a rating may be meant for something smaller than the dimension.
  const own = items[0]?.kind !== "heading";
  const [first] = rest;
  if (own && !section.stated && first?.kind === "paragraph" && opensWithRating(first.text))
    draft.doubt(dimension, first.line, first.text, RATING_FORM);
  const prose = rest.filter((item) => {
    const value = own && item.kind === "paragraph" && ratingLine(item.text);
    const stated = value && splitRating(value)?.clear && readRating(value, item.line, warn);
    if (stated) draft.state(dimension, stated, item.line, warn);
    if (stated ? stated.remark : !unread.has(item) && doubtItem(item, dimension, draft)) unread.add(item);
    return !stated && !unread.has(item);
  });
  for (const text of storeItems(prose, markup)) section.paragraphs.push(text);
  for (const text of storeItems([...unread], markup)) section.notes.push(text);
  for (const piece of values.evidence) section.evidence.push(piece);
  section.reason ??= values.reason;
  section.confident = values.confident ?? section.confident;
}

/** What stands under no heading of ours: `above` the first dimension, where there is one, and `elsewhere`. */
export interface Loose {
  above: Item[];
  elsewhere: Item[];
}

export function readStructured(items: readonly Item[], comments: Parsed["comments"], draft: Draft): Loose {
  const { markup, report, warn } = draft.context;
  const commented = new Set(comments.map(({ line }) => line));
  const parts = partsOf(items, draft, commented);
  const firstDimension = parts.findIndex(({ role }) => role.kind === "dimension");
  const riskIds = new Set<string>();
  const loose: Loose = { above: [], elsewhere: [] };
  const waiting = comments.toReversed();

  parts.forEach((part, index) => {
    const { role, heading, under } = part;
    const keep = (kept: readonly Item[], into = under ? draft.section(under.id).notes : draft.unmapped): void => {
      for (const text of storeItems(kept, markup)) into.push(text);
    };
    const own: string[] = [];
    while ((waiting.at(-1)?.line ?? Infinity) < (parts[index + 1]?.heading?.line ?? Infinity))
      own.push(waiting.pop()?.text ?? "");
    let anchor = under?.id ?? "top";

    if (role.kind === "dimension") readDimension(role.dimension, part, draft, commented);
    else if (role.kind === "other")
      for (const item of part.items) loose[index < firstDimension ? "above" : "elsewhere"].push(item);
    else if (role.kind === "notes") keep(part.items, role.into);
    else if (role.kind === "unread") keep(part.items);
    else if (heading && "tail" in role) {
      const { values, rest } = readFields(part.items, role.kind, draft.context, commented);
      for (const item of rest) doubtItem(item, undefined, draft);
      const paragraphs = mendLists(storeItems(rest, markup));
      // It may lack only what a comment or a conflict took from it, and then the file must still open.
      const lacks = own.length || part.disputed.length ? warn : report;
      const entry = { tail: role.tail, under, line: heading.line, values, paragraphs, lacks };
      const added =
        role.kind === "risk" ? addRiskyDefault(entry, riskIds, draft) : addFinding(role.control, entry, draft);
      if (added) anchor = added;
      else keep([heading, ...part.items]);
      if (!added && under && role.kind === "finding") draft.section(under.id).doubted = markup(heading.text);
    }
    keep(part.disputed);
    draft.comment(anchor, own);
  });
  return loose;
}
