import { paragraphsOf } from "../../model/assessment";
import { spansOf, verbatimOf, type Span } from "../../model/inline";

/** A span whose text is cut into parts, between which a line may break. */
export interface Run {
  kind: Span["kind"];
  parts: string[];
  href?: string;
}

/** Where to cut a long word, the best first: between its names, not at all if the rest fits, at an underscore, anywhere. */
const PIECE = /.{1,23}[/|,(.=]|.{1,35}[/|,(.=]|.{1,36}$|.{1,35}_|.{1,24}/gu;

/** Typst lets a word that is longer than its line run off the page. Shorter ones stay whole, so they can be copied. */
function breakable(text: string): string[] {
  const parts = [""];
  for (const [index, piece] of text.split(/(\S{37,})/u).entries()) {
    const pieces = index % 2 ? (piece.match(PIECE) ?? []) : [piece];
    parts.push((parts.pop() ?? "") + (pieces[0] ?? ""), ...pieces.slice(1));
  }
  return parts;
}

export function run(kind: Run["kind"], text: string, href?: string | null): Run {
  return { kind, parts: breakable(text), href: href && URL.canParse(href) ? new URL(href).href : undefined };
}

export function rich(text: string): Run[] {
  return spansOf(text).map((span) => run(span.kind, span.text, "href" in span ? span.href : null));
}

export function richParagraphs(text: string): Run[][] {
  return paragraphsOf(text).map((paragraph) => {
    const verbatim = verbatimOf(paragraph);
    return verbatim === null ? rich(paragraph) : [run("code", verbatim.replaceAll("\t", "  "))];
  });
}
