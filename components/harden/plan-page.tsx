import type { ReactNode } from "react";
import { buildPlan } from "@/lib/analysis/plan";
import { edition } from "@/lib/model/assessment";
import { findHistory } from "@/lib/model/history";
import { routes } from "@/lib/model/routes";
import type { Assessment, Catalog } from "@/lib/model/schema";
import { findStarter } from "@/lib/model/starter";
import { href } from "../site/address";
import { PageHead } from "../site/page-head";
import { NoVersionWithoutScript } from "../version/needs-script";
import { VersionField } from "../version/version-field";
import { VersionLink } from "../version/version-link";
import { Harden } from "./harden";

export function PlanPage({
  assessment,
  catalog: { rubric, scenarios, starters, histories },
}: {
  assessment: Assessment;
  catalog: Catalog;
}): ReactNode {
  const { slug, name } = assessment;
  const title = `Harden ${name}`;
  return (
    <>
      <PageHead
        title={title}
        description={`What to turn off, switch on, build and find out in ${name}, in priority order.`}
        route={routes.harden(slug)}
        image={routes.frameworkFile(slug, "og.png")}
      />
      <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-3">
        <h1>{title}</h1>
        <VersionField />
      </div>
      <p className="text-muted mt-1.5 mb-5 print:mb-1">
        From{" "}
        <VersionLink className="link" route={routes.framework(slug)}>
          the assessment
        </VersionLink>{" "}
        ({edition(assessment).join(" · ")}), in priority order. Try each setting before you rely on it.
        <span className="print:hidden"> Your ticks stay in this browser, and travel in the link.</span>
        {findStarter(starters, slug) && (
          <span className="print:hidden">
            {" "}
            For a new agent, begin with{" "}
            <a className="link" href={href(routes.starter(slug))}>
              the hardened starter
            </a>
            .
          </span>
        )}
      </p>
      <NoVersionWithoutScript version={assessment.version} />
      <Harden
        slug={slug}
        name={name}
        edition={edition(assessment)}
        plan={buildPlan(assessment, rubric, findHistory(histories, slug))}
        features={rubric.features}
        scenarios={scenarios}
      />
    </>
  );
}
