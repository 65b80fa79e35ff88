import { useEffect, useMemo, useState } from "react";
import { routes } from "@/lib/model/routes";
import type { Assessment } from "@/lib/model/schema";
import { listWords } from "@/lib/model/wording";
import { fetchJson, keepTrying, TRYING_AGAIN } from "./load";

const requests = new Map<string, Promise<Assessment | null>>();

function request(slug: string): Promise<Assessment | null> {
  const pending =
    requests.get(slug) ??
    fetchJson<{ frameworks: [Assessment] }>(routes.frameworkFile(slug, "data.json"))
      .then(({ frameworks }) => frameworks[0])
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
  /** What could not be loaded, as a sentence for an export. */
  missing: string | null;
  /** The same, for the page. */
  notices: string[];
}

/** Notes, settings and evidence, fetched for these frameworks only. */
export function useDetails(slugs: readonly string[]): Loaded {
  const key = slugs.join();
  const [known, setKnown] = useState<ReadonlyMap<string, Assessment | null>>(new Map());
  useEffect(() => {
    if (!key) return;
    return keepTrying(async () => {
      const loaded = await Promise.all(key.split(",").map(async (slug) => [slug, await request(slug)] as const));
      // An attempt that ends late must not take back what a later one has brought.
      setKnown((before) => new Map([...before, ...loaded.filter(([slug]) => !before.get(slug))]));
      return loaded.every(([, assessment]) => assessment);
    });
  }, [key]);
  return useMemo(() => {
    const wanted = key ? key.split(",") : [];
    const failed = wanted.filter((slug) => known.get(slug) === null);
    const missing = failed.length
      ? `Incomplete: the notes, settings and risky defaults of ${listWords(failed)} could not be loaded.`
      : null;
    return {
      details: wanted.flatMap((slug) => known.get(slug) ?? []),
      settled: wanted.every((slug) => known.has(slug)),
      missing,
      notices: missing ? [`${missing} ${TRYING_AGAIN}`] : [],
    };
  }, [key, known]);
}
