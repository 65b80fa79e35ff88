"use client";

import type { ReactNode } from "react";
import { useInBrowser } from "../site/use-in-browser";
import { Editor, type ImporterProps } from "./editor";

/** The editor starts from the stored draft, which only the browser has. */
export function Importer(props: ImporterProps): ReactNode {
  return (
    <div className="min-h-dvh">
      {useInBrowser() ? (
        <Editor {...props} />
      ) : (
        <p className="text-muted">The importer runs in your browser, and needs JavaScript.</p>
      )}
    </div>
  );
}
