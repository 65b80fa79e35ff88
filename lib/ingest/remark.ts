/**
 * The words at the end of a piece of evidence. People put lines and symbols there ("src/a.py line 9", "src/a.py: 9"),
 * where nothing checks them. Such a file opens with its words whole, and the evidence is marked so that it cannot pass.
 */
import type { Evidence } from "../model/schema";

/** A hyphen or en dash before a number may be half of a range. */
const SET_OFF = /^\s*(?:—|--?\s+(?!\d)|–\s*(?![\s\d]))/;

const NAMES_A_PLACE = /\b(?:lines?|ll?\.|ln\.?)[\s:#]*\d|\bL\d|\w\.[a-z]+(?::|#L)\d|(?:^|\s):\d|@(?:[\da-f]{7}|pkg:)/i;
const ONLY_NUMBERS_AND_CODE = /^(?:`[^`]*`|\b(?:and|or|to|at|in|see|also)\b|[^\p{L}`])*$/u;
const PLAIN_WORDS = /^\(?\p{Lu}?[\p{Ll}'’-]*(?:[,;:.]? \(?[\p{Ll}'’-]+\)?)+\.?$/u;
const NAMES_CODE = /\b(?:class|def|func|function|method|symbol|lines?)\b/i;

/** `lacks` is what the evidence does not give, so that the words may be meant to. */
export function readRemark(
  text: string,
  lacks: { lines: boolean; symbol: boolean },
): Pick<Evidence, "about" | "unread"> {
  const about = text.replace(/^\s*[—–:,;-]?\s*/, "") || null;
  if (!about || !/[\p{L}\d`]/u.test(about)) return { about };
  const unread =
    NAMES_A_PLACE.test(about) ||
    ONLY_NUMBERS_AND_CODE.test(about) ||
    (lacks.lines && /^\d/.test(about)) ||
    (lacks.symbol && about.startsWith("`")) ||
    (!SET_OFF.test(text) && (!PLAIN_WORDS.test(about) || NAMES_CODE.test(about)));
  return unread ? { about, unread } : { about };
}
