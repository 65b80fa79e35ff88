/** How a text is cut into the terms of the search's index. Case and separators are dropped: `max_steps` is `maxSteps`. */

/** Ends a term that is only a part of a name. No name contains it. */
const PART = "~";
const BOUNDARY = /[._-]|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u;
/** Keeps the index small, whatever a name's length. */
const LONGEST_RUN = 8;

/** `needs_approval` and `AGENTS.md` are single names. */
export function namesIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+(?:[._-][\p{L}\p{N}]+)*/gu) ?? [];
}

/** The dot between digits stays, since version 1.15 is not 11.5. */
export function termOf(name: string): string {
  return name.replace(/[_-]|(?<!\d)\.|\.(?!\d)/g, "").toLowerCase();
}

/** A name, each of its dotted segments, and each run of its words: `DISABLE_TELEMETRY` in `APP_DISABLE_TELEMETRY`. */
export function termsOf(name: string): string[] {
  const words = name.split(BOUNDARY).map(termOf);
  if (words.length === 1) return words;
  const wholes = new Set([name, ...name.split(".")].map(termOf));
  const runs = words.flatMap((word, start) => [word, words.slice(start, start + LONGEST_RUN).join("")]);
  return [...wholes, ...new Set(runs.filter((run) => !wholes.has(run)).map((run) => run + PART))];
}

/** How well these terms answer one of a query: 0 as a whole name, 1 as whole words of one, 2 by their start, else 3. */
export function distance(asked: string, terms: readonly string[]): number {
  if (terms.includes(asked)) return 0;
  if (terms.includes(asked + PART)) return 1;
  return terms.some((term) => term.startsWith(asked)) ? 2 : 3;
}
