import { Fragment, type ReactNode } from "react";
import { blocksOf, type Block } from "@/lib/model/blocks";
import { spansOf, type Span } from "@/lib/model/inline";

const TAGS = { strong: "strong", emphasis: "em", struck: "del" } as const;

/** `afterCode` follows each piece of code, outside any link. */
export function renderSpans(spans: readonly Span[], afterCode?: (code: string) => ReactNode): ReactNode[] {
  return spans.map((span, key) => {
    if (span.kind === "link") {
      return (
        <a key={key} className="link wrap-anywhere" href={span.href} rel="noreferrer nofollow">
          {renderSpans(span.children)}
        </a>
      );
    }
    if ("children" in span) {
      const Tag = TAGS[span.kind];
      return <Tag key={key}>{renderSpans(span.children, afterCode)}</Tag>;
    }
    if (span.kind === "text") return span.text;
    return (
      <Fragment key={key}>
        <code className={span.text.includes("\n") ? "inline-block whitespace-pre-wrap" : undefined}>{span.text}</code>
        {afterCode?.(span.text)}
      </Fragment>
    );
  });
}

export function Inline({ text }: { text: string }): ReactNode {
  return renderSpans(spansOf(text));
}

function renderRow(cells: readonly string[], key: number, Cell: "th" | "td"): ReactNode {
  return (
    <tr key={key}>
      {cells.map((cell, index) => (
        <Cell key={index} className="border-b py-1 pr-3 text-left align-top">
          <Inline text={cell} />
        </Cell>
      ))}
    </tr>
  );
}

function renderBlocks(blocks: readonly Block[], className = "", gap = "mt-1"): ReactNode[] {
  return blocks.map((block, key) => {
    const classes = `${key ? `${gap} ` : ""}${className}`;
    switch (block.kind) {
      case "text":
        return (
          <p key={key} className={`running ${classes}`}>
            <Inline text={block.text} />
          </p>
        );
      case "code":
        return (
          <pre key={key} className={`bg-wash rounded p-3 text-xs wrap-anywhere whitespace-pre-wrap ${classes}`}>
            {block.text}
          </pre>
        );
      case "table":
        return (
          <table key={key} className={`text-sm wrap-anywhere ${classes}`}>
            <thead>{renderRow(block.rows[0] ?? [], 0, "th")}</thead>
            <tbody>{block.rows.slice(1).map((cells, index) => renderRow(cells, index, "td"))}</tbody>
          </table>
        );
      case "quote":
        return (
          <blockquote key={key} className={`border-l-2 pl-3 ${classes}`}>
            {renderBlocks(block.blocks)}
          </blockquote>
        );
      case "list": {
        const List = block.items[0]?.number === null ? "ul" : "ol";
        return (
          <List key={key} className={`${List === "ul" ? "list-disc" : "list-decimal"} pl-6 ${classes}`}>
            {block.items.map(({ number, blocks }, index) => (
              <li key={index} value={number ?? undefined} className="mt-1">
                {renderBlocks(blocks)}
              </li>
            ))}
          </List>
        );
      }
    }
  });
}

export function Prose({ text, className }: { text: string; className?: string }): ReactNode {
  return renderBlocks(blocksOf(text), className, "mt-3");
}
