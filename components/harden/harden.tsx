"use client";

import type { ReactNode } from "react";
import { planView, STEPS, type Plan, type Step } from "@/lib/analysis/plan";
import { planChecklist, planTickets } from "@/lib/export/plan";
import type { Feature, Scenario } from "@/lib/model/schema";
import { toggled, updateQuery, useQuery } from "../site/use-query";
import { Choice, Toolbar } from "../ui/menu";
import { Notices, WhenReady } from "../ui/notices";
import { PrintedAddress, Share } from "../ui/share";
import { PlanItem } from "./plan-item";
import { Progress } from "./progress";

const STEP_NOTES: Record<Step, string> = {
  "turn-off": "Risky defaults: each is on by default, and makes you less safe.",
  "switch-on": "Safeguards that ship with the framework, but are off, or are missing on a side path.",
  build: "Nothing that ships makes these hold in full.",
  "find-out": "Nobody has established these. Unknown is not the same as absent.",
};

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
  const used = features.filter(({ id }) => view.features.includes(id)).map((feature) => feature.name);
  const notes = [
    `Features in use: ${used.join("; ") || "none"}.${view.scenario ? ` Scenario: ${view.scenario.name}.` : ""}`,
  ];
  const pinned = { use: view.features };

  return (
    <WhenReady>
      <PrintedAddress pinned={pinned} notes={notes} />
      <Notices notices={view.notices} />
      <div className="grid grid-cols-[minmax(0,1fr)] gap-x-12 gap-y-4 lg:grid-cols-[17rem_minmax(0,62rem)] print:block">
        <div className="needs-script ruled self-start lg:sticky lg:top-4 lg:z-2 print:hidden">
          <label className="mb-4 grid gap-1.5 font-semibold">
            Scenario
            <select
              className="field font-normal"
              value={view.scenario?.id ?? ""}
              onChange={({ target }) => updateQuery({ scenario: target.value || null, use: null })}
            >
              <option value="">None in particular</option>
              {scenarios.map((scenario) => (
                <option key={scenario.id} value={scenario.id}>
                  {scenario.name}
                </option>
              ))}
            </select>
          </label>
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
          <div className="lg:w-fit">
            <Toolbar>
              <Share
                pinned={pinned}
                exports={{
                  file: `${slug}-plan`,
                  markdown: (address) => planChecklist(`${name} (${edition.join(", ")})`, view, notes, address),
                  csv: (address) => planTickets(name, view, address),
                }}
              />
            </Toolbar>
          </div>
        </div>
        <div className="lg:col-start-2">
          <Progress progress={view.progress} />
          {(Object.keys(STEPS) as Step[]).map((step) => {
            const items = view.items.filter((item) => item.step === step);
            return (
              items.length > 0 && (
                <section key={step} aria-label={STEPS[step]} className="ruled mt-2 mb-8">
                  <h2>
                    {STEPS[step]} <span className="text-muted font-normal">{items.length}</span>
                  </h2>
                  <p className="text-muted mb-3 break-after-avoid">{STEP_NOTES[step]}</p>
                  <ol>
                    {items.map((item) => (
                      <PlanItem
                        key={item.id}
                        slug={slug}
                        item={item}
                        done={view.done.includes(item.id)}
                        onToggle={() => updateQuery({ done: toggled(view.done, item.id) })}
                      />
                    ))}
                  </ol>
                </section>
              )
            );
          })}
        </div>
      </div>
    </WhenReady>
  );
}
