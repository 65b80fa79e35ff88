import type { Grade } from "@/lib/model/rating";
import type { Outcome } from "@/lib/model/record";

/** An outcome borrows a rating's shape and colour, and never its word. */
export const OUTCOME_GRADES: Record<Outcome, Grade> = {
  holds: "default",
  partly: "default-partial",
  fails: "absent",
  "not-tried": "not-assessed",
};
