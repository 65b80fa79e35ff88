import { useState, type ReactNode } from "react";
import { conflictsFor } from "@/lib/analysis/conflicts";
import { describeTally, type Fit, type FitView } from "@/lib/analysis/fit";
import { PROSE_ONLY, risksThatBite, STANDINGS, type Standing } from "@/lib/analysis/needs";
import type { Named } from "@/lib/model/facts";
import { routes, type QueryValues } from "@/lib/model/routes";
import type { Assessment } from "@/lib/model/schema";
import { count } from "@/lib/model/wording";
import { RiskSign, Shape } from "../rating/marks";
import { href } from "../site/address";
import { useInBrowser } from "../site/use-in-browser";
import { Chevron } from "../ui/folded";
import { FitDetails } from "./fit-details";

const NAMED = 3;
const LEFT: [Standing, string][] = [
  ["build", "To build"],
  ["partly", "In part"],
  ["unknown", "Unknown"],
];

interface Props {
  fit: Fit;
  view: FitView;
  /** The keys of this view. */
  keys: QueryValues;
  controls: readonly Named[];
  assessment: Assessment | undefined;
}

export function RankedFit({ fit, view, keys, controls, assessment }: Props): ReactNode {
  const { slug, name, edition, language, detailed } = fit.framework;
  const linked = useInBrowser() && location.hash === `#fit-${slug}`;
  const [asked, setAsked] = useState<boolean | null>(null);
  const open = asked ?? linked;
  const risks = risksThatBite(assessment?.riskyDefaults ?? [], view);
  const high = risks.filter(({ severity }) => severity === "high").length;
  const conflicts = assessment ? conflictsFor(assessment, controls, view) : [];
  return (
    <li id={`fit-${slug}`} className="border-t py-3">
      <section aria-label={name}>
        <div className="grid grid-cols-[1.75rem_minmax(0,1fr)] gap-x-2 gap-y-1.5 text-sm md:grid-cols-[1.75rem_minmax(0,6fr)_minmax(0,5fr)_minmax(0,9fr)] md:*:not-first:pr-3 print:grid-cols-[1.75rem_17rem_13rem_minmax(0,1fr)]">
          <p className="text-[1.0625rem] leading-snug font-semibold tabular-nums max-md:not-print:row-span-3">
            <span className="sr-only">Rank </span>
            {fit.rank} {fit.tied && <span className="text-muted block text-xs font-normal">tied</span>}
          </p>
          <div>
            <h3 className="text-[1.0625rem] leading-snug">{name}</h3>
            <p className="text-muted text-xs">{[...edition, language].filter(Boolean).join(", ")}</p>
            <p className="mt-0.5 flex flex-wrap gap-x-3 text-xs *:py-1 print:hidden">
              <button
                type="button"
                className="link needs-script flex items-center gap-1"
                aria-expanded={open}
                onClick={() => setAsked(!open)}
                aria-label={`Details of ${name}`}
              >
                Details <Chevron open={open} />
              </button>
              <a
                className="link needs-script"
                href={href(routes.choose({ ...keys, pick: slug }))}
                aria-label={`Decision record for ${name}`}
              >
                Decision record
              </a>
              <a className="link" href={href(routes.harden(slug, view.keys))} aria-label={`Hardening plan for ${name}`}>
                Hardening plan
              </a>
            </p>
          </div>
          <div>
            <p aria-hidden className="flex flex-wrap gap-x-1">
              {(Object.keys(STANDINGS) as Standing[])
                .flatMap((standing) => fit.needs[standing])
                .map(({ id, name: title, cell, standing }) => (
                  <span
                    key={id}
                    title={`${title}: ${STANDINGS[standing]}`}
                    data-grade={standing === "build" ? "absent" : cell.grade}
                  >
                    <Shape grade={standing === "build" ? "absent" : cell.grade} />
                  </span>
                ))}
            </p>
            <p className="text-[0.8125rem]">{describeTally(fit)}</p>
            <p className="text-muted min-h-lh text-xs">
              {high > 0 && (
                <>
                  <RiskSign severity="high" /> {count(high, "high risky default")}
                </>
              )}
            </p>
          </div>
          <div className="text-[0.8125rem]">
            {LEFT.filter(([standing]) => fit.needs[standing].length).map(([standing, label]) => {
              const names = fit.needs[standing].toSorted((a, b) => a.place - b.place).map((need) => need.name);
              const cut = names.length > NAMED + 1 ? NAMED : names.length;
              return (
                <p key={standing}>
                  <span className="text-muted">{label}:</span> {names.slice(0, cut).join(", ")}
                  {cut < names.length && ` and ${names.length - cut} more`}
                </p>
              );
            })}
            {!fit.left && <p className="text-muted">No must-have is left to you.</p>}
            {conflicts
              .filter(({ both }) => both)
              .map(({ sides, why }) => (
                <p key={sides[0].name + sides[1].name + why}>
                  <strong>Conflict:</strong> {sides[0].name} with {sides[1].name}
                </p>
              ))}
            {!detailed && <p className="text-muted">{PROSE_ONLY}</p>}
          </div>
        </div>
        {open && <FitDetails {...{ fit, assessment, risks, conflicts }} />}
      </section>
    </li>
  );
}
