import { Fragment, type ReactNode } from "react";
import { spansOf } from "@/lib/model/inline";
import { CopyIcon } from "./copy";
import { renderSpan } from "./text";

/** Each piece of code gets its own copy button, so that what is copied can be pasted as it is. */
export function Setting({ text }: { text: string }): ReactNode {
  const spans = spansOf(text);
  const bareCode = spans.length === 1 && spans[0]?.kind === "text" && /^\S+$|\w[(=]/.test(text);
  return (
    <span className="running">
      {(bareCode ? [{ kind: "code", text } as const] : spans).map((span, index) => (
        <Fragment key={index}>
          {renderSpan(span, index)}
          {span.kind === "code" && <CopyIcon text={span.text} />}
        </Fragment>
      ))}
    </span>
  );
}
