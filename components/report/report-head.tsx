import type { ReactNode } from "react";
import { edition } from "@/lib/model/assessment";
import type { Assessment } from "@/lib/model/schema";
import { StaleWarning } from "./stale-warning";

interface Props {
  assessment: Assessment;
  title: string;
  /** What the reader can do with the page. */
  children?: ReactNode;
  /** Stands before the version in the bar. */
  lead?: ReactNode;
}

/** Heads a long page about one framework, and keeps its name in view. It must be a child of the page's `article`. */
export function ReportHead({ assessment, title, lead, children }: Props): ReactNode {
  const { name, assessed, language, licence } = assessment;
  return (
    <>
      <p className="name-bar" aria-hidden>
        <span className="truncate font-semibold">{name}</span>{" "}
        <span className="text-muted flex-1 truncate text-sm">
          {lead}
          {edition(assessment).join(" · ")}
        </span>
      </p>
      <header className="bg-ground relative z-5 pb-5">
        {assessed && <StaleWarning assessed={assessed} builtOn={new Date().toISOString().slice(0, 10)} />}
        <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-3">
          <div className="min-w-0">
            <h1>{title}</h1>
            <p className="text-muted mt-1">{[...edition(assessment), language, licence].filter(Boolean).join(" · ")}</p>
          </div>
          {children && <div className="flex flex-wrap gap-2 print:hidden">{children}</div>}
        </div>
      </header>
    </>
  );
}
