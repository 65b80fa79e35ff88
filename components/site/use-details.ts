import { useEffect, useMemo, useState } from "react";
import { routes } from "@/lib/model/routes";
import type { Assessment } from "@/lib/model/schema";
import { href } from "./address";

const requests = new Map<string, Promise<Assessment | null>>();

function request(slug: string): Promise<Assessment | null> {
  const pending =
    requests.get(slug) ??
    fetch(href(routes.frameworkFile(slug, "data.json")))
      .then((response) => response.json() as Promise<{ frameworks: Assessment[] }>)
      .then(({ frameworks }) => frameworks[0] ?? null)
      .catch(() => {
        requests.delete(slug);
        return null;
      });
  requests.set(slug, pending);
  return pending;
}

export interface Loaded {
  details: Assessment[];
  /** Every request has ended, well or badly. */
  settled: boolean;
  notices: string[];
}

/** Notes, settings and evidence, fetched for these frameworks only. */
export function useDetails(slugs: readonly string[]): Loaded {
  const key = slugs.join();
  const [known, setKnown] = useState<ReadonlyMap<string, Assessment | null>>(new Map());
  useEffect(() => {
    if (!key) return;
    const entries = key.split(",").map(async (slug) => [slug, await request(slug)] as const);
    void Promise.all(entries).then((loaded) => setKnown((before) => new Map([...before, ...loaded])));
  }, [key]);
  return useMemo(() => {
    const wanted = key ? key.split(",") : [];
    const failed = wanted.filter((slug) => known.get(slug) === null);
    return {
      details: wanted.flatMap((slug) => known.get(slug) ?? []),
      settled: wanted.every((slug) => known.has(slug)),
      notices: failed.length
        ? [`The details of ${failed.join(", ")} could not be loaded, so this view is incomplete. Reload to try again.`]
        : [],
    };
  }, [key, known]);
}
