"use client";

import type { ReactNode } from "react";
import { useCopy } from "../ui/copy";
import { download } from "../ui/download";

export function TakeProgram({ name, text }: { name: string; text: string }): ReactNode {
  const [copied, copy] = useCopy();
  return (
    <div className="needs-script flex gap-2 print:hidden">
      <button type="button" className="button w-20" onClick={() => copy(text)}>
        {copied ? "Copied" : "Copy"} <span className="sr-only">{name}</span>
      </button>
      <button type="button" className="button" onClick={() => download(name, "application/octet-stream", text)}>
        Download <span className="sr-only">{name}</span>
      </button>
    </div>
  );
}
