import { splitClauses } from "../clauses";
import { place } from "../place";
import { rate } from "../rate";
import { judgeByRules } from "../rules";
import { type Example, foldsOf } from "./example";
import { learnPlacement } from "./placement";
import { learnRating } from "./rating";

const FOLDS = 5;
const NO_COUNTS = { paragraphs: 0, placed: 0, labels: 0, rulesRight: 0, right: 0, confident: 0, confidentRight: 0 };
type Counts = typeof NO_COUNTS;

/**
 * Counts for each group of examples, with every assessment scored by weights learned without it. Ratings are told
 * the dimension. The written rules are the same in every fold, so texts that they were written from look too good.
 */
export function crossValidate(examples: readonly Example[]): Record<string, Counts> {
  const groups: Record<string, Counts> = {};
  for (const { seen, unseen } of foldsOf(examples, FOLDS)) {
    const placement = learnPlacement(seen);
    const model = learnRating(seen);
    for (const { group, text, dimension, rating } of unseen) {
      const counts = (groups[group] ??= { ...NO_COUNTS });
      counts.paragraphs++;
      counts.placed += Number(place(placement, text) === dimension);
      if (!dimension || !rating) continue;
      const suggestion = rate(model, dimension, [text]);
      counts.labels++;
      counts.rulesRight += Number(judgeByRules(dimension, [splitClauses(text)])?.rating === rating);
      counts.right += Number(suggestion.rating === rating);
      counts.confident += Number(suggestion.confident);
      counts.confidentRight += Number(suggestion.confident && suggestion.rating === rating);
    }
  }
  return groups;
}
