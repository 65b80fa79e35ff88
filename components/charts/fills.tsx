import type { ReactNode } from "react";
import type { Counts } from "@/lib/analysis/gaps";
import { BAR_ORDER, gradeLabel, ratedOf, type Grade } from "@/lib/model/rating";

const PATTERNS: Partial<Record<Grade, string>> = {
  "default-partial": "M-1 1l2-2M0 6l6-6M5 7l2-2",
  "opt-in-partial": "M-1 1l2-2M0 6l6-6M5 7l2-2",
  "not-assessed": "M0 3h6M3 0v6",
};

export function barColour(grade: Grade, use: "bar" | "onBar" = "bar"): string {
  return `var(--${ratedOf(grade).rating}-${use})`;
}

export function barFill(grade: Grade): string {
  return PATTERNS[grade] ? `url(#fill-${grade})` : barColour(grade);
}

/** The patterns that `barFill` refers to. Once on a page. */
export function BarPatterns(): ReactNode {
  return (
    <svg className="absolute size-0" aria-hidden>
      {BAR_ORDER.filter((grade) => PATTERNS[grade]).map((grade) => (
        <pattern key={grade} id={`fill-${grade}`} width="6" height="6" patternUnits="userSpaceOnUse">
          <rect width="6" height="6" style={{ fill: barColour(grade) }} />
          <path d={PATTERNS[grade]} className="stroke-ground opacity-70" strokeWidth="1.25" />
        </pattern>
      ))}
    </svg>
  );
}

export function Swatch({ grade }: { grade: Grade }): ReactNode {
  return (
    <svg className="mr-1.5 inline-block h-3 w-4.5 align-[-0.1em]" aria-hidden>
      <rect width="100%" height="100%" style={{ fill: barFill(grade) }} />
    </svg>
  );
}

/** A bar that needs no script, and that a page break can fall between. */
export function PlainBar({ counts }: { counts: Counts }): ReactNode {
  return (
    <span className="flex h-3.5 gap-px" aria-hidden>
      {BAR_ORDER.filter((grade) => counts[grade]).map((grade) => (
        <svg key={grade} className="h-full w-0" style={{ flexGrow: counts[grade] }}>
          <rect width="100%" height="100%" style={{ fill: barFill(grade) }} />
        </svg>
      ))}
    </span>
  );
}

export function BarLegend(): ReactNode {
  return (
    <ul aria-label="Legend" className="flex flex-wrap gap-x-4 gap-y-1 text-xs">
      {BAR_ORDER.map((grade) => (
        <li key={grade}>
          <Swatch grade={grade} />
          {gradeLabel(grade)}
        </li>
      ))}
    </ul>
  );
}
