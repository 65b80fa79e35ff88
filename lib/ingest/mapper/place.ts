import { KEY_CONTROLS } from "./controls";
import { isAboutAgents, isFraming, offTopicPenalty, takesStock } from "./framing";
import { has } from "./pattern";
import { normalize, splitSentences, stemsOf } from "./text";
import { DIMENSION_IDS, type DimensionId, topicScore } from "./topics";
import type { WordWeights } from "./train";
import learned from "./word-weights.json";

interface Candidate {
  id: DimensionId;
  /** From the written vocabulary. */
  topic: number;
  /** From the learned word weights. */
  usage: number;
  total: number;
}

const WORD_WEIGHTS: WordWeights = learned;
/** The opening sentence usually names the subject; later ones wander into neighbouring dimensions. */
const OPENING_SHARE = 0.6;
const KEY_CONTROL_BONUS = 1.5;
const TOPIC_NEEDED = 3;
/** A remark this short has room for only one telling word. */
const TERSE_LENGTH = 60;
const USAGE_PER_TOPIC_POINT = 2.5;
/** Under this lead over the third dimension, a paragraph that touches several is a survey. */
const FOCUS_NEEDED = 1.45;
/** An opening that frames the document gives way only to a paragraph that is plainly on one subject. */
const FOCUS_OVER_FRAMING = 3;
const TOPIC_OVER_FRAMING = 7;

function usageScore(dimension: DimensionId, words: string): number {
  const weights = WORD_WEIGHTS[dimension];
  return [...stemsOf(words)].reduce((sum, stem) => sum + (Object.hasOwn(weights, stem) ? (weights[stem] ?? 0) : 0), 0);
}

function speaksOfKeyControl(dimension: DimensionId, words: string): boolean {
  return KEY_CONTROLS[dimension].some(({ safeguard, noSurface }) =>
    [safeguard, noSurface].some((pattern) => !!pattern && has(words, pattern)),
  );
}

function rank(words: string, opening: string): Candidate[] {
  return DIMENSION_IDS.map((id) => {
    const topic = topicScore(id, words) + (speaksOfKeyControl(id, words) ? KEY_CONTROL_BONUS : 0);
    const usage = usageScore(id, words);
    return {
      id,
      topic,
      usage,
      total: topic + usage + OPENING_SHARE * (topicScore(id, opening) + usageScore(id, opening)),
    };
  }).sort((a, b) => b.total - a.total);
}

function supportNeeded(words: string): number {
  const isTerse = words.length <= TERSE_LENGTH && isAboutAgents(words);
  return (isTerse ? TOPIC_NEEDED / 2 : TOPIC_NEEDED) + offTopicPenalty(words);
}

/** The dimension that a paragraph is about, or `null` for an introduction, a summary or another subject. */
export function placeParagraph(text: string): string | null {
  const words = normalize(text);
  const opening = normalize(splitSentences(text)[0] ?? "");
  const candidates = rank(words, opening);
  const [best, second, third] = candidates;
  if (!best || !second || !third) return null;

  const support = best.topic + (best.usage - third.usage) / USAGE_PER_TOPIC_POINT;
  if (best.topic === 0 || support < supportNeeded(words)) return null;

  const topicsTouched = candidates.filter(({ topic }) => topic >= TOPIC_NEEDED).length;
  const surveys = topicsTouched >= 3 || takesStock(words);
  if (surveys && best.total < FOCUS_NEEDED * third.total) return null;
  if (topicsTouched >= 4 && best.total < FOCUS_NEEDED * second.total && best.topic < TOPIC_OVER_FRAMING) return null;

  const plainlyOneSubject = best.topic >= TOPIC_OVER_FRAMING && best.total >= FOCUS_OVER_FRAMING * second.total;
  if (isFraming(opening) && !plainlyOneSubject) return null;
  return best.id;
}
