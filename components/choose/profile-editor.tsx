import { useState, type ReactNode } from "react";
import { listedIn, mustHavesOf, withScenario, type Profile } from "@/lib/analysis/needs";
import { controlsOf, idsOf, type Outline } from "@/lib/model/rubric";
import type { Scenario } from "@/lib/model/schema";
import { toggled, updateQuery } from "../site/use-query";
import { Folded } from "../ui/folded";
import { Choice, Menu } from "../ui/menu";
import { Inline } from "../ui/text";

interface Props {
  scenarios: readonly Scenario[];
  profile: Profile;
}

export function ScenarioChoices({ scenarios, profile }: Props): ReactNode {
  return scenarios.map((scenario) => (
    <Choice
      key={scenario.id}
      checked={profile.scenarios.includes(scenario)}
      onChange={() => updateQuery(withScenario(profile, scenario))}
    >
      {scenario.name}
    </Choice>
  ));
}

export function ScenarioPicker({ scenarios, profile }: Props): ReactNode {
  return (
    <fieldset className="needs-script mb-3 grid grid-cols-2 gap-2 sm:grid-cols-3 lg:mb-6 lg:grid-cols-5 print:hidden">
      <legend className="sr-only">Scenarios</legend>
      {scenarios.map((scenario) => (
        <label
          key={scenario.id}
          className="hover:bg-wash has-checked:border-ink has-checked:bg-wash grid cursor-pointer grid-cols-[auto_1fr] content-start items-center gap-x-2 gap-y-1 rounded border p-2 lg:p-3"
        >
          <input
            type="checkbox"
            checked={profile.scenarios.includes(scenario)}
            onChange={() => updateQuery(withScenario(profile, scenario))}
          />
          <span className="font-semibold max-lg:text-sm">{scenario.name}</span>
          <span className="text-muted col-span-2 text-[0.8125rem] leading-snug max-lg:hidden">
            {scenario.description}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** A list longer than two scenarios' gives names alone. */
const EXPLAINED = 16;

/** Nothing here moves under the pointer: a removed must-have keeps its row, and the list grows below its controls. */
export function NeedsEditor({ profile, outline }: { profile: Profile; outline: Outline }): ReactNode {
  const { scenarios, custom, needs, keys } = profile;
  const ids = idsOf(needs);
  const own = mustHavesOf(scenarios);
  const [added, setAdded] = useState<string[]>([]);
  const rows = [...new Set([...own, ...added, ...ids])];
  const toggle = (id: string): void => {
    setAdded(rows.filter((row) => !own.includes(row)));
    const next = toggled(ids, id);
    const need = [...new Set([...rows, id])].filter((row) => next.includes(row));
    updateQuery({ scenario: keys.scenario ?? null, need: own.length && need.join() === own.join() ? null : need });
  };
  return (
    <section aria-label="Must-haves" className="lg:border-ink lg:border-t lg:pt-3">
      <Folded label={`Must-haves: ${needs.length}`}>
        <h2 className="mb-2 max-lg:not-noscript:sr-only">Must-haves</h2>
        <div className="needs-script relative mb-3 flex items-center justify-between gap-3">
          <Menu label="Add a must-have">
            <div className="max-h-96 overflow-y-auto">
              {outline.map(({ id, name, controls }) => (
                <fieldset key={id}>
                  <legend className="label px-2 pt-2">{name}</legend>
                  {controls.map((control) => (
                    <Choice key={control.id} checked={ids.includes(control.id)} onChange={() => toggle(control.id)}>
                      {control.name}
                    </Choice>
                  ))}
                </fieldset>
              ))}
            </div>
          </Menu>
          {custom && scenarios.length > 0 && (
            <button type="button" className="link py-1 text-xs" onClick={() => updateQuery({ need: null })}>
              Reset to the scenario
            </button>
          )}
        </div>
        <ul className="max-lg:mb-4">
          {rows
            .flatMap((row) => controlsOf(outline).filter(({ id }) => id === row))
            .map(({ id, name, holds }) => {
              const kept = ids.includes(id);
              const action = kept ? "Remove" : "Restore";
              return (
                <li key={id} className="running flex items-start gap-2 border-t py-2 text-sm">
                  <p className={`grow ${kept ? "" : "text-muted line-through"}`}>
                    <span className="font-semibold">{name}</span>
                    <span className={own.length > EXPLAINED ? "hidden" : "text-muted block"}>
                      <Inline text={listedIn(scenarios).find(({ control }) => control === id)?.reason ?? holds} />
                    </span>
                  </p>
                  <button
                    type="button"
                    className="link text-muted needs-script w-14 shrink-0 py-1 text-right text-xs"
                    aria-label={`${action} ${name}`}
                    // The second click of a double click would undo the first.
                    onClick={({ detail }) => detail < 2 && toggle(id)}
                  >
                    {action}
                  </button>
                </li>
              );
            })}
        </ul>
      </Folded>
    </section>
  );
}
