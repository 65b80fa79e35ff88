import type { ReactNode } from "react";
import { GRADE_SHAPES, gradeLabel, RISK_SHAPES, type Grade } from "@/lib/model/rating";
import type { Severity } from "@/lib/model/schema";

/** Takes its colour from the nearest `data-grade` above it. */
export function Shape({ grade }: { grade: Grade }): ReactNode {
  return (
    <svg className="mark" viewBox="0 0 12 12" aria-hidden>
      <path d={GRADE_SHAPES[grade]} />
    </svg>
  );
}

export function Mark({ grade }: { grade: Grade }): ReactNode {
  return (
    <span data-grade={grade} role="img" aria-label={gradeLabel(grade)}>
      <Shape grade={grade} />
    </span>
  );
}

export function Badge({ grade, suggested = false }: { grade: Grade; suggested?: boolean }): ReactNode {
  return (
    <span className="badge" data-grade={grade}>
      <Shape grade={grade} />
      {gradeLabel(grade, suggested)}
    </span>
  );
}

export function RiskSign({ severity, label }: { severity: Severity; label?: string }): ReactNode {
  return (
    <svg
      className="mark risk-sign"
      viewBox="0 0 12 12"
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      <path d={RISK_SHAPES[severity]} />
    </svg>
  );
}

const PITCH = 14.5;

/** One mark for each control. Marks of one grade share a path, since a large matrix has thousands. */
export function Strip({ grades }: { grades: readonly Grade[] }): ReactNode {
  return (
    <svg className="strip" viewBox={`0 0 ${grades.length * PITCH - 2.5} 12`} aria-hidden>
      {[...new Set(grades)].map((grade) => (
        <path
          key={grade}
          data-grade={grade}
          d={grades.map((own, index) => (own === grade ? `M${index * PITCH} 0${GRADE_SHAPES[grade]}` : "")).join("")}
        />
      ))}
    </svg>
  );
}
