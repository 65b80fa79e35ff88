import type { Nodes } from "mdast";
import { remark } from "remark";
import type { Report } from "../model/problem";

export type Block =
  | { kind: "heading"; line: number; depth: number; text: string }
  | { kind: "lines"; line: number; lines: string[]; listed: boolean }
  | { kind: "verbatim"; line: number; text: string };

// Only the block structure is parsed. What is inside a line stays as it was typed: see model/inline.
const NOT_PARSED = [
  ...["attention", "autolink", "characterEscape", "characterReference", "codeIndented", "codeText", "definition"],
  ...["hardBreakEscape", "htmlFlow", "htmlText", "labelStartImage", "labelStartLink", "labelEnd"],
];
const parser = remark()
  .data("micromarkExtensions", [{ disable: { null: NOT_PARSED } }])
  .freeze();

const OPENS_BLOCK = /^\s*(?:[#>]|(?:[-*+]|\d{1,9}[.)])(?:\s|$)|[-=_*]{3}|```|~~~)/;
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/;
const PIECE_LINES = 50;

interface Piece {
  line: number;
  lines: string[];
}

/** remark's time grows with the square of the number of quotes and list items, so it is given short pieces. */
function piecesOf(lines: readonly string[], report: Report): Piece[] {
  const pieces: Piece[] = [];
  let piece: Piece | null = null;
  let fence: string | null = null;
  let opened = 0;
  for (const [index, line] of lines.entries()) {
    if (!fence && (!line || (piece && piece.lines.length >= PIECE_LINES && OPENS_BLOCK.test(line)))) piece = null;
    if (!fence && !line) continue;
    if (!piece) pieces.push((piece = { line: index + 1, lines: [] }));
    piece.lines.push(fence ? line : line.replace(/^(\s*)(?:[•◦▪‣·–]|\(\d{1,2}\))\s/, "$1- "));
    const mark = FENCE.exec(line)?.[1];
    if (mark && !fence) opened = index + 1;
    if (mark) fence = fence ? (mark.startsWith(fence) && line.trim() === mark ? null : fence) : mark;
  }
  if (fence) report(opened, "a code block that never ends", `a closing line of ${fence.slice(0, 10)}`);
  return pieces;
}

function runOfLines(lines: readonly string[], line: number, listed: boolean): Block {
  const trimmed = lines.map((text) => text.replace(/\s+/g, " ").trim());
  const table = trimmed.length > 1 && trimmed.every((text) => text.startsWith("|"));
  return table ? { kind: "verbatim", line, text: trimmed.join("\n") } : { kind: "lines", line, lines: trimmed, listed };
}

/** Blank lines go, because a blank line is what separates a dimension's paragraphs. */
function fenced(code: string, info: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return [fence + info.replaceAll("`", "").trim(), ...code.split("\n").filter((line) => line.trim()), fence].join("\n");
}

function flatten(node: Nodes, offset: number, listed: boolean): Block[] {
  const line = offset + (node.position?.start.line ?? 1);
  if (node.type === "code") {
    return [{ kind: "verbatim", line, text: fenced(node.value, [node.lang, node.meta].filter(Boolean).join(" ")) }];
  }
  if (node.type === "paragraph" || node.type === "heading") {
    const text = node.children.map((child) => ("value" in child ? child.value : "\n")).join("");
    // A paragraph with a rule right below it parses as an underlined heading.
    const underlinedProse = node.position?.end.line !== node.position?.start.line && /[\n.]\W?$|\n/.test(text);
    if (node.type === "paragraph" || underlinedProse) return [runOfLines(text.split("\n"), line, listed)];
    return text ? [{ kind: "heading", line, depth: node.depth, text: text.replace(/\s+/g, " ") }] : [];
  }
  if (!("children" in node)) return [];
  return node.children.flatMap((child) => flatten(child, offset, listed || node.type === "list"));
}

/** Headings and runs of lines in reading order, with lists and quotes flattened. */
export function blocksOf(lines: readonly string[], report: Report): Block[] {
  return piecesOf(
    lines.map((line) => line.trimEnd()),
    report,
  ).flatMap((piece) =>
    piece.lines.some((line) => OPENS_BLOCK.test(line))
      ? flatten(parser.parse(piece.lines.join("\n")), piece.line - 1, false)
      : [runOfLines(piece.lines, piece.line, false)],
  );
}
