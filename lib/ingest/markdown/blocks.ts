/** A file's blocks, by remark. Their text stays as it was typed, for paths and keys; markup.ts reads what is inside. */
import type { Nodes } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import { remark } from "remark";
import { continued, QUOTE } from "../../model/blocks";
import { backticksFor } from "../../model/inline";
import { quote, type Report } from "../../model/problem";
import { markLineStarts, restoreCode, restoreText } from "./line-starts";

export type Block = { line: number; prefix: string[] } & (
  | { kind: "heading"; depth: number; text: string }
  | { kind: "lines"; lines: string[] }
  /** Fenced code or a table. */
  | { kind: "verbatim"; text: string }
);

export interface Parsed {
  blocks: Block[];
  comments: { line: number; text: string }[];
}

// An indented paragraph is prose: that is how word processors save one.
const NOT_BLOCKS = [
  ...["attention", "autolink", "characterEscape", "characterReference", "codeIndented", "codeText", "definition"],
  ...["hardBreakEscape", "htmlText", "labelStartImage", "labelStartLink", "labelEnd"],
];
const parser = remark()
  .data("micromarkExtensions", [gfmTable(), { disable: { null: NOT_BLOCKS } }])
  .data("fromMarkdownExtensions", [gfmTableFromMarkdown()])
  .freeze();

const WINDOW_LINES = { usual: 100, container: 400, most: 3200 };

interface Leaf {
  node: Nodes;
  line: number;
  prefix: string[];
}

const startOf = (node: Nodes): number => node.position?.start.line ?? 1;
const heightOf = (node: Nodes): number => (node.position?.end.line ?? 1) - startOf(node) + 1;

function leavesOf(node: Nodes, prefix: string[], source: string, offset: number): Leaf[] {
  if (node.type !== "list" && node.type !== "listItem" && node.type !== "blockquote")
    return [{ node, prefix, line: offset + startOf(node) }];
  const number = /^\d+/.exec(source.slice(node.position?.start.offset))?.[0];
  const markers = { list: [], blockquote: [QUOTE], listItem: [number ? `${+number}. ` : "- "] };
  const inner = [...prefix, ...markers[node.type]];
  return node.children.flatMap((child, index) => leavesOf(child, index ? continued(inner) : inner, source, offset));
}

/** The height of the code block or comment that opens on this line, however long it is. */
function heightFrom(lines: readonly string[], opening: number): number {
  const { most } = WINDOW_LINES;
  for (let at = opening + 1; at < lines.length; at += most - 1) {
    const [block] = parser.parse([lines[opening], ...lines.slice(at, at + most)].join("\n")).children;
    if (block && heightOf(block) <= most) return at - opening + heightOf(block) - 1;
  }
  return lines.length - opening;
}

/**
 * remark's time grows with the square of the number of quotes and list items, so it reads a window at a time. The last
 * block in a window may be cut short, and the next window starts with it.
 */
function* parse(lines: readonly string[]): Generator<Leaf> {
  for (let from = 0, size = WINDOW_LINES.usual; from < lines.length;) {
    const source = lines.slice(from, from + size).join("\n");
    const nodes = parser.parse(source).children.flatMap<Nodes>((node) => (node.type === "list" ? node.children : node));
    const last = from + size < lines.length ? nodes.at(-1) : undefined;
    const restart = last ? startOf(last) - 1 : 0;
    if (last && !restart) {
      if (size < WINDOW_LINES[last.type === "listItem" || last.type === "blockquote" ? "container" : "most"]) {
        size *= 2;
        continue;
      }
      if ((last.type === "code" || last.type === "html") && size === WINDOW_LINES.most) {
        size = Math.max(size, heightFrom(lines, from)) + 1;
        continue;
      }
    }
    for (const node of restart ? nodes.slice(0, -1) : nodes) yield* leavesOf(node, [], source, from);
    [from, size] = [from + (restart || size), WINDOW_LINES.usual];
  }
}

function sourceOf(node: Nodes): string {
  if ("children" in node) return node.children.map(sourceOf).join("");
  return "value" in node ? restoreText(node.value) : "\n";
}

/** Escapes and code come first, since a comment cannot start inside them. */
const COMMENT = /\\.|(?<!`)(`+)(?!`)[^]*?(?<!`)\1(?!`)|<!--(?:-?>|[^]*?(?:-->|$))/g;

/** In `plain` text, only a comment that starts a line is one. */
export function parseBlocks(text: string, plain: boolean, report: Report, warn: Report): Parsed {
  const lines = text.split("\n").map((line) => line.trimEnd());
  const { blocks, comments }: Parsed = { blocks: [], comments: [] };
  let reportOpenFence = report;
  for (const { node, line, prefix } of parse(markLineStarts(lines))) {
    const isComment = node.type === "html";
    const uncommented = (source: string): string =>
      source.replace(COMMENT, (found) => {
        if (!found.startsWith("<") || (plain && !isComment)) return found;
        const closed = found.endsWith("-->");
        if (!closed) warn(line, `the comment ${quote(found)}, which never ends`, "a closing -->");
        if (closed || isComment) comments.push({ line, text: closed ? found : `${found.trimEnd()} -->` });
        return closed || isComment ? "" : found;
      });
    if (node.type === "code") {
      if (heightOf(node) < 2 || !/^[\s>]*(```+|~~~+)$/.test(lines[line + heightOf(node) - 2] ?? "")) {
        // A list item ends its fence, which then does no harm; the line that was to close it opens another.
        if (prefix.length) reportOpenFence = warn;
        reportOpenFence(line, "a code block that never ends", "``` on a line of its own, before and after the code");
      }
      const code = restoreCode(node.value);
      const info = restoreText([node.lang, node.meta].join(" ")).replaceAll("`", "").trim();
      // An empty line would end the stored paragraph.
      const fenced = [backticksFor(code, 3) + info, code.replace(/^[ \t]*$/gm, " "), backticksFor(code, 3)].join("\n");
      blocks.push({ kind: "verbatim", line, prefix, text: fenced });
      continue;
    }
    const rows = node.type === "table" && node.children.map((row) => `|${row.children.map(sourceOf).join("|")}|`);
    const typed = uncommented(
      rows ? rows.toSpliced(1, 0, "|-|").join("\n") : isComment ? restoreCode(node.value) : sourceOf(node),
    )
      .split("\n")
      .map((part) => part.replace(/\s+/g, " ").trim())
      .filter(Boolean);
    const [first, second] = typed;
    if (!first) continue;
    // A paragraph with a rule right below it parses as an underlined heading.
    if (node.type === "heading" && (heightOf(node) === 1 || !(second || /\.\W?$/.test(first))))
      blocks.push({ kind: "heading", line, prefix, depth: node.depth, text: first });
    else if (second && typed.every((part) => part.startsWith("|")))
      blocks.push({ kind: "verbatim", line, prefix, text: typed.join("\n") });
    else blocks.push({ kind: "lines", line, prefix, lines: typed });
  }
  return { blocks, comments };
}
