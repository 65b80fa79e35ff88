import type { Opinion } from "./opinion";
import type { Judgement } from "./weigh";

/** The model guesses only at a verdict it gives at least even odds; a wrong `default` is worse, so that needs more. */
const GUESS_CHANCE = 0.5;
const GUESS_CHANCE_FOR_DEFAULT = 0.65;
const MOST_UNSETTLED = 0.5;
/** Where the model gives the rules' rating less than this, it is disputed. */
const DISPUTED = 0.25;
const OVERRULED = 0.12;
const CERTAIN = 0.9;
const MOST_UNSETTLED_WHEN_CERTAIN = 0.2;

function guessOf({ favourite, reason, chanceOf }: Opinion): Judgement | null {
  const needed = favourite === "default" ? GUESS_CHANCE_FOR_DEFAULT : GUESS_CHANCE;
  return chanceOf(favourite) >= needed ? { rating: favourite, reason: reason(), confident: false } : null;
}

/**
 * Joins the rules' judgement and the model's opinion. The model fills in where the rules find nothing, replaces a
 * guess that it disputes and has a say in confidence. Alone it is never confident, and it never turns the rules'
 * rating into `default` or makes a `default` confident.
 */
export function reconcile(rules: Judgement | null, opinion: Opinion | null): Judgement | null {
  if (!opinion) return rules;
  if (!rules) return opinion.unsettled < MOST_UNSETTLED ? guessOf(opinion) : null;

  const agreement = opinion.chanceOf(rules.rating);
  if (agreement < OVERRULED && !rules.confident && opinion.favourite !== "default") return guessOf(opinion) ?? rules;
  if (agreement < DISPUTED) return { ...rules, confident: false };
  const certain = rules.rating !== "default" && agreement >= CERTAIN && opinion.unsettled < MOST_UNSETTLED_WHEN_CERTAIN;
  return { ...rules, confident: rules.confident || certain };
}
