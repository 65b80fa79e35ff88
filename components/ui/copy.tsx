"use client";

import { useEffect, useState, type ReactNode } from "react";
import { offerToCopy } from "./copy-by-hand";

/** Copies text, and says for a moment that it has. */
export function useCopy(): [boolean, (text: string) => void] {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // A site on plain http has no clipboard, and elsewhere the reader may have refused it.
      offerToCopy(text);
    }
  };
  return [copied, (text) => void copy(text)];
}

export function CopyIcon({ text }: { text: string }): ReactNode {
  const [copied, copy] = useCopy();
  return (
    <button
      type="button"
      aria-label={`${copied ? "Copied" : "Copy"} ${text}`}
      title="Copy"
      onClick={() => copy(text)}
      className="needs-script text-muted hover:text-ink -my-1 inline-grid size-6 place-items-center rounded align-middle print:hidden"
    >
      <svg viewBox="0 0 16 16" className="size-3.5 fill-none stroke-current stroke-[1.5]" aria-hidden>
        <path d={copied ? "m2 8.5 4 4 8-9" : "M5.5 5.5h9v9h-9zM10.5 3V1.5h-9v9H3"} />
      </svg>
    </button>
  );
}
