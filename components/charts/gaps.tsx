"use client";

import { useMemo, type ReactNode } from "react";
import {
  absentShare,
  cellsQuery,
  describeScope,
  dimensionGaps,
  frameworkGap,
  gapsView,
  type Part,
} from "@/lib/analysis/gaps";
import { slugsOf } from "@/lib/analysis/query";
import { summariesOf, type RatingIndex, type Summary } from "@/lib/analysis/rating-index";
import { routes } from "@/lib/model/routes";
import { controlsOf } from "@/lib/model/rubric";
import { count } from "@/lib/model/wording";
import { FrameworkPicker } from "../matrix/framework-picker";
import { href } from "../site/address";
import { updateQuery, useQuery } from "../site/use-query";
import { Toolbar } from "../ui/menu";
import { Notice, Notices, WhenReady } from "../ui/notices";
import { PrintedAddress, Share } from "../ui/share";
import { BarPatterns } from "./fills";
import { GapFigure } from "./gap-figure";
import { UnprovidedList } from "./unprovided-list";

function hasSuggestions({ cells }: Summary): boolean {
  return [...cells.values()].some(({ suggested }) => suggested);
}

export function Gaps({ index }: { index: RatingIndex }): ReactNode {
  const { outline } = index;
  const search = useQuery();
  const all = useMemo(() => summariesOf(index), [index]);
  const { frameworks, level, notices } = gapsView(search, all);
  const f = slugsOf(frameworks);
  const cellsOf = (within: Summary[], dim: string | null) => (part: Part) =>
    href(routes.compare(cellsQuery(within, dim, level, part)));
  const counted =
    level === "controls" ? count(controlsOf(outline).length, "control") : count(outline.length, "dimension");
  const suggested = (framework: Summary): boolean => level === "dimensions" && hasSuggestions(framework);
  const undetailed = level === "controls" ? frameworks.filter(({ detailed }) => !detailed).length : 0;
  const caveat = frameworks.some(suggested) ? " It includes suggested ratings, which nobody has reviewed." : "";

  return (
    <>
      <Toolbar>
        <FrameworkPicker all={all} chosen={frameworks} onChange={(slugs) => updateQuery({ f: slugs })} />
        <select
          className="field"
          aria-label="What to count"
          value={level}
          onChange={({ target }) => updateQuery({ by: target.value })}
        >
          <option value="controls">Count controls</option>
          <option value="dimensions">Count dimension ratings</option>
        </select>
        <Share pinned={{ f }} />
      </Toolbar>
      <PrintedAddress pinned={{ f }} notes={f.length ? [describeScope(frameworks, all.length, level)] : []} />
      <BarPatterns />
      <WhenReady>
        <Notices
          notices={
            undetailed
              ? [
                  ...notices,
                  `No single control is rated in ${count(undetailed, "assessment")} here. Count dimension ratings to see them.`,
                ]
              : notices
          }
        />
        {!frameworks.length ? (
          <Notice>Choose at least one framework.</Notice>
        ) : (
          <>
            <GapFigure
              title="What holds as shipped, what needs a switch, and what is left to build"
              note={`Each framework’s ${counted}, by rating. A count is not a score: one absent control can outweigh all the rest.${caveat}`}
              subject="Framework"
              rows={frameworks.map((framework) => ({
                id: framework.slug,
                label: `${framework.name}${suggested(framework) ? " (suggested)" : ""}`,
                aside: framework.edition.join(" · "),
                counts: frameworkGap(framework, outline, level),
                link: cellsOf([framework], null),
              }))}
            />
            <GapFigure
              title="Where the field is weakest"
              note={`The ${level === "controls" ? "controls" : "ratings"} of each dimension across ${count(frameworks.length, "framework")}, ordered by the share that is absent among those known and applicable.${caveat}`}
              subject="Dimension"
              rows={dimensionGaps(frameworks, outline, level).map(({ dimension, counts }) => {
                const share = absentShare(counts);
                return {
                  id: dimension.id,
                  label: dimension.name,
                  aside: share === null ? "Nothing known" : `${Math.round(share * 100)}% absent`,
                  counts,
                  link: cellsOf(frameworks, dimension.id),
                };
              })}
            />
            <section className="ruled mt-8 print:mt-5">
              <h2>Controls that no framework here provides</h2>
              <UnprovidedList frameworks={frameworks} outline={outline} />
            </section>
          </>
        )}
      </WhenReady>
    </>
  );
}
