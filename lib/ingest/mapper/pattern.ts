/**
 * Compiles comma-separated phrases into one expression over normalized text. A phrase matches whole words and may use
 * `(a|b)`, `?`, `^` and `$` as usual, `*` for any ending, ` ~ ` for up to three words and ` ~~ ` for up to eight
 * words or marks. Gaps are bounded and normalized words are short, which keeps matching linear.
 */
export function phrases(list: string): RegExp {
  const sources = list
    .split(",")
    .map((phrase) => phrase.trim().replace(/\s+/g, " "))
    .filter((phrase) => phrase !== "")
    .map((phrase) =>
      phrase
        .replace(/\((?!\?)/g, "(?:")
        .replaceAll("*", "[a-z]{0,12}")
        .replaceAll(" ~~ ", "(?: [^ ]{1,30}){0,8}? ")
        .replaceAll(" ~ ", "(?: [a-z0-9]{1,30}){0,3}? "),
    );
  return new RegExp(`\\b(?:${sources.join("|")})(?![a-z0-9])`, "g");
}

export function has(text: string, pattern: RegExp): boolean {
  return text.search(pattern) >= 0;
}

export function matchesOf(text: string, pattern: RegExp | undefined): RegExpExecArray[] {
  // `matchAll` copies the expression, which costs far more than a search that finds nothing.
  return pattern && has(text, pattern) ? [...text.matchAll(pattern)] : [];
}

export function findAll(text: string, pattern: RegExp): string[] {
  return text.match(pattern) ?? [];
}
