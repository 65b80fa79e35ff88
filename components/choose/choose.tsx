"use client";

import { useMemo, type ReactNode } from "react";
import { fitView, ORDER_RULE, rankFits, unmetByAll } from "@/lib/analysis/fit";
import { slugsOf } from "@/lib/analysis/query";
import { summariesOf, type RatingIndex } from "@/lib/analysis/rating-index";
import { fitTable, profileName } from "@/lib/export/results";
import { idsOf } from "@/lib/model/rubric";
import type { Scenario } from "@/lib/model/schema";
import { listWords } from "@/lib/model/wording";
import { FrameworkPicker } from "../matrix/framework-picker";
import { EvidenceLegend, Legend, RiskLegend } from "../rating/legend";
import { useDetails } from "../site/use-details";
import { updateQuery, useQuery } from "../site/use-query";
import { Toolbar } from "../ui/menu";
import { Notice, Notices, WhenReady } from "../ui/notices";
import { PrintedAddress, Share, tableExports } from "../ui/share";
import { FitDetails } from "./fit-details";
import { FitTable } from "./fit-table";
import { NeedsEditor, ScenarioPicker } from "./profile-editor";

export function Choose({ index, scenarios }: { index: RatingIndex; scenarios: Scenario[] }): ReactNode {
  const search = useQuery();
  const all = useMemo(() => summariesOf(index), [index]);
  const view = fitView(search, all, index.outline, scenarios);
  const f = slugsOf(view.frameworks);
  const { details, settled, missing, notices } = useDetails(f);
  const fits = rankFits(view.frameworks, view.needs, index.outline);
  const unmet = unmetByAll(fits, view.needs);
  const pinned = { scenario: view.scenario?.id ?? null, need: view.custom ? idsOf(view.needs) : null, f };

  return (
    <WhenReady>
      <PrintedAddress
        pinned={pinned}
        notes={view.scenario ? [`${profileName(view)}. ${view.scenario.description}`] : []}
      />
      <Notices notices={[...view.notices, ...notices]} />
      <ScenarioPicker scenarios={scenarios} chosen={view.scenario} />
      <div className="grid grid-cols-[minmax(0,1fr)] gap-x-12 gap-y-8 lg:grid-cols-[19rem_minmax(0,1fr)] print:block">
        <NeedsEditor profile={view} outline={index.outline} />
        <section className="ruled print:mt-4">
          <h2>{profileName(view)}</h2>
          <p className="text-muted mt-1 mb-3 max-w-4xl text-sm">{ORDER_RULE}</p>
          <Toolbar>
            <FrameworkPicker all={all} chosen={view.frameworks} onChange={(slugs) => updateQuery({ f: slugs })} />
            <Share
              pinned={pinned}
              loaded={{ settled, missing }}
              exports={tableExports(`choose-${view.scenario?.id ?? "profile"}`, () => fitTable(view, fits, details))}
            />
          </Toolbar>
          {!fits.length || !view.needs.length ? (
            <Notice>Choose at least one {fits.length ? "must-have" : "framework"}.</Notice>
          ) : (
            <>
              {unmet.length > 0 && (
                <Notice>
                  <strong>No framework here is shown to provide in full:</strong>{" "}
                  {listWords(unmet.map(({ name }) => name))}.
                </Notice>
              )}
              <FitTable fits={fits} needs={view.needs} />
              <div className="mt-3">
                <Legend>
                  <RiskLegend />
                  <EvidenceLegend frameworks={view.frameworks} />
                </Legend>
              </div>
              <div aria-busy={!settled}>
                {fits.map((fit) => (
                  <FitDetails
                    key={fit.framework.slug}
                    fit={fit}
                    profile={view}
                    assessment={details.find(({ slug }) => slug === fit.framework.slug)}
                  />
                ))}
              </div>
            </>
          )}
        </section>
      </div>
    </WhenReady>
  );
}
