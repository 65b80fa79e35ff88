import { codeMarkup, leavesOf, spansOf } from "../model/inline";

/** A result as it is taken away. Its cells may carry inline markup. */
export interface Table {
  title: string;
  notes: string[];
  header: string[];
  rows: string[][];
}

/** Code stays code; everything else is escaped, so that no assessment can put a link, image or tag into a ticket. */
export function markdownText(text: string): string {
  return leavesOf(spansOf(text))
    .map((leaf) => (leaf.kind === "code" ? codeMarkup(leaf.text) : leaf.text.replace(/[\\`*_[\]<>&~$#]/g, "\\$&")))
    .map((part) => part.replace(/\s+/g, " "))
    .join("");
}

export function markdownHeading(title: string, notes: readonly string[], address: string): string[] {
  return [`## ${markdownText(title)}`, ...notes.map(markdownText), `<${address}>`];
}

export function markdownRows(header: readonly string[], rows: readonly string[][]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => markdownText(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(header), line(header.map(() => "---")), ...rows.map(line)].join("\n");
}

export function markdownTable({ title, notes, header, rows }: Table, address: string): string {
  return `${[...markdownHeading(title, notes, address), markdownRows(header, rows)].join("\n\n")}\n`;
}
