import type { ReactNode } from "react";
import { minimumLine, withAvailability } from "@/lib/analysis/availability";
import { NO_RISKS } from "@/lib/analysis/glance";
import { riskTitle, worstFirst } from "@/lib/model/assessment";
import { riskFacts, type Named } from "@/lib/model/facts";
import { riskAnchor } from "@/lib/model/routes";
import type { Assessment } from "@/lib/model/schema";
import { RiskSign } from "../rating/marks";
import { FactList } from "../ui/facts";
import { Prose } from "../ui/text";
import { EntryThere, OfAssessed } from "../version/your-version";
import { FoldedEvidence } from "./evidence";

export function RiskyDefaults({
  assessment,
  controls,
}: {
  assessment: Assessment;
  controls: readonly Named[];
}): ReactNode {
  return (
    <section className="ruled mt-10">
      <h2 id="risky-defaults">
        Risky defaults
        <OfAssessed />
      </h2>
      <p className="text-muted">
        {assessment.riskyDefaults.length ? "Each is on by default, and makes you less safe." : NO_RISKS}
      </p>
      <ul className="mt-3">
        {worstFirst(assessment.riskyDefaults).map((risk) => (
          <li key={risk.id} id={riskAnchor(risk.id)} className="entry">
            <div>
              <h3>{riskTitle(risk)}</h3>
              <p className="text-sm">
                <RiskSign severity={risk.severity} /> {risk.severity === "high" ? "High" : "Medium"}
                <OfAssessed />
              </p>
            </div>
            <div>
              <EntryThere control={risk.control} risk={riskAnchor(risk.id)} />
              <Prose text={risk.effect} />
              <FactList facts={withAvailability(riskFacts(risk, controls), minimumLine(risk.minimum, assessment))} />
              <FoldedEvidence evidence={risk.evidence} details={assessment} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
