import type { ReactNode } from "react";
import { describeLeaders, leadingFits, ORDER_RULE, unmetByAll, type Fit, type FitView } from "@/lib/analysis/fit";
import { profileName } from "@/lib/analysis/needs";
import type { QueryValues } from "@/lib/model/routes";
import { controlsOf, idsOf, type Outline } from "@/lib/model/rubric";
import { listWords } from "@/lib/model/wording";
import { EvidenceLegend, Legend, RiskLegend } from "../rating/legend";
import { useDetails } from "../site/use-details";
import { updateQuery } from "../site/use-query";
import { Toolbar } from "../ui/menu";
import { Notice, Notices } from "../ui/notices";
import { PrintedAddress, Share, tableExports } from "../ui/share";
import { FitTable } from "./fit-table";
import { RankedFit } from "./ranked-fit";

export interface ViewProps {
  view: FitView;
  fits: readonly Fit[];
  outline: Outline;
  /** The keys that lead back to this ranking, and those of a link to share. */
  keys: QueryValues;
  pinned: QueryValues;
  filters: ReactNode;
}

export function RankingView({ view, fits, outline, keys, pinned, filters }: ViewProps): ReactNode {
  const shown = view.allRows ? fits : leadingFits(fits);
  const loaded = useDetails(shown.map(({ framework }) => framework.slug).sort());
  const controls = controlsOf(outline);
  const unmet = unmetByAll(fits, view.needs);
  const notes = [
    `Must-haves: ${listWords(view.needs.map(({ name }) => name))}.`,
    ...(view.language ? [`Language: ${view.language}.`] : []),
    ...(shown.length < fits.length ? [`The first ${shown.length} of ${fits.length} frameworks.`] : []),
  ];
  return (
    <section className="ruled" aria-busy={!loaded.settled}>
      <h2 className="mb-2">{profileName(view)}</h2>
      <PrintedAddress pinned={pinned} notes={notes} />
      <Toolbar>
        {filters}
        <Share
          pinned={pinned}
          loaded={loaded}
          exports={tableExports(`choose-${idsOf(view.scenarios).join("-") || "profile"}`, (write) =>
            write.fitTable(view, shown, loaded.details, controls, notes),
          )}
        />
      </Toolbar>
      <Notices notices={[...view.notices, ...loaded.notices]} />
      {!fits.length || !view.needs.length ? (
        <Notice>Choose at least one {fits.length ? "scenario or must-have" : "framework"}.</Notice>
      ) : (
        <>
          <p className="mb-3 max-w-4xl">
            <strong>{describeLeaders(fits)}</strong>{" "}
            {unmet.length > 0 && (
              <span>No framework here is shown to provide in full: {listWords(unmet.map(({ name }) => name))}.</span>
            )}
          </p>
          <ol aria-label="Ranking" className="mb-3 border-b">
            {shown.map((fit) => (
              <RankedFit
                key={fit.framework.slug}
                {...{ fit, view, keys, controls }}
                assessment={loaded.details.find(({ slug }) => slug === fit.framework.slug)}
              />
            ))}
          </ol>
          {shown.length < fits.length && (
            <button
              type="button"
              className="button needs-script mb-3 print:hidden"
              onClick={() => updateQuery({ rows: "all" })}
            >
              Show all {fits.length} frameworks
            </button>
          )}
          <Legend>
            <RiskLegend />
            <EvidenceLegend frameworks={view.frameworks} />
          </Legend>
          <p className="text-muted mt-3 max-w-4xl text-sm">{ORDER_RULE}</p>
          <details className="mt-4 print:not-open:hidden">
            <summary className="w-fit py-1 font-semibold">Every must-have, side by side</summary>
            <FitTable fits={shown} needs={view.needs} />
          </details>
        </>
      )}
    </section>
  );
}
