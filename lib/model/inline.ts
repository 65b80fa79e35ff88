/**
 * The inline markup that assessment text may carry. It is far less than markdown on purpose: prose about code is full
 * of `List<Tool>`, `__init__.py` and `*args`, and none of that may vanish or change. Whatever is not listed is text.
 */
export type Span =
  { kind: "text" | "code" | "strong" | "emphasis"; text: string } | { kind: "link"; text: string; href: string };

const MARKUP = new RegExp(
  [
    "`(?<code>[^`\\n]+)`",
    "(?<![!\\]])\\[(?<link>[^\\[\\]\\n]{1,300})\\]\\((?<href>https?://[^\\s()<>\\[\\]]{1,1000})\\)",
    "(?<![^\\s(])\\*\\*(?<strong>[\\p{L}\\p{N}][^*`\\n]{0,300})(?<!\\s)\\*\\*(?![^\\s.,;:!?)])",
    "(?<![^\\s(])\\*(?<emphasis>\\p{L}[^*`\\n]{0,300})(?<!\\s)\\*(?![^\\s.,;:!?)])",
  ].join("|"),
  "gu",
);

export function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (const match of text.matchAll(MARKUP)) {
    const { code, link, href, strong, emphasis = "" } = match.groups ?? {};
    if (match.index > from) spans.push({ kind: "text", text: text.slice(from, match.index) });
    if (code) spans.push({ kind: "code", text: code });
    else if (link && href) spans.push({ kind: "link", text: link, href });
    else spans.push(strong ? { kind: "strong", text: strong } : { kind: "emphasis", text: emphasis });
    from = match.index + match[0].length;
  }
  if (from < text.length) spans.push({ kind: "text", text: text.slice(from) });
  return spans;
}

export function plainText(text: string): string {
  return spansOf(text)
    .map((span) => span.text)
    .join("");
}

export function codeSpans(text: string): string[] {
  return spansOf(text).flatMap((span) => (span.kind === "code" ? [span.text] : []));
}

/** The content of a paragraph that keeps its lines (a fenced block or a table), or null for running text. */
export function verbatimOf(paragraph: string): string | null {
  if (!paragraph.includes("\n")) return null;
  return /^(```|~~~)/.test(paragraph) ? paragraph.split("\n").slice(1, -1).join("\n") : paragraph;
}
