import type { ReactNode } from "react";
import { buildPlan, STEPS } from "@/lib/analysis/plan";
import { edition } from "@/lib/model/assessment";
import { routes } from "@/lib/model/routes";
import type { Catalog } from "@/lib/model/schema";
import { href } from "../site/address";

export function PlanIndex({ catalog: { assessments, rubric } }: { catalog: Catalog }): ReactNode {
  return (
    <table className="figures max-w-3xl">
      <caption className="sr-only">The items in each framework’s plan, with every feature in use</caption>
      <thead>
        <tr>
          {["Framework", ...Object.values(STEPS)].map((heading) => (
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
                <a className="link font-semibold" href={href(routes.harden(assessment.slug))}>
                  {assessment.name}
                </a>
                <span className="text-muted block text-xs">{edition(assessment).join(" · ")}</span>
              </th>
              {Object.keys(STEPS).map((step) => (
                <td key={step}>{items.filter((item) => item.step === step).length}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
