import type { ReactNode } from "react";
import { CorrectionLink, ISSUES_URL } from "./correction-link";

export function Corrections(): ReactNode {
  // A reader whose browser opens no mail program needs the address itself.
  const mailbox = ISSUES_URL?.startsWith("mailto:") && new URL(ISSUES_URL).pathname;
  return (
    <div className="running space-y-3">
      <p>
        A rating changes when the evidence does. A correction names the framework and its version, the control, the
        right rating, and the path and lines that show it, in which release or commit. Report an exploitable bug to the
        framework’s maintainers instead.
      </p>
      {ISSUES_URL ? (
        <p>
          <CorrectionLink /> {mailbox ? `by mail, to ${mailbox}.` : "in this site’s issue list."}
        </p>
      ) : (
        <p>
          This copy of the site has no address for corrections, so they are made in its files. Each assessment is one
          markdown file: edit its finding, run <code>bydefault check</code> and build the site again. To take
          corrections from readers, build or serve it with <code>--issues-url</code> and an issue list or a{" "}
          <code>mailto:</code> address.
        </p>
      )}
    </div>
  );
}
