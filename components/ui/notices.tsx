import type { ReactNode } from "react";
import { Reveal } from "../site/reveal";

export function Notice({ children }: { children: ReactNode }): ReactNode {
  return <p className="bg-wash border-ink mb-3 border-l-2 px-3 py-2 text-sm">{children}</p>;
}

export function Notices({ notices }: { notices: readonly string[] }): ReactNode {
  return (
    <div role="status">
      {notices.map((notice) => (
        <Notice key={notice}>{notice}</Notice>
      ))}
    </div>
  );
}

/** A view that depends on the address, and the line that stands in for it until it is `ready`. */
export function WhenReady({ ready = true, children }: { ready?: boolean; children: ReactNode }): ReactNode {
  return (
    <>
      <p className="while-pending text-muted py-6" data-waiting>
        Opening this link’s view…
      </p>
      <div className="until-ready">{children}</div>
      <Reveal ready={ready} />
    </>
  );
}
