import matter from "gray-matter";
import { isMap, isNode, isScalar, LineCounter, parseDocument, type YAMLMap } from "yaml";
import { LIMITS } from "../model/limits";
import { quote, type Report } from "../model/problem";
import type { Entry } from "./details";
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
export function frontMatterEntries({ yaml, line: start }: FrontMatter, report: Report): Entry[] {
  if (!checkLength(yaml, start, report)) return [];
  if (nestsTooDeep(yaml)) {
    reportNesting(start, report);
    return [];
  }
  const lineCounter = new LineCounter();
  const { contents, errors } = parseDocument(yaml, { schema: "failsafe", lineCounter, prettyErrors: false });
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
  const entriesOf = (map: YAMLMap, top: boolean): Entry[] =>
    map.items.flatMap(({ key, value }): Entry[] => {
      const line = lineAt(isNode(key) ? key.range?.[0] : 0);
      const name = isScalar(key) ? String(key.value) : "";
      if (top && isMap(value) && !value.tag) return [{ key: name, value: "", line, entries: entriesOf(value, false) }];
      if (value && (!isScalar(value) || value.tag)) {
        const expected = name === "sources" ? "indented lines of `release: address`" : "plain text";
        report(line, `a list, mapping, tag or alias under ${quote(name)}`, expected);
        return [];
      }
      const text = String((isScalar(value) && value.value) || "").toWellFormed();
      return [{ key: name, value: text.replace(/[\s\p{Cc}]+/gu, " ").trim(), line }];
    });
  return entriesOf(contents, true);
}
