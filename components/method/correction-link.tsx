import type { ReactNode } from "react";
import { correctionAddress } from "./correction-address";

export const ISSUES_URL = process.env.NEXT_PUBLIC_ISSUES_URL;

/** Nothing, on a site that names nobody to take corrections. */
export function CorrectionLink({ framework = "", control = "" }: { framework?: string; control?: string }): ReactNode {
  if (!ISSUES_URL) return null;
  return (
    <a className="link" href={correctionAddress(ISSUES_URL, framework, control)}>
      Suggest a correction
    </a>
  );
}
