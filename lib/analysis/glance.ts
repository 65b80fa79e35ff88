/** What a framework's page and its PDF open with. */
import { BAR_ORDER, type Grade } from "../model/rating";
import type { QueryValues } from "../model/routes";
import type { Assessment, RiskyDefault, Rubric } from "../model/schema";
import { asShipped, cellsQuery, frameworkGap, levelFor, switchedOn, type Counts, type Reach } from "./gaps";
import { ratingIndex, summariesOf, type Summary } from "./rating-index";

export interface Gap {
  title: string;
  counts: Counts;
  total: number;
  /** The bar's parts, in order, each with the comparison that shows its cells. None is empty. */
  parts: { grade: Grade; amount: number; cells: QueryValues }[];
  figures: { label: string; full: number; partly: number }[];
  /** Set where the counts rest on ratings that nobody has reviewed. */
  caveat: string | null;
}

export function gapOf(assessment: Assessment, rubric: Rubric): Gap {
  const index = ratingIndex([assessment], rubric);
  const [summary] = summariesOf(index) as [Summary];
  const level = levelFor([summary]);
  const counts = frameworkGap(summary, index.outline, level);
  const total = Object.values(counts).reduce((sum, amount) => sum + amount);
  const figures: [string, Reach][] = [
    ["Hold as shipped", asShipped(counts)],
    ["Hold with every switch on", switchedOn(counts)],
    ["Left to build", { full: counts.absent, partly: 0 }],
    ["Unknown", { full: counts["not-assessed"], partly: 0 }],
  ];
  const suggested = level === "dimensions" && assessment.dimensions.some(({ basis }) => basis === "suggested");
  return {
    title: `The gap, over ${total} ${level}`,
    counts,
    total,
    parts: BAR_ORDER.filter((grade) => counts[grade]).map((grade) => ({
      grade,
      amount: counts[grade],
      cells: cellsQuery([summary], null, level, grade),
    })),
    figures: figures.map(([label, reach]) => ({ label, ...reach })),
    caveat: suggested ? "This counts ratings that were suggested from the text, and not reviewed." : null,
  };
}

export const NO_RISKS = "None is recorded, which does not show that there is none.";

const WORST_RISKS = 3;

/** Only the high ones, where there are any: a medium one beside them would make them look alike. */
export function worstRisks({ riskyDefaults }: Assessment): RiskyDefault[] {
  const high = riskyDefaults.filter(({ severity }) => severity === "high");
  // One that names no feature can reach every user.
  return (high.length ? high : riskyDefaults)
    .toSorted((a, b) => Number(Boolean(a.feature)) - Number(Boolean(b.feature)))
    .slice(0, WORST_RISKS);
}
