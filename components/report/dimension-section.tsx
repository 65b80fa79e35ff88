import type { ReactNode } from "react";
import { minimumLine, withAvailability } from "@/lib/analysis/availability";
import { steadyFacts } from "@/lib/analysis/stretches";
import { dimensionOf, findFinding, findingGrade } from "@/lib/model/assessment";
import { findingFacts, type Named } from "@/lib/model/facts";
import type { History } from "@/lib/model/history";
import { plainText } from "@/lib/model/inline";
import { gradeOf } from "@/lib/model/rating";
import { routes } from "@/lib/model/routes";
import type { Assessment, Dimension } from "@/lib/model/schema";
import { Badge } from "../rating/marks";
import { href } from "../site/address";
import { FactList } from "../ui/facts";
import { Prose } from "../ui/text";
import { ReleaseStrip } from "../version/release-strip";
import { AssessedLabel, EntryThere, OfAssessed } from "../version/your-version";
import { FoldedEvidence } from "./evidence";
import { DimensionText } from "./finding";
import { FoldedObservation } from "./observed";

interface Props {
  assessment: Assessment;
  dimension: Dimension;
  controls: readonly Named[];
  history: History | undefined;
}

export function DimensionSection({ assessment, dimension, controls, history }: Props): ReactNode {
  const assessed = dimensionOf(assessment, dimension.id);
  const unrated = dimension.controls.filter(({ id }) => !findFinding(assessment, id));
  return (
    <section className="ruled mt-12 scroll-mt-4">
      <div id={dimension.id} className="flex scroll-mt-4 flex-wrap items-baseline justify-between gap-x-6">
        <h2>{dimension.name}</h2>
        <p>
          <Badge grade={gradeOf(assessed)} suggested={assessed.basis === "suggested"} />
          <OfAssessed />
        </p>
      </div>
      <p className="text-muted mb-3">
        <a className="link" href={href(routes.dimension(dimension.id))}>
          {dimension.question}
        </a>
      </p>
      <div className="mb-4 max-w-3xl">
        <AssessedLabel />
        <DimensionText dimension={assessed} />
        {assessed.evidence.length > 0 && <FoldedEvidence evidence={assessed.evidence} details={assessment} />}
        {assessed.notes.length > 0 && (
          <details>
            <summary className="text-muted w-fit py-1 text-xs">Supporting notes ({assessed.notes.length})</summary>
            <Prose text={assessed.notes.join("\n\n")} className="text-sm" />
          </details>
        )}
      </div>
      <ul>
        {dimension.controls.map(({ id, name, key, holds }) => {
          const finding = findFinding(assessment, id);
          return (
            finding && (
              <li key={id} id={id} className="entry">
                <div>
                  <h3 title={`Holds when: ${plainText(holds)}`}>
                    {name} {key && <span className="label">key</span>}
                  </h3>
                  <p className="text-sm">
                    <Badge grade={findingGrade(finding)} />
                    <OfAssessed />
                  </p>
                </div>
                <div>
                  <EntryThere control={id} />
                  <Prose text={finding.note} />
                  <FactList
                    facts={withAvailability(findingFacts(finding, controls), minimumLine(finding.minimum, assessment))}
                  />
                  {history && <ReleaseStrip history={history} control={id} />}
                  <FoldedObservation slug={assessment.slug} finding={finding} more={steadyFacts(history, id)} />
                  {(finding.rating !== "not-assessed" || finding.evidence.length > 0) && (
                    <FoldedEvidence evidence={finding.evidence} details={assessment} />
                  )}
                </div>
              </li>
            )
          );
        })}
      </ul>
      {unrated.length > 0 && (
        <p className="text-muted border-t pt-3 text-sm">
          <Badge grade="not-assessed" /> as single controls:{" "}
          {unrated.map(({ id, name }, index) => (
            <span key={id} id={id}>
              {name}
              {index < unrated.length - 1 ? ", " : "."}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
