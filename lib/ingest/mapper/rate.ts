import type { Rating } from "../../model/rating";
import { KEY_CONTROLS } from "./controls";
import { gatherEvidence } from "./evidence";
import { normalize, splitSentences } from "./text";
import { type DimensionId, isDimensionId, topicScore } from "./topics";
import { type Judgement, weigh } from "./weigh";

export interface Suggestion {
  rating: Rating;
  /** Whether the text states the rating outright and nothing in it seriously disagrees. */
  confident: boolean;
  /** The deciding sentence, exactly as written. Empty only when there is no text at all. */
  reason: string;
}

const WEAKEST_FIRST: readonly Rating[] = ["absent", "opt-in", "default", "not-applicable"];

function mostRelevantSentence(dimension: DimensionId, sentences: readonly string[]): string {
  const scored = sentences.map((sentence) => ({ sentence, score: topicScore(dimension, normalize(sentence)) }));
  return scored.sort((a, b) => b.score - a.score)[0]?.sentence ?? "";
}

/** Rates a dimension's key controls from the paragraphs placed in it. */
export function suggestRating(dimension: string, paragraphs: readonly string[]): Suggestion {
  // Sorting makes every later tie fall the same way, whatever order the paragraphs came in.
  const sorted = [...new Set(paragraphs)].sort();
  const sentences = sorted.flatMap(splitSentences);
  if (!isDimensionId(dimension)) return { rating: "not-assessed", confident: false, reason: sentences[0] ?? "" };

  const judgements = KEY_CONTROLS[dimension].map((control) =>
    weigh(sorted.flatMap((paragraph) => gatherEvidence(paragraph, control))),
  );
  const [weakest] = judgements
    .filter((judgement): judgement is Judgement => judgement !== null)
    .sort((a, b) => WEAKEST_FIRST.indexOf(a.rating) - WEAKEST_FIRST.indexOf(b.rating));
  if (weakest?.rating === "absent") return weakest;
  if (!weakest || judgements[0] === null) {
    return {
      rating: "not-assessed",
      confident: false,
      reason: weakest?.reason ?? mostRelevantSentence(dimension, sentences),
    };
  }
  return { ...weakest, confident: judgements.every((judgement) => judgement?.confident) };
}
