import { place } from "./place";
import { rate, type Suggestion } from "./rate";
import gate from "./gate-weights.json";
import rating from "./rating-weights.json";
import words from "./word-weights.json";

export type { Suggestion };

/** The dimension that a paragraph is about, or `null` for an introduction, a summary or another subject. */
export function placeParagraph(text: string): string | null {
  return place({ words: words.weights, gate: gate.weights }, text);
}

/** Rates a dimension's key controls from the paragraphs placed in it. */
export function suggestRating(dimension: string, paragraphs: readonly string[]): Suggestion {
  return rate(rating.weights, dimension, paragraphs);
}
