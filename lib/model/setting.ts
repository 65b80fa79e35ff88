import { leavesOf, spansOf, wordsOf, type Span } from "./inline";

/** An assignment, option, command or call with arguments; a new object, which is a switch even empty; a decorator or flag. */
const SETS = /=|\S\s+\S|\([^)]|\b[A-Z]\w*\(\)|^@\w+$|^--?\w/;

/**
 * A setting's text, and the code in it that is worth pasting. A bare name or an empty call in a sentence only
 * mentions a part, unless nothing else there sets anything.
 */
export function readSetting(text: string): { spans: Span[]; pasteable: string[] } {
  const written = spansOf(text);
  const bareCode = written.length === 1 && written[0]?.kind === "text" && /^\S+$|\w[(=]/.test(text);
  const spans: Span[] = bareCode ? [{ kind: "code", text: wordsOf(written) }] : written;
  const leaves = leavesOf(spans);
  const code = leaves.filter(({ kind }) => kind === "code").map((leaf) => leaf.text);
  const inSentence = leaves.some((leaf) => leaf.kind === "text" && /\p{L}/u.test(leaf.text));
  const setters = code.filter((piece) => !inSentence || SETS.test(piece));
  return { spans, pasteable: setters.length ? setters : code.filter((piece) => piece.endsWith("()")) };
}
