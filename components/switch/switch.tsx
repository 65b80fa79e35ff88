"use client";

import { useMemo, type ReactNode } from "react";
import { slugsOf } from "@/lib/analysis/query";
import { summariesOf, type RatingIndex, type Summary } from "@/lib/analysis/rating-index";
import {
  BY_DIMENSION,
  CHANGES,
  describeMove,
  RISK_CHANGES,
  SWITCH_RULE,
  switchRisks,
  switchRows,
  switchView,
  type Change,
  type RiskChange,
} from "@/lib/analysis/switch";
import { controlsOf } from "@/lib/model/rubric";
import type { Feature, Scenario } from "@/lib/model/schema";
import { count } from "@/lib/model/wording";
import { ScenarioChoices } from "../choose/profile-editor";
import { useDetails } from "../site/use-details";
import { updateQuery, useQuery } from "../site/use-query";
import { Menu, Toolbar } from "../ui/menu";
import { Notice, Notices, WhenReady } from "../ui/notices";
import { PrintedAddress, Share, tableExports } from "../ui/share";
import { ControlChanges, RiskChanges, Section } from "./changes";

function SideSelect({
  side,
  all,
  chosen,
}: {
  side: "From" | "To";
  all: readonly Summary[];
  chosen: Summary | undefined;
}): ReactNode {
  const key = side.toLowerCase();
  return (
    <div className="flex min-w-0 items-center gap-2 max-sm:w-full">
      <label htmlFor={key} className="text-sm font-semibold max-sm:w-9">
        {side}
      </label>
      <select
        id={key}
        className="field flex-1 sm:w-72"
        value={chosen?.slug ?? ""}
        onChange={({ target }) => updateQuery({ [key]: target.value || null })}
      >
        <option value="">Choose a framework</option>
        {all.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface Props {
  index: RatingIndex;
  scenarios: Scenario[];
  features: Feature[];
}

export function Switch({ index, scenarios, features }: Props): ReactNode {
  const search = useQuery();
  const all = useMemo(() => summariesOf(index), [index]);
  const { from, to, profile, notices } = switchView(search, all, {
    controls: controlsOf(index.outline),
    scenarios,
    features,
  });
  const sides = from && to && from !== to ? ([from, to] as const) : null;
  const loaded = useDetails(slugsOf(sides ?? []));
  const [before, after] = loaded.details;
  const rows = sides && switchRows(...sides, index.outline, profile.needs);
  const move = sides ? describeMove(sides, profile, index.outline) : [];
  const risks = sides && before && after && switchRisks(before, after, { from: sides[0], to: sides[1] }, profile);

  const controls = (change: Change): ReactNode =>
    rows &&
    (rows[change].length > 0 || change !== "one-sided") && (
      <Section id={change} title={CHANGES[change]} amount={rows[change].length}>
        <ControlChanges rows={rows[change]} sides={sides} details={loaded.details} />
      </Section>
    );
  const riskyDefaults = (change: RiskChange): ReactNode =>
    risks &&
    (risks[change].length > 0 || change === "met" || change === "left") && (
      <Section id={`risks-${change}`} title={RISK_CHANGES[change]} amount={risks[change].length}>
        <RiskChanges risks={risks[change]} sides={sides} />
      </Section>
    );

  return (
    <WhenReady ready={loaded.settled}>
      <Toolbar>
        <SideSelect side="From" all={all} chosen={from} />
        <SideSelect side="To" all={all} chosen={to} />
        <button
          type="button"
          className="button"
          disabled={!sides}
          onClick={() => updateQuery({ from: to?.slug ?? null, to: from?.slug ?? null })}
        >
          Swap
        </button>
        <Menu label="Scenarios" state={String(profile.scenarios.length)}>
          <ScenarioChoices scenarios={scenarios} profile={profile} />
        </Menu>
        {sides && rows && risks && (
          <Share
            pinned={{}}
            exports={tableExports(`${sides[0].slug}-to-${sides[1].slug}`, (write) =>
              write.switchTable(sides, rows, risks, loaded.details, move),
            )}
          />
        )}
      </Toolbar>
      <PrintedAddress pinned={{}} />
      <Notices notices={[...notices, ...loaded.notices]} />
      <noscript>
        <Notice>Weighing a switch needs JavaScript. The Compare page shows the same ratings without it.</Notice>
      </noscript>
      {!sides || !rows ? (
        <p className="text-muted max-w-3xl">
          {from && from === to
            ? "Choose two different frameworks."
            : "Choose the framework that you run, and the one that you are considering."}{" "}
          {SWITCH_RULE}
        </p>
      ) : (
        <>
          <p className="mt-6 text-[1.0625rem] print:mt-0">
            From <strong>{sides[0].name}</strong>{" "}
            <span className="text-muted text-sm">({sides[0].edition.join(", ")})</span> to{" "}
            <strong>{sides[1].name}</strong> <span className="text-muted text-sm">({sides[1].edition.join(", ")})</span>
            : {rows.gained.length} gained, {rows.lost.length} lost, {rows.unchanged.length} unchanged and{" "}
            {rows.unknown.length} unknown
            {rows["one-sided"].length > 0 && `, with ${rows["one-sided"].length} applicable on one side only`}.
            {risks &&
              ` ${count(risks.met.length, "risky default")} newly met${risks.worse.length ? `, and ${risks.worse.length} made worse` : ""}.`}
          </p>
          {move.length > 0 && <p className="mt-1">{move.join(" ")}</p>}
          <p className="text-muted mt-1 text-sm">
            {SWITCH_RULE} {sides.some(({ detailed }) => !detailed) && BY_DIMENSION}
          </p>
          {controls("gained")}
          {controls("lost")}
          {riskyDefaults("met")}
          {riskyDefaults("worse")}
          {riskyDefaults("left")}
          {riskyDefaults("kept")}
          {riskyDefaults("unknown")}
          {controls("unknown")}
          {controls("one-sided")}
          {controls("unchanged")}
        </>
      )}
    </WhenReady>
  );
}
