import { LIMITS } from "../model/limits";
import type { Report } from "../model/problem";
import { formatNumber } from "../model/wording";

export const TOO_LARGE = { found: "a file over 1 MB", expected: "at most 1 MB" };

interface Refusal {
  found: string;
  expected: string;
}

const PASTE = "plain text: copy its text and paste it on the import page, or save it as .txt";
const REVIEW = "a review in words, as a .md or .txt file";

/** What is known not to be an assessment, by a file's ending or by how it starts. Any other name may hold one. */
const OTHER_KINDS: (Refusal & { endings: string; start?: RegExp })[] = [
  { found: "a PDF", expected: PASTE, endings: "pdf", start: /^%PDF-\d/ },
  { found: "a word processor's document", expected: PASTE, endings: "doc docx docm dot dotx odt pages gdoc" },
  { found: "a rich text (RTF) document", expected: PASTE, endings: "rtf rtfd", start: /^\{\\rtf\d/ },
  {
    found: "a web page",
    expected: PASTE,
    endings: "html htm xhtml mht mhtml",
    start: /^\s*<(!doctype html|html[\s>])/i,
  },
  { found: "slides or a spreadsheet", expected: REVIEW, endings: "ppt pptx odp xls xlsx ods numbers csv tsv" },
  { found: "a picture", expected: REVIEW, endings: "png jpg jpeg gif webp heic svg" },
  { found: "an archive", expected: REVIEW, endings: "zip gz tgz tar 7z whl" },
  {
    found: "data or settings",
    expected: REVIEW,
    endings: "json jsonc jsonl sarif ipynb yaml yml toml xml ini cfg conf env lock log",
    start: /^\s*(<\?xml\s|(\[\s*)?\{\s*"[^"\n]*"\s*:)/,
  },
  {
    found: "source code",
    expected: REVIEW,
    endings: "py js mjs cjs jsx ts tsx go rs java kt cs c h cpp rb php sh ps1 sql css",
  },
];

/** Needs none of the file's bytes, so a large PDF is refused as a PDF and not for its size. */
export function refusalByName(file: string): Refusal | null {
  const ending = /\.(\w+)$/.exec(file)?.[1]?.toLowerCase() ?? "";
  return OTHER_KINDS.find(({ endings }) => endings.split(" ").includes(ending)) ?? null;
}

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
  const opening = new TextDecoder().decode(bytes.subarray(0, 200));
  const other = OTHER_KINDS.find(({ start }) => start?.test(opening));
  if (other) return refuse(other.found, other.expected);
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
