"use client";

import { useMemo, type ReactNode } from "react";
import { slugsOf } from "@/lib/analysis/query";
import { summariesOf, type RatingIndex } from "@/lib/analysis/rating-index";
import { describeMapping, standardsView } from "@/lib/analysis/standards";
import type { Standard } from "@/lib/model/schema";
import { MAPPING_CAVEAT, MAPPING_RULE, standardTitle } from "@/lib/model/standard";
import { FrameworkPicker } from "../matrix/framework-picker";
import { EvidenceLegend, Legend } from "../rating/legend";
import { toggled, updateQuery, useAfterPaint, useQuery } from "../site/use-query";
import { Choice, Menu, Toolbar } from "../ui/menu";
import { Notice, Notices, WhenReady } from "../ui/notices";
import { PrintedAddress, Share, tableExports } from "../ui/share";
import { Inline } from "../ui/text";
import { RequirementIndex } from "./requirement-index";
import { RequirementTable } from "./requirement-table";

function Sources({ standards }: { standards: readonly Standard[] }): ReactNode {
  return (
    <section className="ruled mt-12 text-sm">
      <h2 id="mapping">How this was mapped</h2>
      <p className="mt-1 mb-3 max-w-3xl">{MAPPING_RULE} The sentence under each name is ours too.</p>
      <dl>
        {standards.map((standard) => (
          <div key={standard.id} className="entry">
            <dt>
              <a className="link" href={standard.url} rel="noreferrer">
                {standardTitle(standard)}
              </a>
            </dt>
            <dd className="running max-w-3xl">
              <Inline text={`${standard.basis} ${standard.credit}`} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Standards({ index, standards }: { index: RatingIndex; standards: Standard[] }): ReactNode {
  const { outline } = index;
  const query = useQuery();
  const shown = useAfterPaint(query);
  const all = useMemo(() => summariesOf(index), [index]);
  const asked = standardsView(query, all, standards);
  const view = useMemo(() => standardsView(shown, all, standards), [shown, all, standards]);
  const pinned = { f: slugsOf(asked.frameworks) };
  const toggle = (id: string): void => {
    const std = toggled(asked.chosen, id);
    updateQuery({ std: std.length ? std : null });
  };

  return (
    <>
      <Toolbar>
        <FrameworkPicker all={all} chosen={asked.frameworks} onChange={(f) => updateQuery({ f })} />
        <Menu label="Standards" state={String(asked.chosen.length || "All")}>
          {standards.map(({ id, name }) => (
            <Choice key={id} checked={asked.chosen.includes(id)} onChange={() => toggle(id)}>
              {name}
            </Choice>
          ))}
        </Menu>
        <Share pinned={pinned} exports={tableExports("standards", (write) => write.standardsTable(asked, outline))} />
      </Toolbar>
      <PrintedAddress pinned={pinned} />
      <WhenReady ready={shown === query}>
        <div aria-busy={shown !== query}>
          <Notices notices={[...view.notices, ...view.warnings]} />
          <p className="mt-5 text-[1.0625rem]">{describeMapping(view.standards)}</p>
          <p className="text-muted mb-4 text-sm">
            {MAPPING_CAVEAT}{" "}
            <a className="link print:hidden" href="#mapping">
              How this was mapped
            </a>
          </p>
          <RequirementIndex standards={view.standards} />
          <div className="mt-8 mb-2">
            {view.frameworks.length ? (
              <Legend>
                <EvidenceLegend frameworks={view.frameworks} />
              </Legend>
            ) : (
              <Notice>Choose a framework to see its ratings.</Notice>
            )}
          </div>
          <RequirementTable outline={outline} standards={view.standards} frameworks={view.frameworks} />
          <Sources standards={view.standards} />
        </div>
      </WhenReady>
    </>
  );
}
