/** The one searcher. It says what it could not read, since finding nothing there shows nothing. */
import { runInNewContext } from "node:vm";
import { compilePattern } from "./pattern";
import { scopeOf, type Scope } from "./scope";
import type { Text } from "./text";
import type { Gap, Tree } from "./tree";

export interface Search {
  /** As `path:line`. */
  hits: string[];
  gaps: Gap[];
  /** The paths at which there is nothing. */
  missing: string[];
}

const FILES_AT_ONCE = 500;
const SECONDS = 10;

/** Pictures, sound and fonts. One that is absent or binary hides no source. */
const MEDIA = /\.(png|jpe?g|gif|webp|avif|ico|bmp|tiff?|mp[34]|mov|webm|wav|ogg|flac|woff2?|[ot]tf|eot)$/i;

class TooSlow extends Error {}

/** A regular expression can backtrack for ever, and only the VM's watchdog can stop one. */
function inTime<T>(work: () => T, seconds: number): T {
  try {
    return runInNewContext("work()", { work }, { timeout: seconds * 1000 }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") throw new TooSlow();
    throw error;
  }
}

function* batchesOf(tree: Tree, { files }: Scope): Generator<[string, Text | Gap][]> {
  const own = [...new Set(files.values())];
  for (let start = 0; start < own.length; start += FILES_AT_ONCE) {
    const texts = [...tree.read(own.slice(start, start + FILES_AT_ONCE))];
    yield texts.filter(([file, text]) => !(MEDIA.test(file) && ("gap" in text || text.binary)));
  }
}

export function search(
  tree: Tree,
  pattern: string,
  paths: readonly string[],
  { firstOnly = false, seconds = SECONDS } = {},
): Search | { invalid: string } {
  const result: Search = { hits: [], gaps: [], missing: [] };
  try {
    const expression = compilePattern(pattern);
    const scope = inTime(() => scopeOf(tree, paths), SECONDS);
    Object.assign(result, { gaps: scope.gaps, missing: scope.missing });
    const beyondAscii = /\P{ASCII}|\\[pux]/u.test(pattern);
    let textFiles = 0;
    const scan = ([file, text]: [string, Text | Gap]): void => {
      if ("gap" in text) return void result.gaps.push(text);
      if (beyondAscii && text.legible === "ascii") result.gaps.push({ gap: `${file} is in an unknown encoding` });
      if (text.binary) {
        if (text.lines.some((line) => expression.test(line)))
          result.gaps.push({ gap: `the pattern matches in ${file}, which may not be text` });
        return;
      }
      textFiles++;
      text.lines.forEach((line, index) => expression.test(line) && result.hits.push(`${file}:${index + 1}`));
    };
    for (const batch of batchesOf(tree, scope)) {
      inTime(() => batch.forEach(scan), seconds);
      if (firstOnly && result.hits.length) break;
    }
    if (!textFiles && !result.missing.length && !result.gaps.length)
      result.gaps.push({ gap: "there is no text file to search" });
  } catch (error) {
    if (error instanceof SyntaxError) return { invalid: error.message.replace(/^.*\/[isu]*: /s, "") };
    if (!(error instanceof TooSlow)) throw error;
    result.gaps.unshift({ gap: "the search took too long and was stopped; simplify its pattern" });
  }
  return result;
}
