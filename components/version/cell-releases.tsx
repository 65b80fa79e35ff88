import type { ReactNode } from "react";
import { AVAILABLE, minimumLine } from "@/lib/analysis/availability";
import { steadyFacts } from "@/lib/analysis/stretches";
import type { FrameworkData } from "@/lib/export/json";
import { fact } from "@/lib/model/fact";
import { unpackHistory } from "@/lib/model/packed-history";
import type { Finding } from "@/lib/model/schema";
import { FactList } from "../ui/facts";
import { ReleaseStrip } from "./release-strip";

/** What an open cell says of other releases. The comparison loads this when a cell is first opened. */
export function CellReleases({ framework, finding }: { framework: FrameworkData; finding: Finding }): ReactNode {
  const history = framework.history && unpackHistory(framework.history);
  return (
    <>
      <FactList
        facts={[...fact(AVAILABLE, minimumLine(finding.minimum, framework)), ...steadyFacts(history, finding.control)]}
      />
      {history && <ReleaseStrip history={history} control={finding.control} />}
    </>
  );
}
