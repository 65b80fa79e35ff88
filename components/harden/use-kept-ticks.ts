import { useEffect, useLayoutEffect, useRef } from "react";
import { updateQuery } from "../site/use-query";

/** By path, since two sites can share an origin. The value is that of `done`. */
function storageKey(): string {
  return `bydefault.ticks:${location.pathname}`;
}

/**
 * The address holds a plan's ticks, and the browser remembers them for an address that has no `done`. Opening someone
 * else's link replaces nothing until the reader ticks something there.
 */
export function useKeptTicks(done: readonly string[], known: readonly string[]): (done: string[]) => void {
  const ticked = useRef(false);
  const [value, ids] = [done.join(), known.join()];
  useLayoutEffect(() => {
    if (new URLSearchParams(location.search).has("done")) return;
    try {
      const kept = localStorage.getItem(storageKey())?.split(",") ?? [];
      const current = kept.filter((id) => id && ids.split(",").includes(id));
      if (current.length) updateQuery({ done: current }, true);
    } catch {
      // Where storage is switched off, the address still holds the ticks.
    }
  }, [ids]);
  useEffect(() => {
    try {
      if (ticked.current) localStorage.setItem(storageKey(), value);
    } catch {
      // As above.
    }
  }, [value]);
  return (next) => {
    ticked.current = true;
    updateQuery({ done: next });
  };
}
