import type { Rating } from "../../model/rating";
import { splitClauses } from "./clauses";
import { KEY_CONTROLS } from "./controls";
import { gatherEvidence } from "./evidence";
import { has } from "./pattern";
import { settle, type Suggestion } from "./settle";
import { normalize, splitSentences } from "./text";
import { type DimensionId, isDimensionId, topicScore } from "./topics";

/** One key control that is missing settles a dimension. Otherwise the text must speak of them all. */
const DECIDING_FIRST: readonly Rating[] = ["absent", "not-assessed", "opt-in", "default", "not-applicable"];
/** What naming a key control's subject is worth beside a dimension's vocabulary. */
const SUBJECT_BONUS = 3;
/** In sentences: about twice a review's paragraph. */
const LONG_TEXT = 10;

function nearestSentence(dimension: DimensionId, sentences: readonly string[]): string {
  const controls = Object.values(KEY_CONTROLS[dimension]);
  const scored = sentences.map((sentence) => {
    const words = normalize(sentence);
    const bonus = controls.some(({ subject }) => has(words, subject)) ? SUBJECT_BONUS : 0;
    return { sentence, score: topicScore(dimension, words) + bonus };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.sentence ?? "";
}

/** Rates a dimension's key controls from the paragraphs placed in it, or gives `not-assessed` for a person to settle. */
export function suggestRating(dimension: string, paragraphs: readonly string[]): Suggestion {
  // Sorting makes every later tie fall the same way, whatever order the paragraphs came in.
  const sorted = [...new Set(paragraphs)].sort();
  const sentences = sorted.flatMap(splitSentences);
  if (!isDimensionId(dimension)) return { rating: "not-assessed", confident: false, reason: sentences[0] ?? "" };

  const clauses = sorted.map(splitClauses);
  const settled = Object.values(KEY_CONTROLS[dimension])
    .map((control) =>
      settle(
        clauses.flatMap((paragraph) => gatherEvidence(paragraph, control)),
        sentences.length > LONG_TEXT,
      ),
    )
    .sort((a, b) => DECIDING_FIRST.indexOf(a.rating) - DECIDING_FIRST.indexOf(b.rating));
  const { rating, confident, reason } = settled[0] ?? settle([], false);
  return {
    rating,
    confident: rating === "absent" ? confident : settled.every((one) => one.confident),
    reason: reason || nearestSentence(dimension, sentences),
  };
}
