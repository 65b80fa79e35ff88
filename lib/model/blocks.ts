/**
 * The blocks of stored text. A blank line ends a paragraph. Its prefix gives the lists and quotes that it stands in,
 * outermost first. Only fenced code and a table have more than one line.
 */
import { paragraphsOf } from "./assessment";

/** The part of a prefix that stands for a list item which an earlier paragraph began. */
export const INDENT = "    ";
export const QUOTE = "> ";
const MARKER = /> |- |\d{1,9}\. | {4}/gy;

export interface Paragraph {
  prefix: string[];
  text: string;
}

export function splitPrefix(paragraph: string): Paragraph {
  const prefix = paragraph.match(MARKER) ?? [];
  return { prefix, text: paragraph.slice(prefix.join("").length) };
}

export type Block =
  | { kind: "text" | "code"; text: string }
  | { kind: "table"; rows: string[][] }
  | { kind: "quote"; blocks: Block[] }
  /** `number` is null for a bullet. */
  | { kind: "list"; items: { number: number | null; blocks: Block[] }[] };

/** Without the row of dashes under the header. */
export function rowsOf(table: string): string[][] {
  return table
    .split("\n")
    .filter((row, index) => index !== 1 || /[^|\s:-]/.test(row))
    .map((row) => row.replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/))
    .map((cells) => cells.map((cell) => cell.trim().replaceAll("\\|", "|")));
}

function leafOf(text: string): Block {
  if (!text.includes("\n")) return { kind: "text", text: text.replace(/^\[ \] /, "☐ ").replace(/^\[x\] /i, "☑ ") };
  if (text.startsWith("|")) return { kind: "table", rows: rowsOf(text) };
  return { kind: "code", text: text.split("\n").slice(1, -1).join("\n").replace(/^ $/gm, "") };
}

/** The blocks of the quote or list item that this part of a prefix opens or continues. */
function enter(blocks: Block[], marker: string): Block[] {
  const last = blocks.at(-1);
  if (marker === INDENT) return (last?.kind === "list" && last.items.at(-1)?.blocks) || blocks;
  if (marker === QUOTE && last?.kind === "quote") return last.blocks;
  const item = { number: marker === "- " ? null : parseInt(marker), blocks: [] };
  if (marker === QUOTE) blocks.push({ kind: "quote", blocks: item.blocks });
  else if (last?.kind === "list" && typeof last.items[0]?.number === typeof item.number) last.items.push(item);
  else blocks.push({ kind: "list", items: [item] });
  return item.blocks;
}

export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  for (const paragraph of paragraphsOf(text).map(splitPrefix))
    paragraph.prefix.reduce(enter, blocks).push(leafOf(paragraph.text));
  return blocks;
}

/** The prefix of a further paragraph in the same lists and quotes. */
export function continued(prefix: readonly string[]): string[] {
  return prefix.map((marker) => (marker === QUOTE ? marker : INDENT));
}
