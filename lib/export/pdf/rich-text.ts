import { blocksOf, type Block } from "../../model/blocks";
import { spansOf, type Span } from "../../model/inline";

/** A span whose text is cut into parts, between which a line may break, or one that holds other spans. */
export interface Run {
  kind: Span["kind"];
  parts: string[];
  href?: string;
  children?: Run[];
}

/** A paragraph, a table, or blocks that hang from a list's marker or a quote's rule. */
export type RichBlock = Run[] | { rows: Run[][][] } | { marker: string | null; blocks: RichBlock[] };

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

function runOf(span: Span): Run {
  if ("text" in span) return run(span.kind, span.text.replaceAll("\t", "  "));
  return { ...run(span.kind, "", "href" in span ? span.href : null), children: span.children.map(runOf) };
}

export function rich(text: string): Run[] {
  return spansOf(text).map(runOf);
}

function richBlocks(blocks: readonly Block[]): RichBlock[] {
  return blocks.flatMap((block): RichBlock[] => {
    switch (block.kind) {
      case "text":
        // The font has no ballot boxes.
        return [rich(block.text.replace(/^☐/, "[ ]").replace(/^☑/, "[x]"))];
      case "code":
        return [[runOf(block)]];
      case "table":
        return [{ rows: block.rows.map((cells) => cells.map(rich)) }];
      case "quote":
        return [{ marker: null, blocks: richBlocks(block.blocks) }];
      case "list":
        return block.items.map(({ number, blocks }) => ({
          marker: number === null ? "•" : `${number}.`,
          blocks: richBlocks(blocks),
        }));
    }
  });
}

export function richParagraphs(text: string): RichBlock[] {
  return richBlocks(blocksOf(text));
}
