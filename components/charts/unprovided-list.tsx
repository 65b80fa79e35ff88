import type { ReactNode } from "react";
import { describeUnprovided, unprovided, type Unprovided } from "@/lib/analysis/gaps";
import { slugsOf } from "@/lib/analysis/query";
import type { Summary } from "@/lib/analysis/rating-index";
import { routes } from "@/lib/model/routes";
import type { Outline } from "@/lib/model/rubric";
import { href } from "../site/address";
import { Inline } from "../ui/text";

interface Props {
  frameworks: readonly Summary[];
  outline: Outline;
  /** For half a page: one column, and only the first few of those that hold in part. */
  brief?: boolean;
}

const BRIEF_ROWS = 8;

export function UnprovidedList({ frameworks, outline, brief = false }: Props): ReactNode {
  const { missing, partly } = unprovided(frameworks, outline);
  const listed = brief ? partly.slice(0, BRIEF_ROWS) : partly;
  const f = brief ? null : slugsOf(frameworks);
  const list = (title: string, rows: Unprovided[]): ReactNode =>
    rows.length > 0 && (
      <>
        <h3 className="label mt-4 mb-1 break-after-avoid">{title}</h3>
        <ul className={brief ? undefined : "grid gap-x-12 lg:grid-cols-2 print:grid-cols-2 print:gap-x-8"}>
          {rows.map(({ control, counts }) => (
            <li key={control.id} className="running border-t py-2.5 print:py-1">
              <p className="flex flex-wrap items-baseline justify-between gap-x-4">
                <a className="link font-semibold" href={href(routes.compare({ f, q: control.id }))}>
                  {control.name}
                </a>
                <span className="text-muted text-xs">{describeUnprovided(counts)}</span>
              </p>
              <p className="text-muted text-sm print:leading-tight">
                What you would have to ensure: <Inline text={control.holds} />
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
      {list(
        listed.length < partly.length ? `At best in part (${listed.length} of ${partly.length})` : "At best in part",
        listed,
      )}
    </>
  );
}
