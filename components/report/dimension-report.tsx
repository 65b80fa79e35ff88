import type { ReactNode } from "react";
import { countGrades } from "@/lib/analysis/gaps";
import { dimensionOf, edition, findFinding, findingGrade, riskTitle, worstFirst } from "@/lib/model/assessment";
import { gradeOf, GRADES } from "@/lib/model/rating";
import { riskAnchor, routes } from "@/lib/model/routes";
import type { Assessment, Catalog, Dimension } from "@/lib/model/schema";
import { Badge, Mark, RiskSign, Strip } from "../rating/marks";
import { Legend } from "../rating/legend";
import { href } from "../site/address";
import { PageHead } from "../site/page-head";
import { RequirementLinks } from "../standards/requirement-links";
import { Inline, Prose } from "../ui/text";
import { DimensionText } from "./finding";

function Paragraph({ assessment, dimension }: { assessment: Assessment; dimension: Dimension }): ReactNode {
  const { slug, name, riskyDefaults } = assessment;
  const assessed = dimensionOf(assessment, dimension.id);
  return (
    <li className="border-t pt-3 text-sm">
      <h3 className="text-base">
        <a className="link" href={href(routes.framework(slug, dimension.id))}>
          {name}
        </a>
      </h3>
      <p className="text-muted text-xs">{edition(assessment).join(" · ")}</p>
      <p className="my-2 flex items-center justify-between">
        <Badge grade={gradeOf(assessed)} suggested={assessed.basis === "suggested"} />
        {assessed.findings.length > 0 && (
          <Strip grades={dimension.controls.map(({ id }) => findingGrade(findFinding(assessment, id)))} />
        )}
      </p>
      <DimensionText dimension={assessed} />
      {worstFirst(riskyDefaults.filter((risk) => risk.dimension === dimension.id)).map((risk) => (
        <p key={risk.id} className="mt-2">
          <RiskSign severity={risk.severity} label={`${risk.severity} risky default`} />{" "}
          <a className="link" href={href(routes.framework(slug, riskAnchor(risk.id)))}>
            {riskTitle(risk)}
          </a>
        </p>
      ))}
    </li>
  );
}

export function DimensionReport({
  dimension,
  catalog: { rubric, assessments },
}: {
  dimension: Dimension;
  catalog: Catalog;
}): ReactNode {
  return (
    <article>
      <PageHead
        title={dimension.name}
        description={`${dimension.question} ${dimension.threat}`}
        route={routes.dimension(dimension.id)}
      />
      <nav aria-label="Dimensions" className="mb-5 flex flex-wrap gap-x-5 text-sm print:hidden">
        {rubric.dimensions.map(({ id, short }) => (
          <a
            key={id}
            href={href(routes.dimension(id))}
            aria-current={id === dimension.id ? "page" : undefined}
            className="quiet-link text-muted aria-[current]:text-ink py-1 aria-[current]:font-semibold"
          >
            {short}
          </a>
        ))}
      </nav>
      <div className="grid grid-cols-[minmax(0,1fr)] gap-x-12 gap-y-8 lg:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]">
        <div>
          <h1>{dimension.name}</h1>
          <p className="mt-2 mb-3 text-[1.0625rem] font-medium">{dimension.question}</p>
          <Prose text={dimension.threat} />
          <a className="button mt-4 print:hidden" href={href(routes.compare({ dim: dimension.id }))}>
            Compare these controls
          </a>
        </div>
        <section className="ruled">
          <h2 className="mb-2">Controls</h2>
          <ul>
            {dimension.controls.map(({ id, name, key, holds, why }) => {
              const counts = countGrades(assessments.map((assessment) => findingGrade(findFinding(assessment, id))));
              return (
                <li key={id} id={id} className="entry">
                  <div>
                    <h3>
                      {name} {key && <span className="label">key</span>}
                    </h3>
                    <p className="flex flex-wrap gap-x-2.5 text-sm tabular-nums">
                      <span className="sr-only">Frameworks:</span>
                      {GRADES.filter((grade) => counts[grade]).map((grade) => (
                        <span key={grade}>
                          <Mark grade={grade} /> {counts[grade]}
                        </span>
                      ))}
                    </p>
                  </div>
                  <div>
                    <p className="running">
                      <span className="text-muted">Holds when:</span> <Inline text={holds} />{" "}
                      <span className="text-muted">
                        <Inline text={why} />
                      </span>
                    </p>
                    <RequirementLinks control={id} standards={rubric.standards} />
                  </div>
                </li>
              );
            })}
          </ul>
          <div className="border-t pt-3">
            <Legend />
          </div>
        </section>
      </div>
      <h2 className="ruled mt-12 mb-4">Framework by framework</h2>
      <ul className="grid grid-cols-[minmax(0,1fr)] gap-x-10 gap-y-8 md:grid-cols-2 xl:grid-cols-3">
        {assessments.map((assessment) => (
          <Paragraph key={assessment.slug} assessment={assessment} dimension={dimension} />
        ))}
      </ul>
    </article>
  );
}
