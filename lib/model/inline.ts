/**
 * The inline markup of stored text: a small, fixed subset of markdown that pages can show without a parser. The readers
 * parse the real thing and store it in this form. Whatever is not listed here is text, so `List<Tool>`, `__init__.py`
 * and `*args` stand in the data as they are.
 */
export type Span =
  | { kind: "text" | "code"; text: string }
  | { kind: "strong" | "emphasis" | "struck"; children: Span[] }
  | { kind: "link"; href: string; children: Span[] };

export const DELIMITERS = { strong: "**", emphasis: "*", struck: "~~" } as const;

/** Escapes and code. A backslash escapes only on the way to a mark, so `C:\tools` and `\\host` need no doubling. */
const ATOM =
  /\\(?=\\{0,40}[*`[\]~])(.)|^\\([->])|(?<=^\d{1,9})\\(\.)|(?<!`)(`{3,})[^`\n]*\n([^]*?)\n?\4(?!`)|(?<!(?<!\\)`)(`+)(?!`)(.*?[^`\n])\6(?!`)/gm;

/** Marks inside a word, a path or a glob are text. */
export const OUTSIDE_BEFORE = /(?<![A-Za-z\d/*])/;
export const OUTSIDE_AFTER = /(?![A-Za-z\d*]|\.[a-z])/;
const MARKUP = new RegExp(
  [
    /(?<!!)\[(?<link>[^[\]\n]+)\]\((?<href>https?:\/\/[^\s()<>[\]]{1,2000})\)/.source,
    /(?<![\w/]|\]\()(?<address>https?:\/\/[^\s\0()<>[\]*"\\]*[\w/=#-])(?![^\s*]{0,200}[([\0])/.source,
    ...[
      /\*\*(?=\*?[^\s*/])(?<strong>.{1,1000}?)(?<!\s)\*\*/,
      /\*(?=[^\s*/.])(?<emphasis>(?:[^*\n]|\*\*){1,1000}?)(?<!\s)\*/,
      /~~(?=[^\s~])(?<struck>.{1,2000}?)(?<!\s)~~/,
    ].map(({ source }) => OUTSIDE_BEFORE.source + source + OUTSIDE_AFTER.source),
  ].join("|"),
  "g",
);

function atomsOf(text: string): Span[] {
  const spans: Span[] = [];
  let [from, words] = [0, ""];
  for (const { 0: all, index, 1: mark, 2: bullet, 3: dot, 5: fenced, 7: code } of text.matchAll(ATOM)) {
    words += text.slice(from, index) + (mark ?? bullet ?? dot ?? "");
    from = index + all.length;
    const content = fenced?.replace(/^ $/gm, "") ?? code?.replace(/^ (.*\S.*) $/, "$1");
    if (content === undefined) continue;
    spans.push({ kind: "text", text: words }, { kind: "code", text: content });
    words = "";
  }
  spans.push({ kind: "text", text: words + text.slice(from) });
  return spans.filter((span) => "text" in span && span.text);
}

export function spansOf(text: string, linked = false): Span[] {
  const spans: Span[][] = [];
  let from = 0;
  for (const { 0: all, index, groups = {} } of text
    .replace(ATOM, (atom) => "\0".repeat(atom.length))
    .matchAll(MARKUP)) {
    const { link, href, address } = groups;
    if (linked && (href || address)) continue;
    spans.push(atomsOf(text.slice(from, index)));
    from = index + all.length;
    const kind = groups.strong ? "strong" : groups.emphasis ? "emphasis" : "struck";
    const { length } = DELIMITERS[kind];
    if (address) spans.push([{ kind: "link", href: address, children: [{ kind: "text", text: address }] }]);
    else if (link && href) {
      spans.push([{ kind: "link", href, children: spansOf(text.slice(index + 1, index + 1 + link.length), true) }]);
    } else spans.push([{ kind, children: spansOf(text.slice(index + length, from - length), linked) }]);
  }
  return [...spans.flat(), ...atomsOf(text.slice(from))];
}

/** Text and code in reading order. What is struck out keeps its marks, or it would read as if it stood. */
export function leavesOf(spans: readonly Span[]): Extract<Span, { text: string }>[] {
  const mark = { kind: "text", text: DELIMITERS.struck } as const;
  return spans.flatMap((span) => {
    if ("text" in span) return [span];
    return span.kind === "struck" ? [mark, ...leavesOf(span.children), mark] : leavesOf(span.children);
  });
}

export function wordsOf(spans: readonly Span[]): string {
  return leavesOf(spans)
    .map((leaf) => leaf.text)
    .join("");
}

export function plainText(text: string): string {
  return wordsOf(spansOf(text));
}

export function codeSpans(text: string): string[] {
  return leavesOf(spansOf(text)).flatMap((leaf) => (leaf.kind === "code" ? [leaf.text] : []));
}

/** Backticks that are longer than any run of them in this code. */
export function backticksFor(code: string, least = 1): string {
  return "`".repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

export function codeMarkup(code: string): string {
  const padding = /^`|`$/.test(code) ? " " : "";
  return backticksFor(code) + padding + code + padding + backticksFor(code);
}
