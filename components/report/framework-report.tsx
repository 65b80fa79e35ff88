import type { ReactNode } from "react";
import { dimensionOf, edition } from "@/lib/model/assessment";
import { basisFacts } from "@/lib/model/facts";
import { gradeOf } from "@/lib/model/rating";
import { routes } from "@/lib/model/routes";
import { controlsOf } from "@/lib/model/rubric";
import type { Assessment, Rubric } from "@/lib/model/schema";
import { CorrectionLink } from "../method/correction-link";
import { Badge } from "../rating/marks";
import { href } from "../site/address";
import { PageHead } from "../site/page-head";
import { FactList } from "../ui/facts";
import { Prose } from "../ui/text";
import { DimensionSection } from "./dimension-section";
import { RiskyDefaults } from "./risky-defaults";
import { StaleWarning } from "./stale-warning";

interface Props {
  assessment: Assessment;
  rubric: Rubric;
}

function Contents({ assessment, rubric }: Props): ReactNode {
  return (
    <nav
      aria-label="The ten ratings"
      className="self-start text-sm max-lg:mt-6 lg:sticky lg:top-4 lg:col-start-2 lg:row-span-2 lg:row-start-1"
    >
      <ul className="border-ink border-t">
        {rubric.dimensions.map(({ id, short }) => {
          const assessed = dimensionOf(assessment, id);
          return (
            <li key={id} className="border-b">
              <a href={`#${id}`} className="hover:bg-wash grid grid-cols-[7rem_1fr] gap-3 py-2">
                {short}
                <Badge grade={gradeOf(assessed)} suggested={assessed.basis === "suggested"} />
              </a>
            </li>
          );
        })}
      </ul>
      <p className="text-muted mt-3 flex flex-wrap gap-x-4 gap-y-2 print:hidden">
        <CorrectionLink framework={assessment.slug} />
        {assessment.repository && (
          <a className="link" href={assessment.repository} rel="noreferrer">
            Repository
          </a>
        )}
        <a className="link" href={href(routes.frameworkFile(assessment.slug, "data.json"))}>
          JSON
        </a>
      </p>
    </nav>
  );
}

export function FrameworkReport({ assessment, rubric, hasStarter }: Props & { hasStarter: boolean }): ReactNode {
  const { slug, name, summary, assessed, unmapped } = assessment;
  const controls = controlsOf(rubric.dimensions);
  return (
    <article className="grid grid-cols-[minmax(0,1fr)] gap-x-16 lg:grid-cols-[minmax(0,58rem)_19rem] lg:justify-between">
      <PageHead
        title={`${name} security controls`}
        description={
          summary || `What protects you in ${name} as shipped, what you must switch on, and what you must build.`
        }
        route={routes.framework(slug)}
        image={routes.frameworkFile(slug, "og.png")}
      />
      <div>
        {assessed && <StaleWarning assessed={assessed} builtOn={new Date().toISOString().slice(0, 10)} />}
        <h1>{name}</h1>
        <p className="text-muted mt-1 mb-4">
          {[...edition(assessment), assessment.language, assessment.licence].filter(Boolean).join(" · ")}
        </p>
        <Prose text={summary} className="max-w-3xl text-[1.0625rem]" />
        <div className="my-5 flex flex-wrap gap-2 print:hidden">
          <a
            className="button button-solid"
            href={href(routes.frameworkFile(slug, "report.pdf"))}
            download={`${slug}-report.pdf`}
          >
            Download PDF
          </a>
          <a className="button" href={href(routes.harden(slug))}>
            Hardening plan
          </a>
          {hasStarter && (
            <a className="button" href={href(routes.starter(slug))}>
              Hardened starter
            </a>
          )}
          <a className="button" href={href(routes.switch({ from: slug }))}>
            Weigh a switch
          </a>
        </div>
        <div className="max-w-3xl">
          <FactList facts={basisFacts(assessment)} />
        </div>
      </div>
      <Contents assessment={assessment} rubric={rubric} />
      <div>
        <RiskyDefaults assessment={assessment} controls={controls} />
        {rubric.dimensions.map((dimension) => (
          <DimensionSection key={dimension.id} assessment={assessment} dimension={dimension} controls={controls} />
        ))}
        {unmapped.length > 0 && (
          <section className="ruled mt-12">
            <h2>Other notes</h2>
            <p className="text-muted mb-3">Kept from the assessment, and not part of any rating.</p>
            <Prose text={unmapped.join("\n\n")} className="max-w-3xl" />
          </section>
        )}
      </div>
    </article>
  );
}
