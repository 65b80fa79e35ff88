"use client";

import { useMemo, type ReactNode } from "react";
import { changeAnchor, whenItTurned } from "@/lib/analysis/change-list";
import { DIRECTION_WORDS, DIRECTIONS } from "@/lib/analysis/changes";
import { changesView, type ChangesData, type ChangesView } from "@/lib/analysis/changes-view";
import { summariesOf, type RatingIndex } from "@/lib/analysis/rating-index";
import type { Named } from "@/lib/model/facts";
import { routes } from "@/lib/model/routes";
import { controlsOf } from "@/lib/model/rubric";
import { FrameworkPicker } from "../matrix/framework-picker";
import { href } from "../site/address";
import { toggled, updateQuery, useAfterPaint, useQuery } from "../site/use-query";
import { Choice, Menu, Toolbar } from "../ui/menu";
import { Notice, Notices, WhenReady } from "../ui/notices";
import { PrintedAddress, Share } from "../ui/share";
import { ChangeList, type Names } from "./change-list";
import { Coverage } from "./coverage";

interface MenuProps {
  controls: readonly Named[];
  data: ChangesData;
  view: ChangesView;
}

/** Offers the controls that were compared anywhere, each with its number of changes in the chosen frameworks. */
function ControlMenu({ controls, data, view }: MenuProps): ReactNode {
  const chosen = view.controls ?? [];
  const changes = data.changes.filter(({ framework }) => view.frameworks.some(({ slug }) => slug === framework));
  const toggle = (id: string): void => {
    const control = toggled(chosen, id);
    updateQuery({ control: control.length ? control : null });
  };
  return (
    <Menu label="Controls" state={String(chosen.length || "All")}>
      <div className="max-h-[min(25rem,55dvh)] overflow-y-auto">
        {controls
          .filter(({ id }) => chosen.includes(id) || data.runs.some(({ compared }) => id in compared))
          .map(({ id, name }) => (
            <Choice key={id} checked={chosen.includes(id)} onChange={() => toggle(id)}>
              <span className="min-w-0 grow">{name}</span>
              <span className="text-muted text-xs tabular-nums">
                {changes.filter(({ control }) => control === id).length || ""}
              </span>
            </Choice>
          ))}
      </div>
    </Menu>
  );
}

function Answer({ view, names }: { view: ChangesView; names: Names }): ReactNode {
  const worse = view.shown.find(({ direction }) => direction === "less-safe");
  return (
    <>
      <p className="mt-5 text-[1.0625rem]">{view.answer}</p>
      {worse && (
        <p className="mt-1">
          Last seen to become less safe:{" "}
          <a className="link" href={`#${changeAnchor(worse)}`}>
            {names.controls.get(worse.control)} in {names.frameworks.get(worse.framework)}
          </a>
          , <span className="whitespace-nowrap">{whenItTurned(worse)}.</span>
        </p>
      )}
      <p className="text-muted mt-1 text-sm">
        Only sampled releases and probed controls are compared, and a change may lie in a dependency.{" "}
        {view.unknown.join(" ")}
      </p>
      <p className="text-muted flex gap-x-5 text-sm *:py-1 print:hidden">
        <a className="link" href="#coverage">
          What was run
        </a>
        <a className="link" href={href(routes.feed())}>
          Atom feed
        </a>
        <a className="link" href={href("/data/changes.json")}>
          JSON
        </a>
      </p>
    </>
  );
}

export function Changes({ index, data }: { index: RatingIndex; data: ChangesData }): ReactNode {
  const query = useQuery();
  const shown = useAfterPaint(query);
  const { all, controls, names } = useMemo(() => {
    const [all, controls] = [summariesOf(index), controlsOf(index.outline)];
    const names = {
      frameworks: new Map(all.map(({ slug, name }) => [slug, name])),
      controls: new Map(controls.map(({ id, name }) => [id, name])),
    };
    return { all, controls, names };
  }, [index]);
  const asked = changesView(query, all, controls, data);
  const view = useMemo(() => changesView(shown, all, controls, data), [shown, all, controls, data]);

  return (
    <>
      <Toolbar>
        <FrameworkPicker
          all={all}
          chosen={asked.frameworks}
          onChange={(f) => updateQuery({ f: f.length === all.length ? null : f })}
        />
        <ControlMenu controls={controls} data={data} view={asked} />
        <select
          className="field"
          aria-label="Direction"
          value={asked.direction ?? ""}
          onChange={({ target }) => updateQuery({ direction: target.value || null })}
        >
          <option value="">Every change</option>
          {DIRECTIONS.map((direction) => (
            <option key={direction} value={direction}>
              {DIRECTION_WORDS[direction]}
            </option>
          ))}
        </select>
        <Share pinned={{}} />
      </Toolbar>
      <PrintedAddress pinned={{}} />
      <WhenReady ready={shown === query}>
        <div aria-busy={shown !== query}>
          <Notices notices={view.notices} />
          {view.frameworks.length ? (
            <Answer view={view} names={names} />
          ) : (
            <Notice>Choose a framework to see its changes.</Notice>
          )}
          {view.shown.length > 0 && <ChangeList changes={view.shown} names={names} />}
          {view.direction && view.matching.length > 0 && !view.shown.length && (
            <p className="mt-6">None of them is “{DIRECTION_WORDS[view.direction]}”.</p>
          )}
          <Coverage view={view} />
        </div>
      </WhenReady>
    </>
  );
}
