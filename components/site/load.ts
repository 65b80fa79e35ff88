/** What a page loads after itself, script or data. Any such load can fail, and none may take the page with it. */
import { useEffect, useState } from "react";
import { href } from "./address";

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 30_000;

export async function fetchJson<T>(route: string): Promise<T> {
  const response = await fetch(href(route));
  if (!response.ok) throw new Error(`${route}: ${response.status}`);
  return (await response.json()) as T;
}

/** Repeats `attempt` until it succeeds: at growing intervals, and at once when the line is back. Returns what stops it. */
export function keepTrying(attempt: () => Promise<boolean>): () => void {
  const stopped = new AbortController();
  let timer: ReturnType<typeof setTimeout>;
  let wait = FIRST_WAIT_MS;
  const run = async (): Promise<void> => {
    clearTimeout(timer);
    removeEventListener("online", run);
    if ((await attempt()) || stopped.signal.aborted) return;
    addEventListener("online", run, stopped);
    timer = setTimeout(run, wait);
    wait = Math.min(wait * 2, LONGEST_WAIT_MS);
  };
  void run();
  return () => {
    stopped.abort();
    clearTimeout(timer);
  };
}

/** In place of React's `lazy`, which throws a failure at the whole page and never tries again. `load` must not change. */
export function useLoaded<T>(load: () => Promise<T>, wanted = true): { value?: T; failed: boolean } {
  const [state, setState] = useState<{ value?: T; failed: boolean }>({ failed: false });
  const needed = wanted && state.value === undefined;
  useEffect(() => {
    if (!needed) return;
    return keepTrying(async () => {
      const value = await load().catch(() => undefined);
      setState({ value, failed: value === undefined });
      return value !== undefined;
    });
  }, [load, needed]);
  return state;
}

/** After a new release of the site its old scripts are gone, and only a reload helps. */
export const TRYING_AGAIN = "Trying again; if you are online and this stays, reload the page.";
