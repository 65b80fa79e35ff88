import { passageOf, rankDimensions, type WordWeights } from "./candidates";
import { type LinearModel, scoresOf, softmax } from "./linear";
import { isPlainlyUnplaced, shapeOf } from "./shape";
import type { DimensionId } from "./topics";

export interface PlacementModel {
  words: WordWeights;
  /** Decides from a paragraph's shape between leaving it out (class 0) and placing it (class 1). */
  gate: LinearModel;
}

/** Under a half, because losing a real paragraph costs a rating, while a stray one only adds text. */
const CHANCE_NEEDED = 0.45;

export function place(model: PlacementModel, text: string): DimensionId | null {
  const passage = passageOf(text);
  const ranked = rankDimensions(model.words, passage);
  const [best] = ranked;
  if (!best || isPlainlyUnplaced(model.words, passage, ranked)) return null;
  const [, chance = 0] = softmax(scoresOf(model.gate, shapeOf(model.words, passage, ranked), 2));
  return chance >= CHANCE_NEEDED ? best.id : null;
}
