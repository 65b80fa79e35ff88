import type { ReactNode } from "react";
import { worstRisks, type SharedRisk } from "@/lib/analysis/overview";
import { ratingIndex, summariesOf } from "@/lib/analysis/rating-index";
import { riskTitle } from "@/lib/model/assessment";
import { describeRuns } from "@/lib/model/observation";
import { riskAnchor, routes } from "@/lib/model/routes";
import type { Catalog } from "@/lib/model/schema";
import { count } from "@/lib/model/wording";
import { UnprovidedList } from "../charts/unprovided-list";
import { Overview } from "../matrix/overview";
import { RiskSign } from "../rating/marks";
import { href } from "../site/address";
import { PageHead } from "../site/page-head";
import { Inline } from "../ui/text";

const JOBS = [
  ["Choose a framework", "/choose/", "Pick a scenario and see what each framework leaves you to build."],
  ["Harden the one you run", "/harden/", "Get a checklist with the exact settings, worst first."],
  ["Weigh a switch", "/switch/", "See what moving to another framework gains and loses."],
  ["Add your own review", "/import/", "Paste an assessment and see it beside these."],
] as const;

const RISKS_SHOWN = 6;
const FRAMEWORKS_NAMED = 8;

function Risk({ found }: SharedRisk): ReactNode {
  const [first] = found;
  if (!first) return null;
  return (
    <li className="running border-t py-2.5">
      <p className="flex items-baseline justify-between gap-x-4">
        <span className="font-semibold">
          <RiskSign severity="high" /> {riskTitle(first.risk)}
        </span>
        <span className="text-muted shrink-0 text-xs">high in {count(found.length, "framework")}</span>
      </p>
      <p className="text-muted line-clamp-3 text-sm">
        In {first.framework.name}: <Inline text={first.risk.effect} />
      </p>
      <p className="flex flex-wrap gap-x-3 text-sm">
        {found.slice(0, FRAMEWORKS_NAMED).map(({ framework, risk }) => (
          <a
            key={framework.slug}
            className="link py-0.5"
            href={href(routes.framework(framework.slug, riskAnchor(risk.id)))}
          >
            {framework.name}
          </a>
        ))}
        {found.length > FRAMEWORKS_NAMED && (
          <span className="text-muted py-0.5">and {found.length - FRAMEWORKS_NAMED} more</span>
        )}
      </p>
    </li>
  );
}

export function Home({ catalog: { assessments, rubric } }: { catalog: Catalog }): ReactNode {
  const index = ratingIndex(assessments, rubric);
  const risks = worstRisks(assessments).slice(0, RISKS_SHOWN);
  const description = "What protects you as shipped, what must you switch on, and what must you build?";
  const runs = describeRuns(assessments);
  const intro = (
    <div className="mb-3 grow basis-144">
      <h1>Security controls of AI-agent frameworks</h1>
      <p className="text-muted mt-1">
        {description}{" "}
        {runs && (
          <a className="link inline-block" href={href("/method/#observed-here")}>
            {runs}
          </a>
        )}
      </p>
    </div>
  );
  return (
    <>
      <PageHead title="Security controls of AI-agent frameworks" description={description} route="/" />
      <Overview index={index} intro={intro}>
        <nav aria-label="Jobs" className="mt-10 grid gap-x-12 gap-y-5 sm:grid-cols-2 lg:grid-cols-4 print:hidden">
          {JOBS.map(([title, route, text]) => (
            <p key={route} className="ruled">
              <a className="link text-[1.0625rem] font-semibold" href={href(route)}>
                {title}
              </a>
              <span className="text-muted block text-sm">{text}</span>
            </p>
          ))}
        </nav>
        <div className="below-window mt-12 grid grid-cols-[minmax(0,1fr)] gap-x-12 gap-y-10 lg:grid-cols-2 print:grid-cols-2">
          <section className="ruled">
            <h2>What no framework provides</h2>
            <UnprovidedList frameworks={summariesOf(index)} outline={index.outline} brief />
            <p className="mt-2 text-sm">
              <a className="link" href={href("/gaps/")}>
                See the gap charts
              </a>
            </p>
          </section>
          <section className="ruled">
            <h2>The worst risky defaults</h2>
            <p className="label mt-4 mb-1">
              {risks.length
                ? "On by default; the most widespread first"
                : "No high-severity one is recorded, which does not show that there is none."}
            </p>
            <ul>
              {risks.map((risk) => (
                <Risk key={risk.id} {...risk} />
              ))}
            </ul>
          </section>
        </div>
      </Overview>
    </>
  );
}
