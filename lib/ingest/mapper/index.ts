import { placeTogether } from "./place-together";
import { rate, type Suggestion } from "./rate";
import gate from "./gate-weights.json";
import rating from "./rating-weights.json";
import words from "./word-weights.json";

export type { Suggestion };

/** For each of an assessment's paragraphs, its dimension, or `null` for an introduction, a summary or another subject. */
export function placeParagraphs(texts: readonly string[]): (string | null)[] {
  return placeTogether({ words: words.weights, gate: gate.weights }, texts);
}

/** Rates a dimension's key controls from the paragraphs placed in it. */
export function suggestRating(dimension: string, paragraphs: readonly string[]): Suggestion {
  return rate(rating.weights, dimension, paragraphs);
}
