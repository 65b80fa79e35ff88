import type { ReactNode } from "react";
import { cellFlags, cellOf, type Summary } from "@/lib/analysis/rating-index";
import { partialOnBoth, type SidedRisk, type SwitchRow } from "@/lib/analysis/switch";
import { findFinding, noteOn, riskTitle } from "@/lib/model/assessment";
import { describeObserved } from "@/lib/model/observation";
import { riskAnchor, routes } from "@/lib/model/routes";
import type { Assessment } from "@/lib/model/schema";
import { Badge, RiskSign } from "../rating/marks";
import { href } from "../site/address";
import { Setting } from "../ui/setting";
import { Inline, Prose } from "../ui/text";

export function Section({
  id,
  title,
  amount,
  children,
}: {
  id: string;
  title: string;
  amount: number;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-labelledby={id} className="ruled mt-8">
      <h2 className="mb-2">
        <span id={id}>{title}</span> <span className="text-muted font-normal">{amount}</span>
      </h2>
      {amount ? children : <p className="text-muted text-sm">None.</p>}
    </section>
  );
}

function Side({
  framework,
  row,
  assessment,
}: {
  framework: Summary;
  row: string;
  assessment: Assessment | undefined;
}): ReactNode {
  const cell = cellOf(framework, row);
  const asides = [cell.value, ...cellFlags(cell).filter((flag) => flag !== "partial" && flag !== "suggested")].filter(
    Boolean,
  );
  const { enable, observed } = findFinding(assessment, row) ?? {};
  return (
    <div className="text-sm">
      <p>
        <a className="quiet-link" href={href(routes.framework(framework.slug, row))}>
          <span className="label block md:sr-only print:sr-only">{framework.name} </span>
          <Badge grade={cell.grade} suggested={cell.suggested} />
        </a>
        {asides.length > 0 && <span className="text-muted"> · {asides.join(" · ")}</span>}
      </p>
      <Prose text={noteOn(assessment, row)} />
      {enable && (
        <p className="mt-1">
          <Setting text={enable} />
        </p>
      )}
      {observed && <p className="text-muted mt-1 text-xs">{describeObserved(observed)}</p>}
    </div>
  );
}

const COLUMNS =
  "grid grid-cols-[minmax(0,1fr)] gap-x-8 gap-y-2 md:grid-cols-[11rem_repeat(2,minmax(0,1fr))] print:grid-cols-[9rem_repeat(2,minmax(0,1fr))]";

export function ControlChanges({
  rows,
  sides,
  details,
}: {
  rows: readonly SwitchRow[];
  sides: readonly [Summary, Summary];
  details: readonly Assessment[];
}): ReactNode {
  return (
    <>
      <div aria-hidden className={`${COLUMNS} label break-after-avoid pb-1.5 max-md:hidden print:grid`}>
        <span />
        {sides.map(({ slug, name }, index) => (
          <span key={slug}>
            {index ? "To" : "From"} {name}
          </span>
        ))}
      </div>
      <ul>
        {rows.map(({ id, name }) => (
          <li key={id} className={`${COLUMNS} border-t py-3`}>
            <div>
              <h3>{name}</h3>
              {partialOnBoth(...sides, id) && (
                <p className="text-muted text-xs">Partial on both sides: the paths may differ</p>
              )}
            </div>
            {sides.map((framework) => (
              <Side
                key={framework.slug}
                framework={framework}
                row={id}
                assessment={details.find(({ slug }) => slug === framework.slug)}
              />
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}

export function RiskChanges({ risks }: { risks: readonly SidedRisk[] }): ReactNode {
  return (
    <ul>
      {risks.map(({ framework, risk }) => (
        <li key={`${framework.slug}.${risk.id}`} className={`${COLUMNS} border-t py-3`}>
          <h3>
            <a className="quiet-link" href={href(routes.framework(framework.slug, riskAnchor(risk.id)))}>
              {riskTitle(risk)}
            </a>
          </h3>
          <p className="running max-w-4xl text-sm md:col-span-2 print:col-span-2">
            <span className="block font-medium">
              <RiskSign severity={risk.severity} /> {risk.severity === "high" ? "High" : "Medium"} in {framework.name}
              {risk.when && (
                <span className="text-muted font-normal">
                  <Inline text={` · ${risk.when}`} />
                </span>
              )}
            </span>
            <Inline text={risk.effect} />
          </p>
        </li>
      ))}
    </ul>
  );
}
