import type { Counts, Part } from "@/lib/analysis/gaps";

export interface BarRow {
  id: string;
  label: string;
  /** Small print under the label in the table. */
  aside: string;
  counts: Counts;
  /** The comparison that shows the cells behind a bar, or behind a part of it. */
  link: (part: Part) => string;
}

export const BAR_HEIGHT = 20;
const LABEL_LINE = 15;
/** How many characters of a label fit on a line of the narrowest chart. */
const LINE_CHARACTERS = 46;

export function rowHeight(rows: readonly BarRow[]): number {
  const longest = rows.reduce((most, { label }) => Math.max(most, label.length), 1);
  return BAR_HEIGHT + 11 + LABEL_LINE * Math.ceil(longest / LINE_CHARACTERS);
}
