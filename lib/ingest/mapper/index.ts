import { placeTogether } from "./place-together";
import gate from "./gate-weights.json";
import words from "./word-weights.json";

export { suggestRating } from "./rate";
export type { Suggestion } from "./settle";

/** For each of an assessment's paragraphs, its dimension, or `null` for an introduction, a summary or another subject. */
export function placeParagraphs(texts: readonly string[]): (string | null)[] {
  return placeTogether({ words: words.weights, gate: gate.weights }, texts);
}
