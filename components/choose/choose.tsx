"use client";

import { useMemo, type ReactNode } from "react";
import { fitView, LEADING_RANKS, rankFits } from "@/lib/analysis/fit";
import { languagesOf } from "@/lib/analysis/overview";
import { slugsOf } from "@/lib/analysis/query";
import { summariesOf, type RatingIndex } from "@/lib/analysis/rating-index";
import type { Feature, Scenario } from "@/lib/model/schema";
import { FrameworkPicker } from "../matrix/framework-picker";
import { updateQuery, useQuery } from "../site/use-query";
import { WhenReady } from "../ui/notices";
import { DecisionView } from "./decision-view";
import { NeedsEditor, ScenarioPicker } from "./profile-editor";
import { RankingView } from "./ranking-view";

interface Props {
  index: RatingIndex;
  scenarios: Scenario[];
  features: Feature[];
}

export function Choose({ index, scenarios, features }: Props): ReactNode {
  const search = useQuery();
  const { outline } = index;
  const all = useMemo(() => summariesOf(index), [index]);
  const view = fitView(search, all, outline, scenarios, features);
  const fits = rankFits(view.frameworks, view.needs, outline);
  const choice = view.needs.length ? fits.find(({ framework }) => framework === view.pick) : undefined;
  const languages = languagesOf(all);
  const whole = slugsOf(view.considered).join() === slugsOf(all).join();
  const keys = { ...view.keys, lang: view.language, f: whole ? null : slugsOf(view.considered) };
  // A link names its frameworks, so that it keeps its meaning as the catalogue grows, unless they are too many to print.
  const named = choice ? view.frameworks : view.considered;
  const pinned = { ...keys, ...(named.length <= LEADING_RANKS && { f: slugsOf(named) }) };
  const filters = (
    <>
      {languages.length > 1 && (
        <select
          className="field"
          aria-label="Language"
          value={view.language ?? ""}
          onChange={({ target }) => updateQuery({ lang: target.value || null })}
        >
          <option value="">Any language</option>
          {languages.map((language) => (
            <option key={language}>{language}</option>
          ))}
        </select>
      )}
      <FrameworkPicker all={all} chosen={view.considered} onChange={(f) => updateQuery({ f })} />
    </>
  );
  const shared = { view, fits, outline, keys, pinned, filters };

  return (
    <WhenReady>
      <ScenarioPicker scenarios={scenarios} profile={view} />
      <div className="grid grid-cols-[minmax(0,1fr)] items-start gap-x-10 lg:grid-cols-[18rem_minmax(0,1fr)] print:block">
        <div className="print:hidden">
          <NeedsEditor profile={view} outline={outline} />
        </div>
        {choice ? <DecisionView choice={choice} {...shared} /> : <RankingView {...shared} />}
      </div>
    </WhenReady>
  );
}
