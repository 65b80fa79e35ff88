"use client";

import type { ReactNode } from "react";
import { summariesOf, type RatingIndex } from "@/lib/analysis/rating-index";
import { controlsOf, idsOf } from "@/lib/model/rubric";
import type { Assessment } from "@/lib/model/schema";
import { CellPanel } from "./cell-panel";
import { OpenRow } from "./comparison-table";

/** Every cell of these assessments as it looks when open, for the early view to show before React has arrived. */
export function EarlyPanels({ index, assessments }: { index: RatingIndex; assessments: Assessment[] }): ReactNode {
  const { outline } = index;
  return summariesOf(index).flatMap((framework) =>
    idsOf([...outline, ...controlsOf(outline)]).map((row) => (
      <template key={`${framework.slug}.${row}`} data-cell={`${framework.slug}.${row}`}>
        <OpenRow columns={1}>
          <CellPanel
            framework={framework}
            row={row}
            outline={outline}
            assessment={assessments.find(({ slug }) => slug === framework.slug)}
            settled
          />
        </OpenRow>
      </template>
    )),
  );
}
