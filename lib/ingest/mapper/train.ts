import { normalize, stemsOf } from "./text";
import { DIMENSION_IDS, type DimensionId } from "./topics";

export interface Example {
  /** The assessment's name; its words are never learned. */
  name: string;
  /** One paragraph for each dimension, in the order of `DIMENSION_IDS`. */
  paragraphs: readonly string[];
}

/** For each dimension, how much each stem speaks for it. Stems that do not are left out. */
export type WordWeights = Record<DimensionId, Record<string, number>>;

/** A word used by fewer assessments is one product's jargon. */
const FEWEST_ASSESSMENTS = 4;
const SMOOTHING = 1;
const LEAST_WEIGHT = 0.3;

/** Weighs each stem by the log of how much more often a dimension uses it than the others do on average. */
export function learnWordWeights(examples: readonly Example[]): WordWeights {
  const names = stemsOf(normalize(examples.map(({ name }) => name).join(" ")));
  const stems = examples.map(({ paragraphs }) => paragraphs.map((paragraph) => stemsOf(normalize(paragraph))));
  const vocabulary = [...new Set(stems.flat().flatMap((set) => [...set]))]
    .filter((stem) => !names.has(stem))
    .filter((stem) => stems.filter((sets) => sets.some((set) => set.has(stem))).length >= FEWEST_ASSESSMENTS)
    .sort();

  const weightsFor = (index: number): Record<string, number> =>
    Object.fromEntries(
      vocabulary.flatMap((stem) => {
        const inside = stems.filter((sets) => sets[index]?.has(stem)).length;
        const outside = (stems.flat().filter((set) => set.has(stem)).length - inside) / (DIMENSION_IDS.length - 1);
        const weight = Math.log((inside + SMOOTHING) / (outside + SMOOTHING));
        return weight >= LEAST_WEIGHT ? [[stem, Number(weight.toFixed(1))]] : [];
      }),
    );
  return Object.fromEntries(DIMENSION_IDS.map((id, index) => [id, weightsFor(index)])) as WordWeights;
}
