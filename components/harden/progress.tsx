import type { ReactNode } from "react";
import type { PlanView } from "@/lib/analysis/plan-view";
import type { Grade } from "@/lib/model/rating";
import { count } from "@/lib/model/wording";
import { barFill, BarPatterns, Swatch } from "../charts/fills";

export function Progress({
  progress: { holding, closed, open, unknown, risks },
  answer,
  onClear,
}: Pick<PlanView, "progress" | "answer"> & { onClear: (() => void) | null }): ReactNode {
  const parts: [Grade, number, string][] = [
    ["default", holding, answer ? "held there, or on both sides" : "as shipped"],
    ["opt-in", closed, "closed by you"],
    ["absent", open, "open"],
    ["not-assessed", unknown, "unknown"],
  ];
  const total = holding + closed + open + unknown;
  const percent = (some: typeof parts): string =>
    `${(100 * some.reduce((sum, [, amount]) => sum + amount, 0)) / (total || 1)}%`;
  return (
    <div className="bg-ground top-0 z-1 pb-3 sm:sticky sm:pt-2 print:static">
      <BarPatterns />
      <p role="status" className="font-semibold">
        {holding + closed} of {count(total, "control")}{" "}
        {answer ? `in place at ${answer.version}, as far as is known` : "in place"} · {count(risks, "risky default")}{" "}
        {answer ? `of ${answer.assessed} to check` : "still on"}
      </p>
      <svg className="my-1.5 h-3 w-full" aria-hidden>
        {parts.map((part, index) => (
          <rect
            key={part[0]}
            x={percent(parts.slice(0, index))}
            width={percent([part])}
            height="100%"
            style={{ fill: barFill(part[0]) }}
          />
        ))}
      </svg>
      <p className="text-muted flex flex-wrap gap-x-4 text-xs">
        {parts.map(([grade, amount, words]) => (
          <span key={grade}>
            <Swatch grade={grade} />
            {amount} {words}
          </span>
        ))}
        <button
          type="button"
          className={`link needs-script -my-1 ml-auto py-1 print:hidden ${onClear ? "" : "invisible"}`}
          onClick={() => onClear?.()}
        >
          Clear ticks
        </button>
      </p>
    </div>
  );
}
