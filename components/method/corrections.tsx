import type { ReactNode } from "react";
import { correctionHref, HAS_TRACKER } from "../site/address";
import { CopyIcon } from "../ui/copy";

const TEMPLATE = `Framework and version:
Control:
The right rating:
Evidence (path and lines, in which release or commit):`;

export function Corrections(): ReactNode {
  return (
    <>
      <p>
        A rating changes when the evidence does.{" "}
        {HAS_TRACKER ? (
          <a className="link" href={correctionHref("")}>
            Open an issue
          </a>
        ) : (
          "Write to whoever publishes this site"
        )}{" "}
        with these four things. Report an exploitable bug to the framework’s maintainers instead.
      </p>
      <div className="bg-wash mt-3 flex items-start justify-between rounded p-3">
        <pre className="text-sm whitespace-pre-wrap">{TEMPLATE}</pre>
        <CopyIcon text={TEMPLATE} />
      </div>
    </>
  );
}
