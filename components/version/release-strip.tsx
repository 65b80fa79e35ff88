import type { ReactNode } from "react";
import { describeSeen } from "@/lib/analysis/changes";
import { describeSpan, stretchesOf } from "@/lib/analysis/stretches";
import type { History } from "@/lib/model/history";
import { compareVersions } from "@/lib/model/version";
import { Strip } from "../rating/marks";
import { OUTCOME_GRADES } from "./outcome-grades";

/** A mark for each release tried, broken where the control turned. Nothing where it never did. */
export function ReleaseStrip({ history, control }: { history: History; control: string }): ReactNode {
  const stretches = stretchesOf(history, control);
  if (stretches.length < 2) return null;
  return (
    <ol aria-label="As shipped, by release" className="my-3 flex flex-wrap gap-x-5 gap-y-2 text-xs">
      {stretches.map((stretch) => {
        const { seen, versions, turn } = stretch;
        const unread = compareVersions(versions[0] ?? "", history.assessed) > 0;
        return (
          <li key={versions[0]} className={`min-w-0 space-y-1 border-l-2 pl-2 ${turn ? "border-ink" : ""}`}>
            <p className={turn ? "font-semibold" : "text-muted"}>{turn ?? "First tried"}</p>
            <Strip grades={versions.map(() => OUTCOME_GRADES[seen.outcome])} />
            <p>
              {describeSeen(seen)}{" "}
              <span className="text-muted">
                · {describeSpan(stretch)}
                {unread && ", not yet read"}
              </span>
            </p>
          </li>
        );
      })}
    </ol>
  );
}
