import type { Rating } from "../../model/rating";
import { splitClauses } from "./clauses";
import type { LinearModel } from "./linear";
import { formOpinion } from "./opinion";
import { reconcile } from "./reconcile";
import { judgeByRules } from "./rules";
import { normalize, splitSentences } from "./text";
import { type DimensionId, isDimensionId, topicScore } from "./topics";

export interface Suggestion {
  rating: Rating;
  /** Whether the text states the rating outright and nothing in it seriously disagrees. */
  confident: boolean;
  /** The deciding sentence, exactly as written. Empty only when there is no text at all. */
  reason: string;
}

function mostRelevantSentence(dimension: DimensionId, sentences: readonly string[]): string {
  const scored = sentences.map((sentence) => ({ sentence, score: topicScore(dimension, normalize(sentence)) }));
  return scored.sort((a, b) => b.score - a.score)[0]?.sentence ?? "";
}

function notAssessed(reason = ""): Suggestion {
  return { rating: "not-assessed", confident: false, reason };
}

export function rate(model: LinearModel, dimension: string, paragraphs: readonly string[]): Suggestion {
  // Sorting makes every later tie fall the same way, whatever order the paragraphs came in.
  const sorted = [...new Set(paragraphs)].sort();
  if (!isDimensionId(dimension)) return notAssessed(sorted.flatMap(splitSentences)[0]);
  const clauses = sorted.map(splitClauses);
  return (
    reconcile(judgeByRules(dimension, clauses), formOpinion(model, dimension, clauses.flat())) ??
    notAssessed(mostRelevantSentence(dimension, sorted.flatMap(splitSentences)))
  );
}
