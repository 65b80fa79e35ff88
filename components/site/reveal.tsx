"use client";

import { useLayoutEffect } from "react";
import { currentQuery, useQuery } from "./use-query";

/** Ends the hold on the page, once it has rendered the address's own view. */
export function Reveal({ ready }: { ready: boolean }): null {
  const query = useQuery();
  useLayoutEffect(() => {
    const flags = document.documentElement.dataset;
    const { pending } = flags;
    if (pending === undefined || !ready || query !== currentQuery()) return;
    delete flags.pending;
    // The browser looked for the anchor while it was hidden. A returning reader is already where they left off.
    if (pending !== "returning" && location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [query, ready]);
  return null;
}
