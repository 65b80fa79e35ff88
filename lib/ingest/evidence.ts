import { lineRange } from "../model/evidence";
import { assessedRelease } from "../model/package-url";
import { quote, type Report } from "../model/problem";
import type { Details, Evidence } from "../model/schema";
import { isDate, readDate } from "./dates";
import { readCommit, readRelease } from "./details";
import { readRemark, writeRemark } from "./remark";

export type Origin = Pick<Evidence, "commit" | "release">;

/** Where evidence is that names no commit or release of its own. */
export function defaultOrigin(details: Details): Origin {
  return { commit: details.commit, release: details.commit ? null : assessedRelease(details) };
}

interface Tail extends Origin {
  symbol: string | null;
  checked: boolean;
  checkedOn: string | null;
  /** What follows, as it was typed. */
  words: string;
}

/** What follows the place: a symbol, a commit or release and a check in any order, then free words. */
function readTail(text: string, line: number, report: Report): Tail {
  const tail: Tail = { symbol: null, commit: null, release: null, checked: false, checkedOn: null, words: "" };
  const part = /\s*(?:`([^`]+)`|@(pkg:[^\s,;:]+|[^\s,;:]+)|\((checked|cited)(?: on)? ?([^)]*)\))/iy;
  let end = 0;
  for (let match = part.exec(text); match; end = part.lastIndex, match = part.exec(text)) {
    const [, symbol, at, status, date] = match;
    if ((symbol && tail.symbol) || (at && (tail.commit || tail.release))) break;
    if (symbol) tail.symbol = symbol;
    if (at?.startsWith("pkg:")) tail.release = readRelease(at, line, report);
    else if (at) tail.commit = readCommit(at, line, report);
    if (status?.toLowerCase() === "checked") {
      tail.checked = true;
      tail.checkedOn = date ? readDate(date, line, report) : null;
    } else if (date && !isDate(date)) tail.words += ` ${date}`;
  }
  return { ...tail, words: tail.words + text.slice(end) };
}

function insideRepository(path: string): boolean {
  return !/^[a-z][a-z0-9+.-]*:|^[/\\]/i.test(path) && !path.split(/[/\\]/).includes("..");
}

/** `https://host/owner/name/blob/COMMIT/path#L1-L9`, as copied from a browser. */
export function permalinkEvidence(url: string): Evidence | null {
  const [, commit, path, from, to] =
    /\/blob\/([0-9a-f]{7,64})\/([^#?`]+)(?:\?[^#]*)?(?:#L(\d+)(?:-L(\d+))?)?$/.exec(url) ?? [];
  if (!commit || !path) return null;
  const lines = from ? (to && to !== from ? `${from}-${to}` : from) : null;
  const place = path.replaceAll("%20", " ").replaceAll("%5B", "[").replaceAll("%5D", "]");
  return { path: place, lines, symbol: null, commit, release: null, checked: false, checkedOn: null, about: null };
}

export function readCitation(text: string, line: number, report: Report): Evidence | null {
  const [, quoted, bare, rest = ""] = /^(?:`([^`]+)`|(\S+?)[,;:]?(?=\s|$))(.*)$/.exec(text) ?? [];
  const place = quoted ?? bare ?? "";
  const { words, ...tail } = readTail(rest, line, report);
  const linked = /^https?:/.test(place) && permalinkEvidence(place);
  if (linked && "path" in linked) {
    const commit = tail.release ? null : (tail.commit ?? linked.commit);
    return { ...linked, ...tail, commit, ...readRemark(words, { ...tail, lines: linked.lines }) };
  }

  const [, path = place, from, to] = /^(.+?)(?::L?|#L)(\d{1,9})(?:[-–]L?(\d{1,9}))?$/.exec(place) ?? [];
  const lines = from ? (to && +to !== +from ? `${+from}-${+to}` : `${+from}`) : null;
  const [first, last] = lineRange(lines ?? "1");
  if (!path || path.includes(":") || !insideRepository(path)) {
    report(line, `the evidence ${quote(text)}`, "a path inside the repository, such as src/agent.py:88-90");
    return null;
  }
  if (first < 1 || last < first)
    report(line, `the lines ${lines}`, "a range that starts at 1 or later and runs upwards");
  return { path: path.replace(/^\.\//, ""), lines, ...tail, ...readRemark(words, { ...tail, lines }) };
}

export function readSearch(text: string, line: number, report: Report): Evidence | null {
  const [, search, rest = ""] = /^`([^`]+)`(.*)$/.exec(text) ?? [];
  if (!search) {
    report(line, `the search ${quote(text)}`, "a pattern in backticks, then the paths: `budget|cost` in src/");
    return null;
  }
  const [scope = "", listed = ""] = /^ in (.*?)(?= @| \((?:checked|cited)| [—–-] |: |$)/i.exec(rest) ?? [];
  const paths = listed.split(/[\s,`]+/).filter(Boolean);
  const outside = paths.find((path) => !insideRepository(path));
  if (outside) report(line, `the path ${quote(outside)}`, "a path inside the repository");
  const { symbol, words, ...tail } = readTail(rest.slice(scope.length), line, report);
  const remark = readRemark(words);
  if (!symbol) return { search, paths, ...tail, ...remark };
  return { search, paths, ...tail, about: `\`${symbol}\` ${remark.about ?? ""}`.trim(), unread: true };
}

/** The list item that reads back as this evidence. */
export function writeEvidence(
  evidence: Evidence,
  assessedCommit: string | null,
  release: string | null = null,
): string {
  const place = "path" in evidence && (evidence.lines ? `${evidence.path}:${evidence.lines}` : evidence.path);
  const parts =
    "search" in evidence
      ? ["Searched:", `\`${evidence.search}\``, evidence.paths.length > 0 && `in ${evidence.paths.join(" ")}`]
      : [
          "Evidence:",
          /\s|[,;]$/.test(place || "") ? `\`${place}\`` : place,
          evidence.symbol && `\`${evidence.symbol}\``,
        ];
  return [
    ...parts,
    evidence.commit !== assessedCommit && evidence.commit && `@${evidence.commit}`,
    evidence.release !== release && evidence.release && `@${evidence.release}`,
    evidence.checked && (evidence.checkedOn ? `(checked ${evidence.checkedOn})` : "(checked)"),
    writeRemark(evidence),
  ]
    .filter(Boolean)
    .join(" ");
}
