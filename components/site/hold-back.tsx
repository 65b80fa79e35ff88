import type { ReactNode } from "react";
import { QUERY_KEYS } from "@/lib/model/routes";

const SCRIPT = `if(/[?&](${QUERY_KEYS.join("|")})=/.test(location.search))document.documentElement.dataset.pending=""`;

/** Goes above a view that depends on the address, so that the default view never flashes first. `useReveal` ends it. */
export function HoldBack(): ReactNode {
  return <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />;
}
