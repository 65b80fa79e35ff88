import { passageOf, rankDimensions, type WordWeights } from "../candidates";
import type { PlacementModel } from "../place";
import { shapeOf } from "../shape";
import { normalize, stemsOf } from "../text";
import { DIMENSION_IDS } from "../topics";
import { commonTerms, type Example, foldsOf } from "./example";
import { fitRegression } from "./regression";

const SMOOTHING = 0.008;
const LEAST_WEIGHT = 0.3;
const GATE_FOLDS = 5;
const GATE_PENALTY = 1;

/** Weighs each stem by the log of how much more often a class's paragraphs use it than the other dimensions' do. */
export function learnWordWeights(examples: readonly Example[]): WordWeights {
  const stems = new Map(examples.map((example) => [example, stemsOf(normalize(example.text))]));
  const classes = [...DIMENSION_IDS, null].map((id) => ({
    id: id ?? "other",
    inside: [...stems].filter(([{ dimension }]) => dimension === id).map(([, set]) => set),
    outside: [...stems].filter(([{ dimension }]) => dimension !== id && dimension !== null).map(([, set]) => set),
  }));
  const frequency = (stem: string, sets: readonly Set<string>[]): number =>
    sets.filter((set) => set.has(stem)).length / Math.max(1, sets.length) + SMOOTHING;

  return Object.fromEntries(
    commonTerms(examples, (example) => stems.get(example) ?? []).flatMap((stem) => {
      const weights = classes.flatMap(({ id, inside, outside }) => {
        const weight = Math.log(frequency(stem, inside) / frequency(stem, outside));
        return weight >= LEAST_WEIGHT ? [[id, Number(weight.toFixed(1))]] : [];
      });
      return weights.length > 0 ? [[stem, Object.fromEntries(weights)]] : [];
    }),
  );
}

export function learnPlacement(examples: readonly Example[]): PlacementModel {
  // The gate must learn how paragraphs score under word weights that have not seen them.
  const samples = foldsOf(examples, GATE_FOLDS).flatMap(({ seen, unseen }) => {
    const words = learnWordWeights(seen);
    return unseen.map(({ text, dimension }) => {
      const passage = passageOf(text);
      const features = shapeOf(words, passage, rankDimensions(words, passage));
      return { features, label: Number(dimension !== null) };
    });
  });
  return { words: learnWordWeights(examples), gate: fitRegression(samples, 2, GATE_PENALTY) };
}
