import type { ReactNode } from "react";
import { cellFlags, cellOf, type Summary } from "@/lib/analysis/rating-index";
import type { SidedRisk, SwitchRow } from "@/lib/analysis/switch";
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

function ColumnHeads({ sides }: { sides: readonly Summary[] }): ReactNode {
  return (
    <div aria-hidden className={`${COLUMNS} label break-after-avoid pb-1.5 max-md:hidden print:grid`}>
      <span />
      {sides.map(({ slug, name }, index) => (
        <span key={slug}>
          {index ? "To" : "From"} {name}
        </span>
      ))}
    </div>
  );
}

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
      <ColumnHeads sides={sides} />
      <ul>
        {rows.map(({ id, name, mustHave, warning }) => (
          <li key={id} className={`${COLUMNS} border-t py-3`}>
            <div>
              <h3>{name}</h3>
              {mustHave && <p className="text-xs font-medium">Must-have</p>}
              {warning && <p className="text-muted text-xs">{warning}</p>}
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

function RiskSide({ framework, risk, note }: SidedRisk["other"]): ReactNode {
  return (
    <div className="running text-sm">
      <p className="label md:sr-only print:sr-only">{framework.name}</p>
      {risk ? (
        <>
          <p>
            <a className="quiet-link font-medium" href={href(routes.framework(framework.slug, riskAnchor(risk.id)))}>
              <RiskSign severity={risk.severity} /> {risk.severity === "high" ? "High" : "Medium"}
            </a>
            {risk.when && (
              <span className="text-muted">
                <Inline text={` · ${risk.when}`} />
              </span>
            )}
          </p>
          <Prose text={risk.effect} />
        </>
      ) : (
        <div className="text-muted">
          <p className="font-medium">Not recorded</p>
          <Prose text={note} />
        </div>
      )}
    </div>
  );
}

export function RiskChanges({ risks, sides }: { risks: readonly SidedRisk[]; sides: readonly Summary[] }): ReactNode {
  return (
    <>
      <ColumnHeads sides={sides} />
      <ul>
        {risks.map(({ framework, risk, other, warning }) => (
          <li key={`${framework.slug}.${risk.id}`} className={`${COLUMNS} border-t py-3`}>
            <div>
              <h3>{riskTitle(risk)}</h3>
              {warning && <p className="text-muted text-xs">{warning}</p>}
            </div>
            {sides.map(({ slug }) => (
              <RiskSide key={slug} {...(slug === framework.slug ? { framework, risk, note: "" } : other)} />
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}
