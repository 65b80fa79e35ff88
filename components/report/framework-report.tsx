import type { ReactNode } from "react";
import { versionsOf } from "@/lib/analysis/at-version";
import { dimensionOf } from "@/lib/model/assessment";
import { basisFacts } from "@/lib/model/facts";
import type { History } from "@/lib/model/history";
import { gradeOf } from "@/lib/model/rating";
import { routes } from "@/lib/model/routes";
import { controlsOf } from "@/lib/model/rubric";
import type { Assessment, Rubric } from "@/lib/model/schema";
import { CorrectionLink } from "../method/correction-link";
import { Badge } from "../rating/marks";
import { href } from "../site/address";
import { PageHead } from "../site/page-head";
import { FactList } from "../ui/facts";
import { WhenReady } from "../ui/notices";
import { Prose } from "../ui/text";
import { NoVersionWithoutScript } from "../version/needs-script";
import { NewerRelease } from "../version/newer-release";
import { VersionField } from "../version/version-field";
import { VersionLink } from "../version/version-link";
import { OfAssessed, VersionOpening, YouRun, YourVersion } from "../version/your-version";
import { DimensionSection } from "./dimension-section";
import { Glance } from "./glance";
import { ReportHead } from "./report-head";
import { RiskyDefaults } from "./risky-defaults";

interface Props {
  assessment: Assessment;
  rubric: Rubric;
  history: History | undefined;
}

function Contents({ assessment, rubric, history }: Props): ReactNode {
  return (
    <nav aria-label="The ten ratings">
      <ul className="border-ink border-t">
        {rubric.dimensions.map(({ id, short }) => {
          const assessed = dimensionOf(assessment, id);
          return (
            <li key={id} className="border-b">
              <a href={`#${id}`} className="hover:bg-wash grid grid-cols-[7rem_1fr] gap-3 py-2">
                {short}
                <span>
                  <Badge grade={gradeOf(assessed)} suggested={assessed.basis === "suggested"} />
                  <OfAssessed />
                </span>
              </a>
            </li>
          );
        })}
      </ul>
      <p className="text-muted mt-3 flex flex-wrap gap-x-4 gap-y-2 print:hidden">
        <CorrectionLink framework={assessment.slug} />
        <a className="link" href={href(routes.standards({ f: assessment.slug }))}>
          Against OWASP and ATLAS
        </a>
        {history && (
          <a className="link" href={href(routes.changes({ f: assessment.slug }))}>
            Changes between releases
          </a>
        )}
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

interface ReportProps extends Props {
  hasStarter: boolean;
}

export function FrameworkReport({ assessment, rubric, history, hasStarter }: ReportProps): ReactNode {
  const { slug, name, summary, unmapped } = assessment;
  const controls = controlsOf(rubric.dimensions);
  const versions = versionsOf(assessment, rubric, history);
  return (
    <YourVersion versions={versions}>
      {" "}
      <article>
        <PageHead
          title={`${name} security controls`}
          description={
            summary || `What protects you in ${name} as shipped, what you must switch on, and what you must build.`
          }
          route={routes.framework(slug)}
          image={routes.frameworkFile(slug, "og.png")}
        />
        <ReportHead assessment={assessment} title={name} lead={<YouRun />}>
          <div className="needs-script max-sm:w-full sm:mr-4">
            <VersionField />
          </div>
          <a
            className="button button-solid"
            href={href(routes.frameworkFile(slug, "report.pdf"))}
            download={`${slug}-report.pdf`}
          >
            Download PDF
            <OfAssessed word="of" />
          </a>
          <VersionLink className="button" route={routes.harden(slug)}>
            Hardening plan
          </VersionLink>
          {hasStarter && (
            <a className="button" href={href(routes.starter(slug))}>
              Hardened starter
            </a>
          )}
          <a className="button" href={href(routes.switch({ from: slug }))}>
            Weigh a switch
          </a>
        </ReportHead>
        <NoVersionWithoutScript version={assessment.version} />
        <WhenReady>
          <NewerRelease versions={versions} />
          <VersionOpening slug={slug} />
          <Glance assessment={assessment} rubric={rubric} />
          <div className="report-columns">
            <section className="ruled">
              <h2 id="summary" className="mb-2">
                Summary and basis
                <OfAssessed />
              </h2>
              <Prose text={summary} className="max-w-3xl" />
              <div className="mt-4 max-w-3xl">
                <FactList facts={basisFacts(assessment)} />
              </div>
            </section>
            <Contents assessment={assessment} rubric={rubric} history={history} />
            <div>
              <RiskyDefaults assessment={assessment} controls={controls} />
              {rubric.dimensions.map((dimension) => (
                <DimensionSection key={dimension.id} {...{ assessment, dimension, controls, history }} />
              ))}
              {unmapped.length > 0 && (
                <section className="ruled mt-12">
                  <h2>Other notes</h2>
                  <p className="text-muted mb-3">Kept from the assessment, and not part of any rating.</p>
                  <Prose text={unmapped.join("\n\n")} className="max-w-3xl" />
                </section>
              )}
            </div>
          </div>
        </WhenReady>
      </article>
    </YourVersion>
  );
}
