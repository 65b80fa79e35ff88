import { isUnsettled, UNSETTLED_WORDS } from "../model/assessment";
import type { AssessedDimension, Assessment } from "../model/schema";

/** A wrong `default` promises safety that is not there, so doubtful ones come first, and confident ones still count. */
function urgency({ rating, confident }: AssessedDimension): number {
  return (confident ? 0 : 2) + (rating === "default" ? 1 : 0);
}

/** The suggested ratings that a person should read first, most urgent at the top. */
export function reviewFirst({ dimensions }: Assessment): AssessedDimension[] {
  return dimensions
    .filter((dimension) => dimension.basis === "suggested" && !isUnsettled(dimension) && urgency(dimension) > 0)
    .sort((a, b) => urgency(b) - urgency(a));
}

/** Lines that name each dimension which the mapper left open, and how to settle it. Empty where there is none. */
export function describeUnsettled({ dimensions }: Assessment): string[] {
  const open = dimensions.filter(isUnsettled);
  if (!open[0]) return [];
  return [
    `Not assessed. ${UNSETTLED_WORDS}, in markdown with a heading like "## ${open[0].id}: RATING":`,
    ...open.map(({ id, reason }) => `  ${id}${reason ? ` — nearest sentence: "${reason}"` : ""}`),
  ];
}
