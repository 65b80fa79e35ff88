import type { Clause } from "./clauses";
import type { Verdict } from "./control";
import { cuesOf, isOnSubject } from "./cues";
import { type LinearModel, scoresOf, softmax } from "./linear";
import { isNoncommittal } from "./evidence";
import type { DimensionId } from "./topics";

export const VERDICTS: readonly Verdict[] = ["opt-in", "absent", "not-applicable", "default"];
/** The rating model's classes: the verdicts, then "the text does not settle it". */
export const RATING_CLASSES = VERDICTS.length + 1;

/** What the learned model makes of a dimension's text. */
export interface Opinion {
  favourite: Verdict;
  /** The sentence on the control that speaks most for the favourite. */
  reason: () => string;
  /** The chance of a verdict, given that the text settles one. */
  chanceOf: (verdict: Verdict) => number;
  /** The chance that it settles none. */
  unsettled: number;
}

function decidingSentence(
  model: LinearModel,
  dimension: DimensionId,
  clauses: readonly Clause[],
  index: number,
): string {
  const pulls = clauses.map((clause) => ({
    sentence: clause.sentence,
    pull: scoresOf(model, cuesOf(dimension, [clause]), RATING_CLASSES)[index] ?? 0,
  }));
  return pulls.reduce((best, next) => (next.pull > best.pull ? next : best)).sentence;
}

/** `null` where no clause says anything definite on the key controls: the model never rates silence. */
export function formOpinion(model: LinearModel, dimension: DimensionId, clauses: readonly Clause[]): Opinion | null {
  const onSubject = clauses.filter((clause) => isOnSubject(dimension, clause) && !isNoncommittal(clause));
  if (onSubject.length === 0) return null;
  const scores = scoresOf(model, cuesOf(dimension, clauses), RATING_CLASSES);
  const chances = softmax(scores.slice(0, VERDICTS.length));
  const best = chances.indexOf(Math.max(...chances));
  return {
    favourite: VERDICTS[best] ?? "absent",
    reason: () => decidingSentence(model, dimension, onSubject, best),
    chanceOf: (verdict) => chances[VERDICTS.indexOf(verdict)] ?? 0,
    unsettled: softmax(scores).at(-1) ?? 1,
  };
}
