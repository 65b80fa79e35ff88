import { lazy, Suspense, type ReactNode } from "react";
import { asShipped, switchedOn, type Reach } from "@/lib/analysis/gaps";
import type { Rating } from "@/lib/model/rating";
import { useInBrowser } from "../site/use-in-browser";
import { rowHeight, type BarRow } from "./bar-row";
import { BarLegend } from "./fills";

// recharts draws nothing into exported HTML, so nothing is lost by loading it after the page.
const StackedBars = lazy(() => import("./stacked-bars"));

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

export function GapFigure({ title, note, subject, rows }: Props): ReactNode {
  const inBrowser = useInBrowser();
  const height = rowHeight(rows);
  return (
    <section className="ruled mt-8">
      <h2>{title}</h2>
      <p className="text-muted max-w-4xl break-after-avoid">{note}</p>
      <div className="mt-2 grid grid-cols-[minmax(0,1fr)] items-start gap-x-12 gap-y-4 lg:grid-cols-[minmax(0,1fr)_minmax(0,min(36rem,45%))] print:block">
        <div className="needs-script break-inside-avoid print:mb-6">
          <div className="flex min-h-10 items-end pb-2">
            <BarLegend />
          </div>
          <div
            role="img"
            aria-label={`${title}. The table has the same numbers.`}
            className="relative"
            style={{ height: height * rows.length }}
          >
            <div className="absolute inset-0 print:**:max-w-full">
              <Suspense>{inBrowser && <StackedBars rows={rows} />}</Suspense>
            </div>
          </div>
        </div>
        <table className="figures break-inside-avoid">
          <caption className="sr-only">{title}</caption>
          <thead>
            <tr className="h-10">
              {[subject, ...COLUMNS.map((column) => column.title)].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id} style={{ height }}>
                <th scope="row" className="py-1 leading-tight wrap-anywhere">
                  <a className="quiet-link" href={row.link([])}>
                    {row.label}
                  </a>
                  <span className="text-muted block text-[0.6875rem]">{row.aside}</span>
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
