/** Between a file's paragraphs and stored ones (model/blocks.ts), in both directions. */
import { continued, INDENT, QUOTE, rowsOf, splitPrefix } from "../../model/blocks";
import { plainText } from "../../model/inline";
import type { Block } from "./blocks";
import { toMarkdown, type Markup } from "./markup";

/** A block with its lines joined. */
export type Item =
  Exclude<Block, { kind: "lines" }> | (Pick<Block, "line" | "prefix"> & { kind: "paragraph"; text: string });

export function isListed({ prefix }: Pick<Block, "prefix">): boolean {
  return prefix.some((marker) => marker !== QUOTE);
}

/** Stored text that must not be taken for a prefix. */
export function asParagraph(text: string): string {
  return text.replace(/^(?=[->] )|(?<=^\d{1,9})(?=\. )/, "\\");
}

export function asLeadIn(stored: string): string {
  const bold = `**${stored}**`;
  return !stored.includes("**") && plainText(bold) === plainText(stored) ? bold : asParagraph(stored);
}

function mapCells(table: string, convert: Markup): string {
  const [header = [], ...rows] = rowsOf(table).map((cells) =>
    cells.map((cell) => convert(cell).replaceAll("|", "\\|")),
  );
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), header.length);
  const head = [(index: number) => header[index] ?? "", () => "---"].map((cell) =>
    Array.from({ length: width }, (_, index) => cell(index)),
  );
  return [...head, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Markdown has no escape for a letter, a digit or a bullet, but format 1 has one at the start of a paragraph. */
const LEADING_ESCAPE = /^\\(?=[\p{L}\p{N}•◦▪‣·–])/u;

/** A heading that is only words becomes the lead-in of the paragraph below it. */
export function storeItems(items: readonly Item[], markup: Markup): string[] {
  return items.flatMap((item, index) => {
    const takesLead = (at: number): boolean =>
      items[at - 1]?.kind === "heading" && items[at]?.kind === "paragraph" && !items[at].prefix.length;
    const prefix = item.prefix.join("");
    if (item.kind === "verbatim") return prefix + (item.text.startsWith("|") ? mapCells(item.text, markup) : item.text);
    if (item.kind === "heading") return takesLead(index + 1) ? [] : asLeadIn(markup(item.text));
    const lead = takesLead(index) ? `${asLeadIn(markup(items[index - 1]?.text ?? ""))} ` : "";
    const text = lead + markup(item.text.replace(LEADING_ESCAPE, ""));
    return text ? prefix + asParagraph(text) : [];
  });
}

/** Mends the lists in paragraphs that were taken from here and there: numbers rise, and nothing hangs from no item. */
export function mendLists(paragraphs: readonly string[]): string[] {
  let open: string[] = [];
  return paragraphs.map(splitPrefix).map(({ prefix, text }) => {
    const [shown, path]: [string[], string[]] = [[], []];
    for (const marker of prefix) {
      const above = open[path.length] ?? QUOTE;
      if (marker === INDENT && above === QUOTE) continue;
      const next = parseInt(marker) <= parseInt(above) ? `${parseInt(above) + 1}. ` : marker;
      if (marker !== INDENT && !(marker === QUOTE && above === QUOTE)) open = [];
      shown.push(next);
      path.push(marker === INDENT ? above : next);
    }
    open = path;
    return shown.join("") + text;
  });
}

const STARTS_BLOCK =
  /^(?=[#>]|<[a-z/!?<]|[-*+](?: |$)|(?:-[- ]*|_[_ ]{2,}|\*[* ]{2,}|=+)$|\|{7}|~~~|[•◦▪‣·–] |\(\d+\) |\\[^!-/:-@[-`{-~])|(?<=^\d{1,9})(?=[.)](?: |$))/i;

/** `guard` escapes whatever else the reader would take for more than words. */
export function writeParagraphs(paragraphs: readonly string[], guard: Markup): string {
  const widths: number[] = [];
  let quoted = false;
  const spell = (marker: string, depth: number): string =>
    marker === INDENT ? " ".repeat(widths[depth] ?? 0) : ((widths[depth] = marker.length), marker);
  const written = paragraphs.map(splitPrefix).map(({ prefix, text }, index) => {
    const [first = "", further] = [prefix, continued(prefix)].map((markers) => markers.map(spell).join(""));
    const gap = `\n${quoted ? /^[> ]*/.exec(first)?.[0].trimEnd() : ""}\n`;
    quoted = prefix.includes(QUOTE);
    let body = text;
    if (!text.includes("\n")) body = guard(toMarkdown(text)).replace(STARTS_BLOCK, "\\");
    else if (text.startsWith("|")) body = mapCells(text, toMarkdown);
    return (
      (index ? gap : "") +
      body
        .split("\n")
        .map((line, at) => ((at ? further : first) + line).trimEnd())
        .join("\n")
    );
  });
  return written.join("");
}
