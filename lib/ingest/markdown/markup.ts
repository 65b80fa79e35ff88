/** Between inline markdown and the markup of stored text (model/inline.ts), in both directions. */
import type { Nodes } from "mdast";
import { gfmStrikethroughFromMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmStrikethrough } from "micromark-extension-gfm-strikethrough";
import { remark } from "remark";
import * as inline from "../../model/inline";
import type { Span } from "../../model/inline";
import type { Block } from "./blocks";

/** Text as it was typed, in its stored form. */
export type Markup = (source: string) => string;

const parser = remark()
  .data("micromarkExtensions", [gfmStrikethrough(), { disable: { null: ["htmlText"] } }])
  .data("fromMarkdownExtensions", [gfmStrikethroughFromMarkdown()])
  .freeze();

const SIMPLE_CODE = /(?<!`)`[^`\s][^`]*`(?!`)/g;
const MARK = /[*~[\\&<`]|(?<![A-Za-z\d])_|_(?![A-Za-z\d])/g;
/** remark's time grows steeply with the marks in one paragraph. With more than this, it is read as plain text. */
const MOST_MARKS = 500;
const LABEL = /\[([^[\]]{1,200})\]/g;
const DEFINITION = /^\[([^[\]^]{1,200})\]: ?<?https?:\/\/\S+(?: ["'(].*)?$/;

const KINDS = { strong: "strong", emphasis: "emphasis", delete: "struck" } as const;
const APART = [new RegExp(`${inline.OUTSIDE_BEFORE.source}$`), new RegExp(`^${inline.OUTSIDE_AFTER.source}`)] as const;

/** The allow-list. An image, a link that is not to the web, and marks in a name or a glob stay as they were typed. */
function spansFrom(node: Nodes, source: string, addresses: ReadonlyMap<string, string>): Span[] {
  const text = (words: string): Span => ({ kind: "text", text: words.replace(/[\s\p{Cc}]+/gu, " ") });
  if (node.type === "text") return [text(node.value)];
  if (node.type === "inlineCode") return [{ kind: "code", text: node.value }];
  const [from = 0, to = 0] = [node.position?.start.offset, node.position?.end.offset];
  const typed = source.slice(from, to);
  const children = "children" in node ? node.children.flatMap((child) => spansFrom(child, source, addresses)) : [];
  if (node.type === "paragraph") return children;
  if (node.type === "strong" || node.type === "emphasis" || node.type === "delete") {
    const width = (node.children[0]?.position?.start.offset ?? from) - from;
    const apart =
      APART[0].test(source.slice(from - 1, from).replace("*", "")) &&
      APART[1].test(source.slice(to, to + 2).replace("*", " "));
    if (apart && !/^(?:[*_~]+\/|\*\.|__[a-z][a-z_]*__$)/.test(typed)) return [{ kind: KINDS[node.type], children }];
    return [text(typed.slice(0, width)), ...children, text(typed.slice(-width))];
  }
  const url = node.type === "link" ? node.url : node.type === "linkReference" && addresses.get(node.identifier);
  if (!url || !/^https?:\/\/./.test(url) || !children.length) return [text(typed)];
  const href = url.replace(/[ ()<>[\]`*\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return [{ kind: "link", href, children }];
}

function encode(spans: readonly Span[], escape: (text: string, linked: boolean) => string, linked = false): string {
  const part = (span: Span): string => {
    if ("text" in span) return span.kind === "code" ? inline.codeMarkup(span.text) : escape(span.text, linked);
    const inner = encode(span.children, escape, linked || span.kind === "link");
    if (span.kind !== "link") return inline.DELIMITERS[span.kind] + inner + inline.DELIMITERS[span.kind];
    return inline.wordsOf(span.children) === span.href && !inner.includes("`") ? inner : `[${inner}](${span.href})`;
  };
  return spans.map(part).join("");
}

/** With escapes only where it would be misread without, and at worst without its emphasis. */
function store(spans: readonly Span[]): string {
  const escape = (text: string): string => text.replace(/(\\{0,20})([*`[\]~])/g, "$1$1\\$2");
  const words = inline.wordsOf(spans);
  const faithful = [encode(spans, (text) => text), encode(spans, escape)].find(
    (one) => inline.plainText(one) === words,
  );
  return faithful ?? encode(inline.leavesOf(spans), escape);
}

/** Every character stays. A backslash escapes nothing. */
export const plainMarkup: Markup = (source) =>
  source.replace(/`[^`]+`|(\\{1,20})([*[\]~])/g, (all, run?: string, mark?: string) =>
    run ? `${run}${run}\\${mark}` : all,
  );

/** Takes the definitions of the links that are used (`[label]: https://…`) out of the blocks. */
export function markdownMarkup(blocks: Block[]): Markup {
  const runs = blocks.filter((block) => block.kind === "lines");
  const labelsIn = (text: string): string[] => [...text.matchAll(LABEL)].map(([, label = ""]) => label.toLowerCase());
  const used = new Set(runs.flatMap(({ lines }) => lines.filter((line) => !DEFINITION.test(line)).flatMap(labelsIn)));
  const definitions = new Map<string, string>();
  for (const run of runs) {
    run.lines = run.lines.filter((line) => {
      const label = DEFINITION.exec(line)?.[1]?.toLowerCase() ?? "";
      return !(used.has(label) && definitions.set(label, line.slice(0, 2000)));
    });
  }
  return (typed) => {
    const marks = typed.replace(SIMPLE_CODE, "x").match(MARK)?.length ?? 0;
    if (!marks) return typed;
    if (marks > MOST_MARKS) return plainMarkup(typed);
    // After a word of our own, nothing in it can start a block.
    const source = [`x ${typed}`, ...new Set(labelsIn(typed).flatMap((label) => definitions.get(label) ?? []))].join(
      "\n\n",
    );
    const [paragraph, ...rest] = parser.parse(source).children;
    const addresses = new Map(
      rest.flatMap((node) => (node.type === "definition" ? [[node.identifier, node.url]] : [])),
    );
    return paragraph
      ? store(spansFrom(paragraph, source, addresses))
          .slice(1)
          .trim()
      : typed;
  };
}

/** Stored markup as markdown that reads the same here and after a formatter. A mark with no partner needs no escape. */
export function toMarkdown(stored: string): string {
  const spans = inline.spansOf(stored);
  const outsideCode = stored.replace(SIMPLE_CODE, "x");
  const paired = (mark: string): boolean => outsideCode.indexOf(mark) !== outsideCode.lastIndexOf(mark);
  return encode(spans, (text, linked) =>
    text
      .replace(/\\(?![A-Za-z\d ])|`|&(?=#?\w{1,40};)|<(?=!--|[\w+.-]{1,40}[:@])|\](?=[(:[])/g, "\\$&")
      .replace(/[*~]|(?<![A-Za-z\d])_|_(?![A-Za-z\d])/g, (mark) => (paired(mark) ? `\\${mark}` : mark))
      .replace(/\\.|[[\]]/g, (mark) => (linked && mark.length === 1 ? `\\${mark}` : mark)),
  );
}
