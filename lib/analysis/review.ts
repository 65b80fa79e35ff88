import type { AssessedDimension, Assessment } from "../model/schema";

/** A wrong `default` promises safety that is not there, so doubtful ones come first, and confident ones still count. */
function urgency({ rating, confident }: AssessedDimension): number {
  return (confident ? 0 : 2) + (rating === "default" ? 1 : 0);
}

/** The suggested ratings that a person should read first, most urgent at the top. */
export function reviewFirst({ dimensions }: Assessment): AssessedDimension[] {
  return dimensions
    .filter((dimension) => dimension.basis === "suggested" && urgency(dimension) > 0)
    .sort((a, b) => urgency(b) - urgency(a));
}
