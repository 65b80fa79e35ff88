import type { ReactNode } from "react";
import {
  rankLabel,
  risksThatBite,
  STANDINGS,
  type Fit,
  type Need,
  type Profile,
  type Standing,
} from "@/lib/analysis/fit";
import { cellFlags, cellOf } from "@/lib/analysis/rating-index";
import { findFinding, riskTitle } from "@/lib/model/assessment";
import { riskAnchor, routes } from "@/lib/model/routes";
import type { Assessment } from "@/lib/model/schema";
import { Mark, RiskSign } from "../rating/marks";
import { href } from "../site/address";
import { Setting } from "../ui/setting";
import { Inline } from "../ui/text";

interface Props {
  fit: Fit;
  profile: Profile;
  assessment: Assessment | undefined;
}

function NeedItem({
  need,
  standing,
  fit: { framework },
  assessment,
}: Omit<Props, "profile"> & { need: Need; standing: Standing }): ReactNode {
  const cell = cellOf(framework, need.id);
  const finding = findFinding(assessment, need.id);
  const flags = [
    ...cellFlags(cell).filter((flag) => flag !== "partial"),
    ...(cell.grade === "not-applicable" && standing === "build" ? ["no such feature ships"] : []),
  ];
  return (
    <li className="running grid grid-cols-[auto_minmax(0,1fr)] gap-x-2">
      <Mark grade={cell.grade} />
      <p>
        <a className="quiet-link font-medium" href={href(routes.framework(framework.slug, need.id))}>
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

export function FitDetails({ fit, profile, assessment }: Props): ReactNode {
  const { slug, name, edition } = fit.framework;
  const risks = risksThatBite(assessment?.riskyDefaults ?? [], profile);
  return (
    <section id={`fit-${slug}`} aria-label={name} className="mt-8">
      <div className="mb-2 flex break-inside-avoid break-after-avoid flex-wrap items-end justify-between gap-x-6">
        <div className="min-w-0">
          <h3 className="text-[1.0625rem]">{name}</h3>
          <p className="text-muted text-sm">
            Rank {rankLabel(fit)} · {fit.left} left to you · {edition.join(" · ")}
          </p>
        </div>
        <a
          className="link text-sm print:hidden"
          href={href(
            routes.harden(slug, {
              scenario: profile.scenario?.id ?? null,
              use: profile.custom ? profile.features : null,
            }),
          )}
        >
          Hardening plan<span className="sr-only"> for {name}</span>
        </a>
      </div>
      {(Object.keys(STANDINGS) as Standing[])
        .filter((standing) => fit.needs[standing].length)
        .map((standing) => (
          <Group key={standing} title={STANDINGS[standing]}>
            {fit.needs[standing].map((need) => (
              <NeedItem key={need.id} {...{ need, standing, fit, assessment }} />
            ))}
          </Group>
        ))}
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
    </section>
  );
}
