const LONGEST_WORD = 30;
const LONGEST_STEM = 7;
const ABBREVIATION = /\b(?:e\.g|i\.e|vs|cf|approx|incl)\.$/i;

/** Splits a paragraph into sentences, each an exact substring of it. */
export function splitSentences(paragraph: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const stop of paragraph.matchAll(/[.!?]["'”’)*_`]{0,3}(?=\s)|\n(?=[ \t]{0,8}[-*•] )/g)) {
    const end = stop.index + stop[0].length;
    if (ABBREVIATION.test(paragraph.slice(Math.max(0, end - 8), end))) continue;
    sentences.push(paragraph.slice(start, end).trim());
    start = end;
  }
  sentences.push(paragraph.slice(start).trim());
  return sentences.filter((sentence) => sentence !== "");
}

/**
 * Reduces text to lower-case words and the marks `, ; : ( )`, one space apart. Words are cut short so that no
 * pattern can spend more than a constant time at one position.
 */
export function normalize(text: string): string {
  const plain = text
    .replace(/`[\w./-]{1,120}\.[a-z]{2,4}:[\w.-]{1,120}`/g, " ")
    .replace(/(?<=[A-Za-z][a-z])(?=[A-Z][a-z])/g, " ")
    .toLowerCase()
    .replace(/\bopen telemetry\b/g, "opentelemetry")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\bcan(?:'t|not)\b/g, "can not")
    .replace(/\bwon't\b/g, "will not")
    .replace(/n't\b/g, " not")
    .replace(/'s\b/g, "")
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .replace(/(?<![a-z])\.env\b/g, " dotenv")
    .replace(/(?<=[a-z])\.md\b/g, "md")
    .replace(/(?<=\s)--(?=[a-z])|(?<=`)--(?=[a-z])/g, " flag ")
    .replace(/\(\)/g, "")
    .replace(/[:=] ?(?=\d)/g, " of ")
    .replace(/[—–]|(?<=\s)--?(?=\s)/g, ";");
  const words = plain.match(/[a-z0-9]+|[,;:()]/g) ?? [];
  return words.map((word) => word.slice(0, LONGEST_WORD)).join(" ");
}

/** A word without its common ending. */
export function stem(word: string): string {
  return word.replace(/(?<=.{3})(?:ations?|ions?|ing|ed|es|ly|e|s)$/, "").slice(0, LONGEST_STEM);
}

/** The distinct stems of normalized text. */
export function stemsOf(words: string): Set<string> {
  return new Set((words.match(/[a-z]{3,}/g) ?? []).map(stem));
}
