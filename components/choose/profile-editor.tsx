import type { ReactNode } from "react";
import type { Profile } from "@/lib/analysis/fit";
import { idsOf, type Outline } from "@/lib/model/rubric";
import type { Scenario } from "@/lib/model/schema";
import { toggled, updateQuery } from "../site/use-query";
import { Choice, Menu } from "../ui/menu";
import { Inline } from "../ui/text";

export function ScenarioPicker({
  scenarios,
  chosen,
}: {
  scenarios: readonly Scenario[];
  chosen: Scenario | null;
}): ReactNode {
  return (
    <fieldset className="needs-script mb-6 grid gap-2 sm:grid-cols-2 lg:grid-cols-5 print:hidden">
      <legend className="sr-only">Scenario</legend>
      {scenarios.map(({ id, name, description }) => (
        <label
          key={id}
          className="hover:bg-wash has-checked:border-ink has-checked:bg-wash grid cursor-pointer grid-cols-[auto_1fr] content-start items-center gap-x-2 gap-y-1 rounded border p-3"
        >
          <input
            type="radio"
            name="scenario"
            checked={id === chosen?.id}
            onChange={() => updateQuery({ scenario: id, need: null })}
          />
          <span className="font-semibold">{name}</span>
          <span
            className={`text-muted col-span-2 text-[0.8125rem] leading-snug ${id === chosen?.id ? "" : "max-sm:hidden"}`}
          >
            {description}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function NeedsEditor({
  profile: { scenario, custom, needs },
  outline,
}: {
  profile: Profile;
  outline: Outline;
}): ReactNode {
  const ids = idsOf(needs);
  const toggle = (id: string): void => updateQuery({ scenario: scenario?.id ?? null, need: toggled(ids, id) });
  return (
    <section className="ruled">
      <h2>Must-haves</h2>
      <ul className="mt-2 print:columns-2">
        {needs.map(({ id, name, reason, holds }) => (
          <li key={id} className="running flex items-start justify-between gap-2 border-t py-2 text-sm">
            <p>
              <span className="font-semibold">{name}</span>
              <span className="text-muted block">
                <Inline text={reason ?? holds} />
              </span>
            </p>
            <button
              type="button"
              className="link text-muted needs-script px-1 py-1 text-xs print:hidden"
              aria-label={`Remove ${name}`}
              onClick={() => toggle(id)}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
      <div className="needs-script relative mt-2 flex flex-wrap items-center gap-3 print:hidden">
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
        {custom && scenario && (
          <button type="button" className="link text-sm" onClick={() => updateQuery({ need: null })}>
            Reset to the scenario
          </button>
        )}
      </div>
    </section>
  );
}
