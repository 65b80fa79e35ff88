import { passageOf, rankDimensions } from "./candidates";
import { isAboutAgents, isFraming, takesStock } from "./framing";
import { place, type PlacementModel } from "./place";
import type { DimensionId } from "./topics";

/** A text that covers this many dimensions is meant to cover them all. */
const NEARLY_COMPLETE = 7;

/**
 * Places the paragraphs of one assessment, whatever their order. One that wanders too much to be placed alone is
 * placed after all, if a nearly complete text has nothing else on its likeliest dimension.
 */
export function placeTogether(model: PlacementModel, texts: readonly string[]): (DimensionId | null)[] {
  const alone = texts.map((text) => place(model, text));
  const covered = new Set(alone.filter((dimension) => dimension !== null));
  if (covered.size < NEARLY_COMPLETE) return alone;

  return texts.map((text, index) => {
    if (alone[index]) return alone[index];
    const passage = passageOf(text);
    if (!isAboutAgents(passage.words) || isFraming(passage.opening) || takesStock(passage.words)) return null;
    const [best] = rankDimensions(model.words, passage);
    return best && best.topic > 0 && !covered.has(best.id) ? best.id : null;
  });
}
