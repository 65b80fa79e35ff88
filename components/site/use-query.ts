import { useEffect, useState, useSyncExternalStore } from "react";
import { queryString, type QueryValues } from "@/lib/model/routes";

// The History API, not `useSearchParams`, which would leave the tables out of the exported HTML.
const listeners = new Set<() => void>();

/** Safari throws after a hundred writes to the history in as little as thirty seconds. */
const WRITE_AFTER = 400;

/** A query that the page shows already, and the address does not yet. */
let draft: { query: string; timer: number } | null = null;

function dropDraft(): void {
  clearTimeout(draft?.timer);
  draft = null;
}

function subscribe(listener: () => void): () => void {
  const moved = (): void => {
    dropDraft();
    listener();
  };
  listeners.add(listener);
  addEventListener("popstate", moved);
  return () => {
    listeners.delete(listener);
    removeEventListener("popstate", moved);
  };
}

export function currentQuery(): string {
  return draft?.query ?? location.search;
}

/** The address's query string, with its "?". Empty in the exported HTML. */
export function useQuery(): string {
  return useSyncExternalStore(subscribe, currentQuery, () => "");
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

function write(method: "pushState" | "replaceState", query: string): void {
  dropDraft();
  // Handing Next its own state back keeps its router from rendering the page again.
  if (query !== location.search) history[method](history.state, "", location.pathname + query + location.hash);
}

/** Brings the address up to date with `draftQuery`. */
export function settleQuery(): void {
  write("replaceState", currentQuery());
}

/** One step that Back undoes. `replace` folds it into the step before. */
export function updateQuery(values: QueryValues, replace = false): void {
  settleQuery();
  write(replace ? "replaceState" : "pushState", queryString(values, location.search));
  for (const listener of listeners) listener();
}

/** For a further letter of a word: the page follows at once, and the address when the typing pauses. */
export function draftQuery(values: QueryValues): void {
  const query = queryString(values, currentQuery());
  dropDraft();
  draft = { query, timer: window.setTimeout(settleQuery, WRITE_AFTER) };
  for (const listener of listeners) listener();
}

/** This page's full address, with keys added that pin down what it shows. */
export function shareAddress(values: QueryValues): string {
  return location.origin + location.pathname + queryString(values, currentQuery());
}

export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
