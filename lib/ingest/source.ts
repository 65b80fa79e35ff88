import { LIMITS } from "../model/limits";
import type { Report } from "../model/problem";
import { formatNumber } from "../model/wording";

export const TOO_LARGE = { found: "a file over 1 MB", expected: "at most 1 MB" };

function decode(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Undoes what editors and terminals do to text, so that nothing after this has to know. Line numbers are kept. */
function normalise(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\r\n?/g, "\n")
    .replace(/[\uFEFF\u200B\u00AD]|\x1b\[[\d;]*m/g, "")
    .replace(/[^\S\n\t]|[^\P{Cc}\n\t]/gu, " ")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u2010\u2011]/g, "-");
}

/** A file's text, or null after one problem that says why it has none. */
export function readSource(bytes: Uint8Array, report: Report): string | null {
  const refuse = (found: string, expected: string): null => {
    report(1, found, expected);
    return null;
  };
  if (bytes.length > LIMITS.fileBytes) return refuse(TOO_LARGE.found, TOO_LARGE.expected);
  const decoded = decode(bytes);
  if (decoded === null) return refuse("bytes that are not UTF-8 text", "a text file saved as UTF-8");
  if (decoded.includes("\0")) return refuse("a binary file", "a text file saved as UTF-8");
  const text = normalise(decoded);
  return text.trim() ? text : refuse("an empty file", "an assessment");
}

export function checkLength(text: string, line: number, report: Report): boolean {
  const limit = LIMITS.paragraphCharacters;
  if (text.length <= limit) return true;
  const characters = [...text].length;
  if (characters > limit) {
    report(line, `a paragraph of ${formatNumber(characters)} characters`, `at most ${formatNumber(limit)}`);
  }
  return characters <= limit;
}

export function reportNesting(line: number, report: Report): void {
  report(line, `more than ${LIMITS.nesting} levels of nesting`, `at most ${LIMITS.nesting}`);
}

const CONTAINER = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t]))/y;
const RULE = /^ {0,3}([-*_])(?:[ \t]*\1){2,}[ \t]*$/;

/** Refuses overlong lines and deep quotes or lists before a parser, whose time grows steeply with depth, sees them. */
export function withinLimits(lines: readonly string[], report: Report): boolean {
  let indents: number[] = [];
  return lines.every((line, index) => {
    if (!checkLength(line, index + 1, report)) return false;
    if (RULE.test(line)) return true;
    let markers = 0;
    for (CONTAINER.lastIndex = 0; markers <= LIMITS.nesting && CONTAINER.test(line);) markers++;
    const indent = line.search(/\S/);
    if (indent === 0 || markers) indents = indents.filter((outer) => outer < indent - (line[0] === "\t" ? 0 : 1));
    if (markers && indents.length + markers > LIMITS.nesting) {
      reportNesting(index + 1, report);
      return false;
    }
    if (markers) indents.push(indent);
    return true;
  });
}
