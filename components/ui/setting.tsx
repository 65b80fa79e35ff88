import type { ReactNode } from "react";
import { spansOf, wordsOf } from "@/lib/model/inline";
import { CopyIcon } from "./copy";
import { renderSpans } from "./text";

/** Each piece of code gets its own copy button, so that what is copied can be pasted as it is. */
export function Setting({ text }: { text: string }): ReactNode {
  const spans = spansOf(text);
  const bareCode = spans.length === 1 && spans[0]?.kind === "text" && /^\S+$|\w[(=]/.test(text);
  return (
    <span className="running whitespace-pre-line">
      {renderSpans(bareCode ? [{ kind: "code", text: wordsOf(spans) }] : spans, (code) => (
        <CopyIcon text={code} />
      ))}
    </span>
  );
}
