"use client";

import { useMemo, type ReactNode } from "react";
import { describeOverview, languagesOf, overviewView } from "@/lib/analysis/overview";
import { slugsOf } from "@/lib/analysis/query";
import { describeChecking, summariesOf, type RatingIndex } from "@/lib/analysis/rating-index";
import { routes } from "@/lib/model/routes";
import { count } from "@/lib/model/wording";
import { Legend, RiskLegend } from "../rating/legend";
import { href } from "../site/address";
import { updateQuery, useAfterPaint, useQuery } from "../site/use-query";
import { Toolbar } from "../ui/menu";
import { Notice, Notices, WhenReady } from "../ui/notices";
import { PrintedAddress } from "../ui/share";
import { TextFilter } from "../ui/text-filter";
import { OverviewTable } from "./overview-table";

/** More rows than this would keep a phone from showing the first ones promptly. */
const FIRST_ROWS = 40;

export function Overview({
  index,
  intro,
  children,
}: {
  index: RatingIndex;
  intro: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { outline } = index;
  const search = useQuery();
  const all = useMemo(() => summariesOf(index), [index]);
  const painted = useAfterPaint(search);
  const asked = overviewView(search, all, outline);
  const view = overviewView(painted, all, outline);
  const shown = view.allRows ? view.frameworks : view.frameworks.slice(0, FIRST_ROWS);
  const rest = view.frameworks.slice(shown.length);
  const languages = languagesOf(all);

  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-x-8">
        {intro}
        {all.length > 1 && (
          <Toolbar>
            <div className="flex max-sm:w-full">
              <TextFilter label="Filter by name" value={asked.text} />
            </div>
            {languages.length > 1 && (
              <select
                className="field max-sm:flex-1"
                aria-label="Language"
                value={asked.language ?? ""}
                onChange={({ target }) => updateQuery({ lang: target.value || null })}
              >
                <option value="">Any language</option>
                {languages.map((language) => (
                  <option key={language}>{language}</option>
                ))}
              </select>
            )}
            <select
              className="field max-sm:flex-1 sm:w-36"
              aria-label="Sort"
              value={asked.sort}
              onChange={({ target }) => updateQuery({ sort: target.value === "name" ? null : target.value })}
            >
              <option value="name">By name</option>
              <option value="risks">Most risky defaults</option>
              <optgroup label="Strongest first in">
                {outline.map(({ id, short }) => (
                  <option key={id} value={id}>
                    {short}
                  </option>
                ))}
              </optgroup>
            </select>
          </Toolbar>
        )}
      </div>
      <WhenReady ready={painted === search}>
        <PrintedAddress pinned={{}} notes={describeOverview(view, outline)} />
        <Notices notices={view.notices} />
        <div className="mb-1">
          <Legend>
            <RiskLegend highOnly />
          </Legend>
        </div>
        <div aria-busy={painted !== search}>
          <OverviewTable frameworks={shown} outline={outline} sort={view.sort} />
        </div>
        {!shown.length && <Notice>No framework matches these filters.</Notice>}
        {rest.length > 0 && (
          <>
            <button type="button" className="button needs-script mt-3" onClick={() => updateQuery({ rows: "all" })}>
              Show all {count(view.frameworks.length, "framework")}
            </button>
            <noscript>
              <OverviewTable frameworks={rest} outline={outline} caption="Further frameworks by security dimension." />
            </noscript>
          </>
        )}
        <p className="text-muted mt-2 text-xs">
          A dimension takes the rating of its weakest key control. Its other controls and its lesser risky defaults are
          one click away. Ratings are checked {describeChecking(view.frameworks)} unless marked cited (from another
          review), uncited or suggested (by the mapper).{" "}
          <a
            className="link"
            href={href(routes.compare(shown.length < all.length && !rest.length ? { f: slugsOf(shown) } : {}))}
          >
            Compare control by control
          </a>
        </p>
        {children}
      </WhenReady>
    </>
  );
}
