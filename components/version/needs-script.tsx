import type { ReactNode } from "react";

/** Without JavaScript a link with `v` shows the assessed version, which must not pass for the reader's. */
export function NoVersionWithoutScript({ version }: { version: string | null }): ReactNode {
  return (
    <noscript>
      <p className="text-muted mb-3 text-sm">
        This page is of {version ?? "the assessed version"}. An answer for another version needs JavaScript.
      </p>
    </noscript>
  );
}
