import type { ComponentType, CSSProperties, ReactNode } from "react";
import { asShipped, switchedOn, type Reach } from "@/lib/analysis/gaps";
import type { Rating } from "@/lib/model/rating";
import { TRYING_AGAIN, useLoaded } from "../site/load";
import { Notices } from "../ui/notices";
import { rowHeight, type BarRow } from "./bar-row";
import { BarLegend, PlainBar } from "./fills";

// recharts draws nothing into exported HTML, so nothing is lost by loading it after the page.
async function loadChart(): Promise<ComponentType<{ rows: readonly BarRow[] }>> {
  return (await import("./stacked-bars")).StackedBars;
}

const COLUMNS: { title: string; ratings: Rating[]; reach: (row: BarRow) => Reach }[] = [
  { title: "As shipped", ratings: ["default"], reach: ({ counts }) => asShipped(counts) },
  { title: "All switched on", ratings: ["default", "opt-in"], reach: ({ counts }) => switchedOn(counts) },
  { title: "Left to build", ratings: ["absent"], reach: ({ counts }) => ({ full: counts.absent, partly: 0 }) },
  { title: "Unknown", ratings: ["not-assessed"], reach: ({ counts }) => ({ full: counts["not-assessed"], partly: 0 }) },
];

interface Props {
  title: string;
  note: string;
  /** What a row is. */
  subject: string;
  rows: readonly BarRow[];
}

/** A chart beside its numbers. In print, and wherever the chart's script does not run, the table draws the bars itself. */
export function GapFigure({ title, note, subject, rows }: Props): ReactNode {
  const { value: StackedBars, failed } = useLoaded(loadChart);
  const height = rowHeight(rows);
  return (
    <section
      className="gap-figure ruled mt-8 print:mt-5"
      data-plain={failed || undefined}
      style={{ "--row-height": `${height}px` } as CSSProperties}
    >
      <h2>{title}</h2>
      <p className="text-muted mb-2 max-w-4xl break-after-avoid print:max-w-none">{note}</p>
      <div className="print:hidden">
        <Notices
          notices={failed ? [`The chart could not be loaded, so the table shows its bars. ${TRYING_AGAIN}`] : []}
        />
      </div>
      <div className="gap-parts">
        <div className="flex min-h-10 break-after-avoid items-end pb-2 print:min-h-0">
          <BarLegend />
        </div>
        <div
          role="img"
          aria-label={`${title}. The table has the same numbers.`}
          className="gap-chart"
          style={{ height: height * rows.length }}
        >
          <div className="absolute inset-0">{StackedBars && <StackedBars rows={rows} />}</div>
        </div>
        <table className="figures">
          <caption className="sr-only">{title}</caption>
          <thead>
            <tr className="h-10 print:h-auto">
              {[subject, ...COLUMNS.map((column) => column.title)].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <th scope="row" className="py-1 leading-tight">
                  <a className="quiet-link" href={row.link([])}>
                    {row.label}
                  </a>{" "}
                  <small className="text-muted block text-[0.6875rem]">{row.aside}</small>
                  <div className="gap-bar">
                    <PlainBar counts={row.counts} />
                  </div>
                </th>
                {COLUMNS.map(({ title, ratings, reach }) => {
                  const { full, partly } = reach(row);
                  return (
                    <td key={title}>
                      {full + partly ? (
                        <a className="block py-1 leading-tight" href={row.link(ratings)}>
                          <span className="link font-medium">{full}</span>
                          {partly > 0 && (
                            <span className="text-muted block text-[0.6875rem] whitespace-nowrap">
                              {" "}
                              +{partly} partial
                            </span>
                          )}
                        </a>
                      ) : (
                        <span className="text-muted">0</span>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
