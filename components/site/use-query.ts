import { useEffect, useState, useSyncExternalStore } from "react";
import { queryString, type QueryValues } from "@/lib/model/routes";

// The History API, not `useSearchParams`, which would leave the tables out of the exported HTML.
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("popstate", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("popstate", listener);
  };
}

/** The address's query string, with its "?". Empty in the exported HTML. */
export function useQuery(): string {
  return useSyncExternalStore(
    subscribe,
    () => location.search,
    () => "",
  );
}

/**
 * The same, a frame later. A control can then answer a click at once, and a matrix that is slow to lay out follows.
 * A change to the `urgent` keys alone does not wait: name those that add or remove something that can take focus.
 */
export function useAfterPaint(search: string, urgent: readonly string[] = []): string {
  const [painted, setPainted] = useState(search);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setTimeout(() => setPainted(search)));
    return () => cancelAnimationFrame(frame);
  }, [search]);
  const without = Object.fromEntries(urgent.map((key) => [key, null]));
  return queryString(without, painted) === queryString(without, search) ? search : painted;
}

/** One step that Back undoes. `replace` folds it into the step before, as for a further letter of a word. */
export function updateQuery(values: QueryValues, replace = false): void {
  const address = location.pathname + queryString(values, location.search);
  if (address === location.pathname + location.search) return;
  // Handing Next its own state back keeps its router from rendering the page again.
  history[replace ? "replaceState" : "pushState"](history.state, "", address);
  for (const listener of listeners) listener();
}

/** This page's full address, with keys added that pin down what it shows. */
export function shareAddress(values: QueryValues): string {
  return location.origin + location.pathname + queryString(values, location.search);
}

export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
