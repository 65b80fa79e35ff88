import type { ReactNode } from "react";
import { describeBasis } from "@/lib/model/assessment";
import { findingFacts, type Named } from "@/lib/model/facts";
import { RATING_TABLE } from "@/lib/model/rating";
import type { AssessedDimension, Finding } from "@/lib/model/schema";
import { FactList } from "../ui/facts";
import { Inline, Prose } from "../ui/text";

export function FindingText({
  finding,
  controls,
}: {
  finding: Finding | undefined;
  controls: readonly Named[];
}): ReactNode {
  if (!finding) return <p className="text-muted">{RATING_TABLE["not-assessed"].meaning}.</p>;
  return (
    <>
      <Prose text={finding.note} />
      <FactList facts={findingFacts(finding, controls)} />
    </>
  );
}

export function DimensionText({ dimension }: { dimension: AssessedDimension }): ReactNode {
  const { basis, text } = dimension;
  return (
    <>
      <Prose text={text} />
      {basis !== "findings" && (
        <p className="text-muted mt-2 text-sm">
          <Inline text={describeBasis(dimension)} />
        </p>
      )}
    </>
  );
}
