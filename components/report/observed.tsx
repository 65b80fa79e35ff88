import type { ReactNode } from "react";
import type { Fact } from "@/lib/model/fact";
import { observedFacts } from "@/lib/model/facts";
import { describeObserved } from "@/lib/model/observation";
import type { Finding } from "@/lib/model/schema";
import { FactList } from "../ui/facts";

interface Props {
  slug: string;
  finding: Finding | undefined;
}

export function Observation({ slug, finding }: Props): ReactNode {
  if (!finding?.observed) return null;
  return (
    <div role="group" aria-label="In the lab" className="mb-4">
      <p className="font-medium">{describeObserved(finding.observed)}</p>
      <FactList facts={observedFacts(slug, finding)} />
    </div>
  );
}

/** Gives both outcomes even while it is folded. */
export function FoldedObservation({ slug, finding, more }: Props & { more: readonly Fact[] }): ReactNode {
  if (!finding?.observed) return null;
  return (
    <details className="mt-1 open:mb-2">
      <summary className="w-fit py-1 text-xs">{describeObserved(finding.observed)}</summary>
      <div className="border-edge -mt-1 border-l-2 pl-3">
        <FactList facts={[...observedFacts(slug, finding), ...more]} />
      </div>
    </details>
  );
}
