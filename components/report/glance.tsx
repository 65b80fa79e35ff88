import type { ReactNode } from "react";
import { gapOf, NO_RISKS, worstRisks } from "@/lib/analysis/glance";
import { riskTitle } from "@/lib/model/assessment";
import { gradeLabel } from "@/lib/model/rating";
import { riskAnchor, routes } from "@/lib/model/routes";
import type { Assessment, Rubric } from "@/lib/model/schema";
import { count, sentence } from "@/lib/model/wording";
import { BarPatterns, PlainBar, Swatch } from "../charts/fills";
import { RiskSign } from "../rating/marks";
import { href } from "../site/address";
import { Inline } from "../ui/text";
import { OfAssessed } from "../version/your-version";

interface Props {
  assessment: Assessment;
  rubric: Rubric;
}

/** Plain markup, not recharts: it must be there at once, and without JavaScript. */
function GapChart({ assessment, rubric }: Props): ReactNode {
  const { title, counts, parts, figures, caveat } = gapOf(assessment, rubric);
  return (
    <section aria-labelledby="gap" className="ruled">
      <h2 id="gap">
        {title}
        <OfAssessed />
      </h2>
      <BarPatterns />
      <div className="mt-3 *:h-7">
        <PlainBar counts={counts} />
      </div>
      <ul className="mt-1.5 grid grid-cols-2 gap-x-4 text-xs sm:grid-cols-3">
        {parts.map(({ grade, amount, cells }) => (
          <li key={grade}>
            <a className="quiet-link block py-1" href={href(routes.compare(cells))}>
              <Swatch grade={grade} />
              {amount} {gradeLabel(grade).toLowerCase()}
            </a>
          </li>
        ))}
      </ul>
      <dl className="mt-2 text-sm tabular-nums">
        {figures.map(({ label, full, partly }) => (
          <div key={label} className="flex justify-between gap-4 border-t py-1.5">
            <dt>{label}</dt>
            <dd className="grid grid-cols-[auto_5.25rem] gap-2">
              <strong>{full}</strong> <span className="text-muted">{partly > 0 && `+${partly} partial`}</span>
            </dd>
          </div>
        ))}
      </dl>
      {caveat && <p className="text-muted text-sm">{caveat}</p>}
    </section>
  );
}

function WorstRisks({ assessment }: Pick<Props, "assessment">): ReactNode {
  const all = assessment.riskyDefaults;
  const worst = worstRisks(assessment);
  const high = all.filter(({ severity }) => severity === "high").length;
  return (
    <section aria-labelledby="worst-risks" className="ruled">
      <div className="flex flex-wrap items-baseline justify-between gap-x-6">
        <h2 id="worst-risks">
          Worst risky defaults
          <OfAssessed />
        </h2>
        {all.length > worst.length && (
          <a className="link py-1 text-sm" href="#risky-defaults">
            All {count(all.length, "risky default")}, {high || "none"} high
          </a>
        )}
      </div>
      {!all.length && <p className="text-muted mt-2">{NO_RISKS}</p>}
      <ul className="mt-1 text-sm">
        {worst.map((risk) => (
          <li key={risk.id} className="running py-2 not-first:border-t">
            <p>
              <RiskSign severity={risk.severity} />{" "}
              <a className="link font-semibold" href={`#${riskAnchor(risk.id)}`}>
                {riskTitle(risk)}
              </a>{" "}
              <span className="label">{risk.severity}</span>
            </p>
            <p className="mt-0.5">
              <Inline text={risk.effect} />{" "}
              {risk.when && (
                <span className="text-muted">
                  When: <Inline text={sentence(risk.when)} />
                </span>
              )}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Glance({ assessment, rubric }: Props): ReactNode {
  return (
    <div className="glance">
      <GapChart assessment={assessment} rubric={rubric} />
      <WorstRisks assessment={assessment} />
    </div>
  );
}
