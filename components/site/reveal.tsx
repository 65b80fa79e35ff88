"use client";

import { useLayoutEffect } from "react";
import { useQuery } from "./use-query";

/** Ends the hold on the page, once it has rendered the address's own view. */
export function Reveal({ ready }: { ready: boolean }): null {
  const query = useQuery();
  useLayoutEffect(() => {
    if (ready && query === location.search) delete document.documentElement.dataset.pending;
  }, [query, ready]);
  return null;
}
