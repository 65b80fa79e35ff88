import matter from "gray-matter";
import { isMap, isNode, isScalar, LineCounter, parseDocument, visit, type YAMLMap } from "yaml";
import { LIMITS } from "../model/limits";
import { quote, type Report } from "../model/problem";
import type { Details } from "../model/schema";
import { ourEntries, readDetails, type Entry } from "./details";
import { checkLength, reportNesting } from "./source";

export interface FrontMatter {
  yaml: string;
  /** The text with its front matter blanked out, so that line numbers still hold. */
  body: string;
  /** The line of the opening `---`. */
  line: number;
}

export function splitFrontMatter(text: string, report: Report): FrontMatter | null {
  const trimmed = text.trimStart();
  const line = text.slice(0, text.length - trimmed.length).split("\n").length;
  if (!/^---(?!-)/.test(trimmed)) return { yaml: "", body: text, line };
  // gray-matter picks its engine from this word, and one of its engines runs the front matter as JavaScript.
  const language = matter.language(trimmed).name;
  if (!/^(ya?ml)?$/i.test(language)) {
    report(line, `front matter in ${quote(language)}`, "YAML between two lines of ---");
    return null;
  }
  if (!trimmed.includes("\n---")) {
    report(line, "front matter that never ends", "a closing line of ---");
    return null;
  }
  // It only splits here. Its own YAML engine would turn the version 1.10 into 1.1.
  const file = matter(trimmed.replace(/^.*/, "---"), { engines: { yaml: () => ({}) } });
  const blanked = text.split("\n").length - file.content.split("\n").length;
  return { yaml: file.matter, body: "\n".repeat(blanked) + file.content, line };
}

function nestsTooDeep(yaml: string): boolean {
  let depth = 0;
  for (const [bracket] of yaml.matchAll(/[[\]{}]/g)) {
    depth += "[{".includes(bracket) ? 1 : -1;
    if (depth > LIMITS.nesting) return true;
  }
  return false;
}

/** Every value is read as the text that was typed. Aliases are never expanded. */
function entriesIn({ yaml, line: start }: FrontMatter, report: Report): (Entry & { source: string })[] {
  if (!checkLength(yaml, start, report)) return [];
  if (nestsTooDeep(yaml)) {
    reportNesting(start, report);
    return [];
  }
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { schema: "failsafe", lineCounter, prettyErrors: false });
  const { contents, errors } = document;
  const lineAt = (offset = 0): number => start + lineCounter.linePos(offset).line - 1;
  const [error] = errors;
  if (error) {
    const advice = "`key: value` lines, with quotes round a value that holds a colon or starts with a symbol";
    report(lineAt(error.pos[0]), `front matter that is not YAML (${error.message})`, advice);
    return [];
  }
  if (!isMap(contents)) {
    if (contents) report(start + 1, "front matter without keys", "`key: value` lines");
    return [];
  }
  let alias: number | undefined;
  visit(document, { Alias: (_, { range }) => void (alias ??= lineAt(range?.[0])) });
  if (alias) {
    report(alias, "an alias in the front matter", "plain text");
    return [];
  }
  const entriesOf = (map: YAMLMap, top: boolean): (Entry & { source: string })[] =>
    map.items.map(({ key, value }) => {
      const [from = 0, keyEnd] = (isNode(key) && key.range) || [];
      const source = yaml.slice(from, (isNode(value) && value.range?.[2]) || keyEnd).trimEnd();
      const entry = { key: isScalar(key) ? String(key.value) : "", value: "", line: lineAt(from), source };
      if (top && isMap(value) && !value.tag) return { ...entry, entries: entriesOf(value, false) };
      if (value && (!isScalar(value) || value.tag)) return { ...entry, complex: true };
      const text = String((isScalar(value) && value.value) || "").toWellFormed();
      return { ...entry, value: text.replace(/[\s\p{Cc}]+/gu, " ").trim() };
    });
  return entriesOf(contents, true);
}

/** A title or a comment, above what may be front matter. */
const ABOVE =
  /^(?:\s*<!--[^]*?-->)?\s*(?:(?!---).+\n(?:=+\n)?\s*)?(?<=\n)(?=---[ \t]*\n\s*[\w-]+:.*\n(?:.*\n){0,60}?---)/;

export interface Front {
  details: Partial<Details>;
  /** The lines of other programs' keys, such as a site generator's `tags`. */
  otherKeys: string;
  /** It names its format, and so is markdown whatever the file is called. */
  formatted: boolean;
  body: string;
}

export function readFrontMatter(text: string, refuse: Report, warn: Report): Front | null {
  const above = /^\s*---/.test(text) ? "" : (ABOVE.exec(text.slice(0, 5000))?.[0] ?? "");
  const skipped = above.split("\n").length - 1;
  // Below a title, it may be no more than words between two rules.
  const report = above ? warn : refuse;
  const parts = splitFrontMatter("\n".repeat(skipped) + text.slice(above.length), report);
  if (!parts) return null;
  const entries = entriesIn(parts, report);
  const ours = ourEntries(entries);
  if (above && !ours.length) return { details: {}, otherKeys: "", formatted: false, body: text };
  const others = entries.filter((entry) => entry.key && !ours.includes(entry));
  return {
    details: readDetails(ours, report, warn),
    otherKeys: others.map(({ source }) => source).join("\n"),
    formatted: ours.some(({ key }) => key === "format"),
    body: above + parts.body.slice(skipped),
  };
}
