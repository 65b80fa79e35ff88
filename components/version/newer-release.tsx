import type { ReactNode } from "react";
import { newestUnread, type Versions } from "@/lib/analysis/at-version";
import { DIRECTION_WORDS, DIRECTIONS } from "@/lib/analysis/changes";
import { differencesOf } from "@/lib/analysis/upgrade";
import { count } from "@/lib/model/wording";

/** Says that the lab has run a later release than the one that was read, and what differed. */
export function NewerRelease({ versions }: { versions: Versions }): ReactNode {
  const answer = newestUnread(versions);
  if (!answer) return null;
  const differences = DIRECTIONS.flatMap((direction) =>
    differencesOf(answer, direction).map((entry) => ({ ...entry, direction })),
  );
  const compared = answer.controls.filter(({ known, assessed }) => known && assessed).length;
  return (
    <aside aria-label="A newer release" className="bg-wash border-ink mb-5 border-l-2 px-3 py-2 text-sm">
      <p>
        <strong>{answer.version} has been observed, but not read.</strong> The ratings are of {answer.assessed}.{" "}
        {!differences.length && `Nothing differed in the ${count(compared, "control")} that both runs tried.`}
      </p>
      {differences.map(({ place, title, text, direction }) => (
        <p key={place} className="mt-1">
          {DIRECTION_WORDS[direction]}:{" "}
          <a className="link" href={`#${place}`}>
            {title}
          </a>
          . {text}
        </p>
      ))}
    </aside>
  );
}
