import type { Rating } from "../../model/rating";
import { findAll } from "./pattern";
import { normalize, splitSentences } from "./text";
import { DIMENSION_IDS, TOPICS } from "./topics";

export interface Suggestion {
  rating: Rating;
  confident: boolean;
  reason: string;
}

export function placeParagraph(text: string): string | null {
  const words = normalize(text);
  const count = (pattern: RegExp): number => new Set(findAll(words, pattern)).size;
  const [best] = DIMENSION_IDS.map((id) => {
    const { decisive, typical, related } = TOPICS[id];
    return { id, score: 3 * count(decisive) + count(typical) + 0.3 * count(related) };
  }).sort((a, b) => b.score - a.score);
  return best && best.score >= 3 ? best.id : null;
}

export function suggestRating(_dimension: string, paragraphs: readonly string[]): Suggestion {
  return { rating: "not-assessed", confident: false, reason: [...paragraphs].sort().flatMap(splitSentences)[0] ?? "" };
}
