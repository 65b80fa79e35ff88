"use client";

import { useMemo, type ReactNode } from "react";
import { comparisonRows, comparisonView, describeCounted, describeFilters } from "@/lib/analysis/comparison";
import { slugsOf } from "@/lib/analysis/query";
import { summariesOf, type RatingIndex } from "@/lib/analysis/rating-index";
import { RATINGS } from "@/lib/model/rating";
import type { QueryValues } from "@/lib/model/routes";
import { controlsOf } from "@/lib/model/rubric";
import { count } from "@/lib/model/wording";
import { EvidenceLegend, Legend } from "../rating/legend";
import { Badge } from "../rating/marks";
import { useDetails } from "../site/use-details";
import { toggled, updateQuery, useAfterPaint, useQuery } from "../site/use-query";
import { Choice, Menu, Toolbar } from "../ui/menu";
import { Notice, Notices, WhenReady } from "../ui/notices";
import { PrintedAddress, Share, tableExports } from "../ui/share";
import { TextFilter } from "../ui/text-filter";
import { CellPanel } from "./cell-panel";
import { ComparisonTable } from "./comparison-table";
import { FrameworkPicker } from "./framework-picker";
import { ROOM_FOR_NOTES } from "./layout";

/** A change of filter closes the open cell, whose row it might hide. */
function filter(values: QueryValues): void {
  updateQuery({ ...values, cell: null });
}

function toggleIn(key: string, chosen: readonly string[], value: string): void {
  const next = toggled(chosen, value);
  filter({ [key]: next.length ? next : null, ...(key === "rating" && { partial: null }) });
}

function closeCell(): void {
  updateQuery({ cell: null });
}

export function Comparison({ index }: { index: RatingIndex }): ReactNode {
  const { outline } = index;
  const search = useQuery();
  const all = useMemo(() => summariesOf(index), [index]);
  const shown = useAfterPaint(search, ["cell"]);
  const asked = comparisonView(search, all, outline);
  const view = comparisonView(shown, all, outline);
  const { cell, frameworks } = view;
  const withNotes = frameworks.length <= ROOM_FOR_NOTES;
  const { details, settled, missing, notices } = useDetails(
    view.text || withNotes ? slugsOf(frameworks) : cell ? [cell.slug] : [],
  );
  const groups = comparisonRows(view, outline, details);
  const filters = describeFilters(view, outline);
  const open = frameworks.find(({ slug }) => slug === cell?.slug);
  const pinned = { f: slugsOf(asked.frameworks) };
  const current = settled && shown === search;
  // Notes set the height of the rows, and so the place to return to. An open cell is its own place, and does not wait.
  const presentable = current || (shown === search && cell !== null && !view.text);

  return (
    <>
      <Toolbar>
        <FrameworkPicker all={all} chosen={asked.frameworks} onChange={(f) => filter({ f })} />
        <Menu label="Dimensions" state={String(asked.dimensions.length || "All")}>
          {outline.map(({ id, name }) => (
            <Choice
              key={id}
              checked={asked.dimensions.includes(id)}
              onChange={() => toggleIn("dim", asked.dimensions, id)}
            >
              {name}
            </Choice>
          ))}
        </Menu>
        <Menu label="Ratings" state={String(asked.ratings.length || "All")}>
          {RATINGS.map((rating) => (
            <Choice
              key={rating}
              checked={asked.ratings.includes(rating)}
              onChange={() => toggleIn("rating", asked.ratings, rating)}
            >
              <Badge grade={rating} />
            </Choice>
          ))}
        </Menu>
        <TextFilter label="Filter by text" value={asked.text} also={{ cell: null }} />
        <Choice checked={asked.differences} onChange={() => filter({ diff: asked.differences ? null : "1" })}>
          Differences only
        </Choice>
        {asked.frameworks.length > ROOM_FOR_NOTES && (
          <p className="text-muted ml-2 text-xs max-[88rem]:hidden">
            Choose up to {ROOM_FOR_NOTES} to read their notes side by side.
          </p>
        )}
        <Share
          pinned={pinned}
          loaded={{ settled: current, missing }}
          exports={tableExports("comparison", (write) => write.comparisonTable(frameworks, groups, filters))}
        />
      </Toolbar>
      <PrintedAddress pinned={pinned} notes={filters.length ? [`Filters: ${filters.join("; ")}.`] : []} />
      <div className="mb-2">
        <Legend>
          <EvidenceLegend frameworks={frameworks} />
        </Legend>
      </div>
      {/* Filled by the script in early-view, which React must leave alone. */}
      <div
        id="early-view"
        className="while-pending"
        suppressHydrationWarning
        dangerouslySetInnerHTML={{ __html: "" }}
      />
      <WhenReady ready={presentable}>
        <div id="comparison" aria-busy={!current} onKeyDown={({ key }) => key === "Escape" && cell && closeCell()}>
          <Notices notices={[...view.notices, ...notices, ...describeCounted(view, outline, groups)]} />
          {frameworks.length > 0 && (
            <ComparisonTable
              outline={outline}
              frameworks={frameworks}
              notes={withNotes ? details : []}
              groups={groups}
              cell={cell}
              onToggle={(slug, row) =>
                updateQuery({ cell: slug === cell?.slug && row === cell.row ? null : `${slug}.${row}` })
              }
              panel={
                open &&
                cell && (
                  <CellPanel
                    key={`${cell.slug}.${cell.row}`}
                    framework={open}
                    row={cell.row}
                    outline={outline}
                    assessment={details.find(({ slug }) => slug === open.slug)}
                    settled={settled}
                    onClose={closeCell}
                  />
                )
              }
            />
          )}
          <div role="status" className="below-window text-muted mt-3 text-sm">
            {!frameworks.length ? (
              <Notice>Choose at least one framework.</Notice>
            ) : view.level === "dimensions" ? (
              `${groups.length} of ${count(outline.length, "dimension")} shown. `
            ) : frameworks.some(({ detailed }) => detailed) ? (
              `${controlsOf(groups).length} of ${count(controlsOf(outline).length, "control")} shown. A dimension takes the rating of its weakest key control. `
            ) : (
              "These assessments rate dimensions only, so no single control is assessed. "
            )}
            {filters.length > 0 && (
              <button
                type="button"
                className="link text-ink print:hidden"
                onClick={() => filter({ dim: null, rating: null, q: null, diff: null, partial: null, by: null })}
              >
                Clear the filters
              </button>
            )}
          </div>
        </div>
      </WhenReady>
    </>
  );
}
