import type { ReactNode } from "react";
import { readSetting } from "@/lib/model/setting";
import { CopyIcon } from "./copy";
import { renderSpans } from "./text";

/** Each piece that sets something gets its own copy button, so that what is copied can be pasted as it is. */
export function Setting({ text }: { text: string }): ReactNode {
  const { spans, pasteable } = readSetting(text);
  return (
    <span className="running whitespace-pre-line">
      {renderSpans(spans, (code) => pasteable.includes(code) && <CopyIcon text={code} />)}
    </span>
  );
}
