import type { ReactNode } from "react";
import { describeUnprovided, unprovided, type Unprovided } from "@/lib/analysis/gaps";
import { FIRST_FRAMEWORKS, slugsOf } from "@/lib/analysis/query";
import type { Summary } from "@/lib/analysis/rating-index";
import { routes } from "@/lib/model/routes";
import type { Outline } from "@/lib/model/rubric";
import { href } from "../site/address";
import { Inline } from "../ui/text";

export function UnprovidedList({
  frameworks,
  outline,
}: {
  frameworks: readonly Summary[];
  outline: Outline;
}): ReactNode {
  const { missing, partly } = unprovided(frameworks, outline);
  const f = frameworks.length > 4 * FIRST_FRAMEWORKS ? null : slugsOf(frameworks);
  const list = (title: string, rows: Unprovided[]): ReactNode =>
    rows.length > 0 && (
      <>
        <h3 className="label mt-4 mb-1">{title}</h3>
        <ul>
          {rows.map(({ control, counts }) => (
            <li key={control.id} className="running border-t py-2.5">
              <p className="flex flex-wrap items-baseline justify-between gap-x-4">
                <a className="link font-semibold" href={href(routes.compare({ f, q: control.id }))}>
                  {control.name}
                </a>
                <span className="text-muted text-xs">{describeUnprovided(counts)}</span>
              </p>
              <p className="text-muted text-sm">
                <Inline text={control.holds} />
              </p>
            </li>
          ))}
        </ul>
      </>
    );
  if (!frameworks.some(({ detailed }) => detailed))
    return <p className="text-muted mt-1">Not known: these assessments rate dimensions, not single controls.</p>;
  if (!missing.length && !partly.length)
    return (
      <p className="text-muted mt-1">Each control that is rated holds in full in at least one of these frameworks.</p>
    );
  return (
    <>
      {list("Not shown to hold in any", missing)}
      {list("At best in part", partly)}
    </>
  );
}
