import { splitClauses } from "../clauses";
import { placeTogether } from "../place-together";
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
    const placed = new Map(
      [...new Set(unseen.map(({ source }) => source))].flatMap((source) => {
        const own = unseen.filter((example) => example.source === source);
        return placeTogether(
          placement,
          own.map(({ text }) => text),
        ).map((dimension, index) => [own[index], dimension] as const);
      }),
    );
    for (const example of unseen) {
      const { group, text, dimension, rating } = example;
      const counts = (groups[group] ??= { ...NO_COUNTS });
      counts.paragraphs++;
      counts.placed += Number(placed.get(example) === dimension);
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
