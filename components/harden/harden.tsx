"use client";

import type { ReactNode } from "react";
import { describeRatings } from "@/lib/analysis/at-version";
import { profileName } from "@/lib/analysis/needs";
import type { Plan } from "@/lib/analysis/plan";
import type { Step } from "@/lib/analysis/plan-item";
import { describeSettled, planView, tickable } from "@/lib/analysis/plan-view";
import type { Feature, Scenario } from "@/lib/model/schema";
import { ScenarioChoices } from "../choose/profile-editor";
import { toggled, updateQuery, useQuery } from "../site/use-query";
import { Folded } from "../ui/folded";
import { Choice, Toolbar } from "../ui/menu";
import { Notices, WhenReady } from "../ui/notices";
import { PrintedAddress, Share } from "../ui/share";
import { Upgrade } from "../version/upgrade";
import { PlanItem } from "./plan-item";
import { Progress } from "./progress";
import { useKeptTicks } from "./use-kept-ticks";

const STEP_NOTES: Partial<Record<Step, string>> = {
  "turn-off": "Risky defaults: each is on by default, and makes you less safe.",
  "switch-on": "Safeguards that ship with the framework, but are off, or are missing on a side path.",
  build: "Nothing that ships makes these hold in full.",
  "find-out": "Nobody has established these. Unknown is not the same as absent.",
};

function notesAt(version: string, assessed: string): Record<Step, string> {
  return {
    upgrade: `${version} lacks the setting, or a later release does better as shipped.`,
    "turn-off": `Risky defaults of ${assessed}. ${version} may have these, and others.`,
    "switch-on": `Safeguards that are off at ${assessed}, or missing on a side path. Each says whether ${version} has its setting.`,
    build: `Nothing that ships in ${assessed} makes these hold in full, or they failed at ${version} with no known switch.`,
    "find-out": `Nobody has established these for ${version}. Unknown is not the same as absent.`,
    keep: `These held at ${version} or on both sides of it, and fall short at ${assessed}.`,
  };
}

interface Props {
  slug: string;
  name: string;
  edition: string[];
  plan: Plan;
  features: Feature[];
  scenarios: Scenario[];
}

export function Harden({ slug, name, edition, plan, features, scenarios }: Props): ReactNode {
  const search = useQuery();
  const view = planView(search, plan, features, scenarios);
  const { answer } = view;
  const stepNotes = answer ? notesAt(answer.version, answer.assessed) : STEP_NOTES;
  const used = features.filter(({ id }) => view.features.includes(id)).map((feature) => feature.name);
  const notes = [
    `Features in use: ${used.join("; ") || "none"}.${view.scenario ? ` Scenario: ${profileName(view)}.` : ""}`,
  ];
  const whyFirst = view.needs.length
    ? `By risk to ${view.scenario ? profileName(view) : "your must-haves"}. A must-have stays in the plan whichever features you tick.`
    : "The worst risky defaults, then the key controls. Tick a scenario to order these by your own risks.";
  const setDone = useKeptTicks(view.done, tickable(plan));
  // An empty `done` is written too, so that a link does not pick up the ticks of whoever opens it.
  const pinned = { use: view.features, done: view.done, v: view.version };

  return (
    <WhenReady>
      <PrintedAddress pinned={pinned} notes={notes} />
      <Notices notices={view.notices} />
      <div className="grid grid-cols-[minmax(0,1fr)] gap-x-12 gap-y-4 lg:grid-cols-[17rem_minmax(0,62rem)] print:block">
        <div className="needs-script ruled self-start lg:sticky lg:top-4 lg:z-2 print:hidden">
          <Folded label="Scenarios and features">
            <fieldset className="mb-4">
              <legend className="mb-1 font-semibold">Scenarios</legend>
              <div className="-mx-2">
                <ScenarioChoices scenarios={scenarios} profile={view} />
              </div>
            </fieldset>
            <fieldset className="mb-4">
              <legend className="mb-1 font-semibold">Features you use</legend>
              <div className="-mx-2">
                {features.map((feature) => (
                  <Choice
                    key={feature.id}
                    checked={view.features.includes(feature.id)}
                    onChange={() => updateQuery({ use: toggled(view.features, feature.id) })}
                  >
                    {feature.name}
                  </Choice>
                ))}
              </div>
            </fieldset>
          </Folded>
          <div className="lg:w-fit">
            <Toolbar>
              <Share
                pinned={pinned}
                exports={{
                  file: `${slug}${answer ? `-${answer.version}` : ""}-plan`,
                  markdown: (write, address) =>
                    write.planChecklist(
                      answer ? `${name} ${answer.version}` : `${name} (${edition.join(", ")})`,
                      view,
                      notes,
                      address,
                    ),
                  csv: (write, address) => write.planTickets(name, view, address),
                }}
              />
            </Toolbar>
          </div>
        </div>
        <div className="lg:col-start-2">
          {answer && (
            <div className="mb-4">
              <Upgrade slug={slug} answer={answer} />
              <p className="text-muted mt-1 text-sm">
                {answer.basis} {describeRatings(answer)}
              </p>
            </div>
          )}
          <Progress progress={view.progress} answer={answer} onClear={view.done.length ? () => setDone([]) : null} />
          <Notices notices={view.warnings} />
          {view.sections.map(({ id, title, items }) => (
            <section key={id} aria-label={title} className="ruled mt-2 mb-8">
              <h2>
                {title} <span className="text-muted font-normal">{items.length}</span>
              </h2>
              <p className="text-muted mb-3 break-after-avoid">{id === "first" ? whyFirst : stepNotes[id]}</p>
              <ol>
                {items.map((item) => (
                  <PlanItem
                    key={item.id}
                    slug={slug}
                    item={item}
                    namesStep={id === "first"}
                    done={view.done.includes(item.id)}
                    onToggle={() => setDone(toggled(view.done, item.id))}
                  />
                ))}
              </ol>
            </section>
          ))}
          {describeSettled(view).map((line) => (
            <p key={line} className="text-muted text-sm">
              {line}
            </p>
          ))}
        </div>
      </div>
    </WhenReady>
  );
}
