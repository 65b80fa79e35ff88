/** Tells wrapped lines from lines that are paragraphs of their own. */

export interface Paragraph {
  line: number;
  text: string;
}

/** No editor wraps this wide. */
const UNWRAPPED = 200;

export function endsSentence(text: string): boolean {
  return /[.!?。][)"'*`]{0,3}$/.test(text);
}

/** Wrapping breaks "opt-in" after its hyphen, and that is no place for a space. */
export function unwrap(lines: readonly string[]): string {
  return lines
    .join("\n")
    .replace(/(?<=[\p{L}\p{N}]-)\n(?=[\p{L}\p{N}])/gu, "")
    .replaceAll("\n", " ");
}

export function widthOf(lines: readonly string[]): number {
  return lines.reduce((widest, line) => Math.max(widest, line.length), 0);
}

/** A wrapping editor would have put the next word on this line, so the author broke it here. */
export function brokenEarly(line: string, next: string, width: number): boolean {
  return line.length + 1 + (next.split(" ", 1)[0]?.length ?? 0) <= width;
}

/**
 * Whether each line starts a paragraph. Where a file has no blank lines to go by (`dense`), a sentence that ends a line
 * early ends a paragraph. Elsewhere only very long lines do, since people also write one sentence a line.
 */
export function paragraphStarts(lines: readonly string[], dense: boolean): boolean[] {
  const width = widthOf(lines);
  const allSentences = lines.every(endsSentence);
  const severalSentences = lines.filter((line) => /[.!?] \p{Lu}/u.test(line)).length > lines.length / 2;
  const linePerParagraph = dense ? allSentences || width > UNWRAPPED : width > UNWRAPPED && severalSentences;
  return lines.map((line, index) => {
    const before = lines[index - 1];
    if (before === undefined) return true;
    if (linePerParagraph) return endsSentence(before) || /^\p{Lu}/u.test(line);
    return dense && endsSentence(before) && brokenEarly(before, line, width);
  });
}

export function joinLines(lines: readonly string[], first: number, starts: readonly boolean[]): Paragraph[] {
  const groups: { line: number; lines: string[] }[] = [];
  lines.forEach((text, index) => {
    if (starts[index]) groups.push({ line: first + index, lines: [] });
    groups.at(-1)?.lines.push(text);
  });
  return groups.map(({ line, lines }) => ({ line, text: unwrap(lines) }));
}
