import { splitClauses } from "../clauses";
import { cuesOf } from "../cues";
import type { LinearModel } from "../linear";
import { RATING_CLASSES, VERDICTS } from "../opinion";
import { commonTerms, type Example } from "./example";
import { fitRegression, rounded } from "./regression";

const PENALTY = 4;
/** A missing label may only mean that two readings disagreed. */
const UNSETTLED_WEIGHT = 0.6;
const LEAST_WEIGHT = 0.08;

export function learnRating(examples: readonly Example[]): LinearModel {
  const cues = new Map(
    examples.flatMap((example) =>
      example.dimension && example.rating !== undefined
        ? [[example, cuesOf(example.dimension, splitClauses(example.text))] as const]
        : [],
    ),
  );
  const common = new Set(commonTerms([...cues.keys()], (example) => cues.get(example)?.keys() ?? []));
  const samples = [...cues].map(([{ rating }, features]) => ({
    features: new Map([...features].filter(([name]) => common.has(name))),
    label: rating ? VERDICTS.indexOf(rating) : VERDICTS.length,
    weight: rating ? 1 : UNSETTLED_WEIGHT,
  }));
  return rounded(fitRegression(samples, RATING_CLASSES, PENALTY), LEAST_WEIGHT);
}
