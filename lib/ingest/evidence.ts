import { evidencePlace, evidenceUrl, lineRange } from "../model/evidence";
import { assessedRelease } from "../model/package-url";
import { printable, quote, type Report } from "../model/problem";
import type { Details, Evidence } from "../model/schema";
import { isDate, readDate } from "./dates";
import { readCommit, readRelease } from "./details";
import type { Context } from "./draft";
import { readRemark, writeRemark } from "./evidence-remark";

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

/** A formatter takes the underscores of `__init__.py` for emphasis, and escapes others. */
function unformatted(path: string): string {
  // Without a slash in it, a backslash after a name may be Windows's separator.
  const escape = path.includes("/") ? /\\([_*[])/g : /(?<![a-z\d])\\([_*[])/gi;
  return path.replace(/(?<![^/])\*\*(\w+)\*\*(?=[./]|$)/g, "__$1__").replace(escape, "$1");
}

const PERMALINK =
  /^https?:\/\/(?:[^/@]*@)?(.+?)(?:\/-)?\/blob\/([0-9a-f]{7,64})\/([^#?`]+)(?:\?[^#]*)?(?:#L(\d{1,9})(?:C\d+)?(?:-L?(\d{1,9})(?:C\d+)?)?)?$/;

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** `https://host/owner/name/blob/COMMIT/path#L1-L9`, as copied from GitHub or GitLab. */
export function permalinkEvidence(url: string): Extract<Evidence, { path: string }> | null {
  const [, home, commit, path, from, to] = PERMALINK.exec(url) ?? [];
  if (!commit || !path || !insideRepository(decoded(path))) return null;
  const lines = from ? (to && to !== from ? `${from}-${to}` : from) : null;
  const repository = `${url.slice(0, url.indexOf(":"))}://${home}`;
  const unchecked = { checked: false, checkedOn: null, about: null };
  return { path: printable(decoded(path)), lines, symbol: null, commit, release: null, repository, ...unchecked };
}

const PLACE = /^(?:`([^`]+)`|\[[^\]]{1,500}\]\((https?:\S+)\)|<(https?:\S+)>|(\S+?)[,;:]?(?=\s|$))(.*)$/;

/** Whether evidence starts with a file, and not with a word, as in "we ran whoami". */
export function namesAPlace(text: string): boolean {
  const [, quoted, linked, bracketed, bare, rest = ""] = PLACE.exec(text) ?? [];
  const place = quoted ?? linked ?? bracketed ?? bare ?? "";
  if (/^(?:n\/a|e\.g|i\.e|todo|tbd|none)\.?$/i.test(place) && !quoted) return false;
  const pathLike = /[/\\]|[.:#]\w|^[A-Z]\w+file$|^(?:LICEN[CS]E|README|NOTICE|CODEOWNERS|CHANGELOG)$/.test(place);
  return (
    pathLike ||
    /^ (?:@|\((?:checked|cited))/i.test(rest) ||
    (quoted ? /^(?:$| ?[—:`])/.test(rest) : /^ `[^`]+`(?:$| [—(@])/.test(rest) && !/^[a-z]+$/i.test(place))
  );
}

export function readCitation(text: string, line: number, { report, markup }: Context): Evidence | null {
  const [, quoted, link, bracketed, bare = "", rest = ""] = PLACE.exec(text) ?? [];
  const place = quoted ?? link ?? bracketed ?? unformatted(bare);
  const { words: typed, ...tail } = readTail(rest, line, report);
  const words = typed.replace(/\S.*/, markup);
  const linked = permalinkEvidence(place);
  if (linked) {
    const origin = tail.release ? { repository: undefined } : { commit: tail.commit ?? linked.commit };
    return { ...linked, ...tail, ...origin, ...readRemark(words, { ...tail, lines: linked.lines }) };
  }

  const [, path = place, from, to] =
    /^(.+?)(?::L?|#L)(\d{1,9})(?:C\d+)?(?:[-–]L?(\d{1,9})(?:C\d+)?)?$/.exec(place) ?? [];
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

export function readSearch(text: string, line: number, { report, markup }: Context): Evidence | null {
  const [, search, rest = ""] = /^`([^`]+)`(.*)$/.exec(text) ?? [];
  if (!search) {
    report(line, `the search ${quote(text)}`, "a pattern in backticks, then the paths: `budget|cost` in src/");
    return null;
  }
  const [scope = "", listed = ""] = /^ in (.*?)(?= @| \((?:checked|cited)| [—–-] |: |$)/i.exec(rest) ?? [];
  const paths = listed
    .split(/[\s,]+/)
    .map((path) => (path.includes("`") ? path.replaceAll("`", "") : unformatted(path)))
    .filter(Boolean);
  const outside = paths.find((path) => !insideRepository(path));
  if (outside) report(line, `the path ${quote(outside)}`, "a path inside the repository");
  const { symbol, words, ...tail } = readTail(rest.slice(scope.length), line, report);
  const remark = readRemark(words.replace(/\S.*/, markup));
  if (!symbol) return { search, paths, ...tail, ...remark };
  return { search, paths, ...tail, about: `\`${symbol}\` ${remark.about ?? ""}`.trim(), unread: true };
}

/** In backticks where markdown, a formatter or this reader would take it for anything else. */
function writePath(path: string, alone = false): string {
  return /[\s*\\<[~&]|[,;]$|(?<![a-z\d])_|_(?![a-z\d])/i.test(path) || (alone && !namesAPlace(path))
    ? `\`${path}\``
    : path;
}

/** What follows the key of the list item that reads back as this evidence. */
export function writeEvidence(evidence: Evidence, origin: Origin): string {
  const permalink = evidence.repository && evidenceUrl(evidence, {});
  const parts =
    "search" in evidence
      ? [
          `\`${evidence.search}\``,
          evidence.paths.length > 0 && `in ${evidence.paths.map((path) => writePath(path)).join(" ")}`,
        ]
      : [permalink || writePath(evidencePlace(evidence), true), evidence.symbol && `\`${evidence.symbol}\``];
  return [
    ...parts,
    !permalink && evidence.commit !== origin.commit && evidence.commit && `@${evidence.commit}`,
    evidence.release !== origin.release && evidence.release && `@${evidence.release}`,
    evidence.checked && (evidence.checkedOn ? `(checked ${evidence.checkedOn})` : "(checked)"),
    writeRemark(evidence),
  ]
    .filter(Boolean)
    .join(" ");
}
