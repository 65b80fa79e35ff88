import type { ReactNode } from "react";
import { paragraphsOf } from "@/lib/model/assessment";
import { spansOf, verbatimOf, type Span } from "@/lib/model/inline";

export function renderSpan(span: Span, key: number): ReactNode {
  switch (span.kind) {
    case "text":
      return span.text;
    case "code":
      return <code key={key}>{span.text}</code>;
    case "strong":
      return <strong key={key}>{span.text}</strong>;
    case "emphasis":
      return <em key={key}>{span.text}</em>;
    case "link":
      return (
        <a key={key} className="link wrap-anywhere" href={span.href} rel="noreferrer nofollow">
          {span.text}
        </a>
      );
  }
}

export function Inline({ text }: { text: string }): ReactNode {
  return spansOf(text).map(renderSpan);
}

export function Prose({ text, className = "" }: { text: string; className?: string }): ReactNode {
  return paragraphsOf(text).map((paragraph, index) => {
    const verbatim = verbatimOf(paragraph);
    const classes = `${index ? "mt-3 " : ""}${className}`;
    return verbatim === null ? (
      <p key={index} className={`running ${classes}`}>
        <Inline text={paragraph} />
      </p>
    ) : (
      <pre key={index} className={`bg-wash rounded p-3 text-xs wrap-anywhere whitespace-pre-wrap ${classes}`}>
        {verbatim}
      </pre>
    );
  });
}
