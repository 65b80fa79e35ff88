import type { ReactNode } from "react";
import type { VersionAnswer } from "@/lib/analysis/at-version";
import { onSides } from "@/lib/analysis/control-at";
import { OUTCOME_WORDS } from "@/lib/model/observation";
import type { Outcome } from "@/lib/model/record";
import { count } from "@/lib/model/wording";
import { Shape } from "../rating/marks";
import { OUTCOME_GRADES } from "./outcome-grades";
import { Places } from "./upgrade";

const OUTCOMES: readonly (Outcome | null)[] = ["holds", "partly", "fails", null];

/** Stands where the gap does for the assessed version, and counts runs alone. */
export function KnownThere({ slug, answer }: { slug: string; answer: VersionAnswer }): ReactNode {
  const { version, basis, controls } = answer;
  const rows = OUTCOMES.flatMap((outcome) =>
    (["run", "sides", null] as const).flatMap((known) => {
      const own = controls.filter((control) => control.outcome === outcome && control.known === known);
      const label = outcome
        ? `${OUTCOME_WORDS[outcome]} ${known === "sides" ? onSides(outcome) : `at ${version}`}`
        : "Not known";
      return own.length ? { label, grade: OUTCOME_GRADES[outcome ?? "not-tried"], own } : [];
    }),
  );
  return (
    <section aria-labelledby="known-there" className="ruled">
      <h2 id="known-there">
        {version} as shipped, over {count(controls.length, "control")}
      </h2>
      <p className="text-muted mt-1 mb-2 text-sm">{basis}</p>
      {rows.map(({ label, grade, own }) => (
        <details key={label} className="border-t text-sm">
          <summary className="py-1.5" data-grade={grade}>
            <Shape grade={grade} /> {label} <strong className="float-right tabular-nums">{own.length}</strong>
          </summary>
          <p className="mb-2">
            <Places slug={slug} places={own.map(({ id, name }) => ({ place: id, title: name }))} />
          </p>
        </details>
      ))}
      {controls.some(({ outcome }) => outcome === "holds") && (
        <p className="text-muted mt-1 text-sm">A probe tries few paths, so what held may be missing on another.</p>
      )}
    </section>
  );
}
