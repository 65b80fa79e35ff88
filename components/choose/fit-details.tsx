import type { ReactNode } from "react";
import { describeConflict, type Conflict } from "@/lib/analysis/conflicts";
import type { Fit, Judged } from "@/lib/analysis/fit";
import { STANDINGS, verdictFlags, type Standing } from "@/lib/analysis/needs";
import { findFinding, riskTitle } from "@/lib/model/assessment";
import { riskAnchor, routes } from "@/lib/model/routes";
import type { Assessment, RiskyDefault } from "@/lib/model/schema";
import { Mark, RiskSign } from "../rating/marks";
import { href } from "../site/address";
import { Setting } from "../ui/setting";
import { Inline } from "../ui/text";

interface Props {
  fit: Fit;
  assessment: Assessment | undefined;
  risks: readonly RiskyDefault[];
  conflicts: readonly Conflict[];
}

function NeedItem({
  need,
  fit: { framework },
  assessment,
}: Pick<Props, "fit" | "assessment"> & { need: Judged }): ReactNode {
  const { cell, standing } = need;
  const finding = findFinding(assessment, need.id);
  const flags = verdictFlags(need);
  return (
    <li className="running grid grid-cols-[auto_minmax(0,1fr)] gap-x-2">
      <Mark grade={cell.grade} />
      <p>
        <a className="quiet-link font-medium" href={href(routes.framework(framework.slug, need.dimension ?? need.id))}>
          {need.name}
        </a>
        {flags.length > 0 && <span className="text-muted"> ({flags.join(", ")})</span>}
        {finding?.note && standing !== "shipped" && standing !== "switch" && (
          <span className="text-muted">
            {": "}
            <Inline text={finding.note} />
          </span>
        )}
        {finding?.enable && standing !== "shipped" && (
          <span className="block">
            <Setting text={finding.enable} />
            {finding.package && <span className="text-muted"> (in {finding.package})</span>}
          </span>
        )}
      </p>
    </li>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div
      role="group"
      aria-label={title}
      className="grid break-inside-avoid grid-cols-[minmax(0,1fr)] gap-x-4 gap-y-1 border-t py-2 text-sm sm:grid-cols-[8rem_minmax(0,1fr)]"
    >
      <h4 className="label pt-0.5">{title}</h4>
      <ul className="space-y-1.5">{children}</ul>
    </div>
  );
}

export function FitDetails({ fit, assessment, risks, conflicts }: Props): ReactNode {
  const { slug } = fit.framework;
  return (
    <div className="mt-3 sm:pl-9">
      {(Object.keys(STANDINGS) as Standing[])
        .filter((standing) => fit.needs[standing].length)
        .map((standing) => (
          <Group key={standing} title={STANDINGS[standing]}>
            {fit.needs[standing].map((need) => (
              <NeedItem key={need.id} {...{ need, fit, assessment }} />
            ))}
          </Group>
        ))}
      {conflicts.length > 0 && (
        <Group title="Settings in conflict">
          {conflicts.map(describeConflict).map((text) => (
            <li key={text} className="running">
              <Inline text={text} />
            </li>
          ))}
        </Group>
      )}
      {risks.length > 0 && (
        <Group title="Risky defaults here">
          {risks.map((risk) => (
            <li key={risk.id} className="running grid grid-cols-[auto_minmax(0,1fr)] gap-x-2">
              <span>
                <RiskSign severity={risk.severity} label={risk.severity} />
              </span>
              <p>
                <a className="quiet-link font-medium" href={href(routes.framework(slug, riskAnchor(risk.id)))}>
                  {riskTitle(risk)}
                </a>
                {": "}
                <span className="text-muted">
                  <Inline text={risk.when ? `${risk.effect} When: ${risk.when}.` : risk.effect} />
                </span>
              </p>
            </li>
          ))}
        </Group>
      )}
    </div>
  );
}
