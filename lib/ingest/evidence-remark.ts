/**
 * The words at the end of a piece of evidence. People put lines and symbols there ("src/a.py line 9", "src/a.py: 9"),
 * where nothing checks them. Such a file opens with its words whole, and the evidence is marked so that it cannot pass.
 */
import type { Evidence } from "../model/schema";
import { toMarkdown } from "./markdown/markup";

/** A hyphen or en dash before a number may be half of a range. */
const SET_OFF = /^\s*(?:—|--?\s+(?![\s\d])|–\s*(?![\s\d]))/;

const NAMES_A_PLACE = /\b(?:lines?|ll?\.|ln\.?)[\s:#]*\d|\bL\d|\w\.[a-z]+(?::|#L)\d|(?:^|\s):\d|@(?:[\da-f]{7}|pkg:)/i;
const ONLY_NUMBERS_AND_CODE = /^(?:`[^`]*`|\b(?:and|or|to|at|in|see|also)\b|[^\p{L}`])*$/u;
const PLAIN_WORDS = /^\(?\p{Lu}?[\p{Ll}'’-]*(?:[,;:.]? \(?[\p{Ll}'’-]+\)?)+\.?$/u;
const NAMES_CODE = /\b(?:class|def|func|function|method|symbol|lines?)\b/i;

type Remark = Pick<Evidence, "about" | "unread">;

/** `cited` is what was understood of a citation: where it lacks lines or a symbol, the words may be meant as those. */
export function readRemark(text: string, cited?: { lines: string | null; symbol: string | null }): Remark {
  const about = text.replace(/^\s*[—–:,;-]?\s*/, "") || null;
  if (!about || !/[\p{L}\d`]/u.test(about)) return { about };
  const words = cited?.symbol ? about.replaceAll(`\`${cited.symbol}\``, "it") : about;
  const unread =
    NAMES_A_PLACE.test(words) ||
    ONLY_NUMBERS_AND_CODE.test(words) ||
    (cited && !cited.lines && /^\d/.test(words)) ||
    (cited && !cited.symbol && words.startsWith("`")) ||
    (!SET_OFF.test(text) && (!PLAIN_WORDS.test(words) || NAMES_CODE.test(words)));
  return unread ? { about, unread } : { about };
}

/** A dash would make a mere remark of words that were not read. */
export function writeRemark({ about, unread }: Remark): string | null {
  return about && `${unread ? ":" : "—"} ${toMarkdown(about)}`;
}
