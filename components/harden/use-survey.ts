import { useEffect, useState } from "react";
import { routes } from "@/lib/model/routes";
import type { Given, Survey } from "@/lib/scan/versions";
import { href } from "../site/address";
import { keepTrying } from "../site/load";

export interface Findable {
  slug: string;
  name: string;
  /** Its own package URL, then those that are released under the same version. */
  packages: string[];
}

type Outcome = Survey<Findable> | "unloaded";

function onlyPlan({ sightings: [first, ...others], refusals }: Survey<Findable>): string | null {
  const [version, ...more] = first?.versions ?? [];
  if (!first || !version || first.why || more.length || others.length || refusals.length) return null;
  return routes.harden(first.framework.slug, { v: version });
}

/** Reads the files, and opens the plan if they leave nothing to choose or to explain. Null until there are files. */
export function useSurvey(files: Given[] | null, frameworks: Findable[]): Outcome | "reading" | null {
  const [last, setLast] = useState<{ files: Given[]; outcome: Outcome } | null>(null);
  useEffect(() => {
    if (!files) return;
    let replaced = false;
    const stop = keepTrying(async () => {
      const found = await import("@/lib/scan/versions")
        .then(({ survey }) => survey(files, frameworks))
        .catch(() => null);
      if (replaced) return true;
      setLast({ files, outcome: found ?? "unloaded" });
      const plan = found && onlyPlan(found);
      if (plan) location.assign(href(plan));
      return found !== null;
    });
    return () => {
      replaced = true;
      stop();
    };
  }, [files, frameworks]);
  return files && (last?.files === files ? last.outcome : "reading");
}
