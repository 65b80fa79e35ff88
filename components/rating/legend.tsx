import type { ReactNode } from "react";
import { describeChecking, type Summary } from "@/lib/analysis/rating-index";
import { RATING_TABLE } from "@/lib/model/rating";
import { Badge, RiskSign, Shape } from "./marks";

export function Legend({ children }: { children?: ReactNode }): ReactNode {
  return (
    <ul aria-label="Legend" className="text-muted flex flex-wrap gap-x-4 gap-y-1 text-xs">
      {(["default", "opt-in", "absent"] as const).map((rating) => (
        <li key={rating}>
          <Badge grade={rating} /> <span className="max-sm:sr-only">{RATING_TABLE[rating].meaning.toLowerCase()}</span>
        </li>
      ))}
      <li>
        {(["default-partial", "opt-in-partial"] as const).map((grade) => (
          <span key={grade} data-grade={grade} className="mr-1">
            <Shape grade={grade} />
          </span>
        ))}
        <span className="text-ink font-medium">Partial</span>{" "}
        <span className="max-sm:sr-only">a side path lacks it</span>
      </li>
      <li>
        <Badge grade="not-applicable" />
      </li>
      <li>
        <Badge grade="not-assessed" />
      </li>
      {children}
    </ul>
  );
}

export function RiskLegend({ highOnly = false }: { highOnly?: boolean }): ReactNode {
  return (
    <li className="text-ink">
      <RiskSign severity="high" /> {!highOnly && <RiskSign severity="medium" />}{" "}
      <span className="font-medium">Risky default</span>{" "}
      <span className="text-muted">{highOnly ? "of high severity" : "high, medium"}</span>
    </li>
  );
}

export function EvidenceLegend({ frameworks }: { frameworks: readonly Summary[] }): ReactNode {
  return <li>Checked {describeChecking(frameworks)} unless marked otherwise</li>;
}
