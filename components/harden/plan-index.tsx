import type { ReactNode } from "react";
import { buildPlan } from "@/lib/analysis/plan";
import { ASSESSED_STEPS, STEPS } from "@/lib/analysis/plan-item";
import { edition } from "@/lib/model/assessment";
import { routes } from "@/lib/model/routes";
import type { Catalog } from "@/lib/model/schema";
import { VersionLink } from "../version/version-link";

export function PlanIndex({ catalog: { assessments, rubric } }: { catalog: Catalog }): ReactNode {
  return (
    <table className="figures max-w-3xl">
      <caption className="sr-only">The items in each framework’s plan, with every feature in use</caption>
      <thead>
        <tr>
          {["Framework", ...ASSESSED_STEPS.map((step) => STEPS[step])].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {assessments.map((assessment) => {
          const { items } = buildPlan(assessment, rubric);
          return (
            <tr key={assessment.slug}>
              <th scope="row" className="py-2 wrap-anywhere">
                <VersionLink className="link font-semibold" route={routes.harden(assessment.slug)}>
                  {assessment.name}
                </VersionLink>
                <span className="text-muted block text-xs">{edition(assessment).join(" · ")}</span>
              </th>
              {ASSESSED_STEPS.map((step) => (
                <td key={step}>{items.filter((item) => item.step === step).length}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
