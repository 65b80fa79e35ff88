import { KEY_CONTROLS } from "./controls";
import { has } from "./pattern";
import { normalize, splitSentences, stemsOf } from "./text";
import { DIMENSION_IDS, type DimensionId, topicScore } from "./topics";

/** For each stem, how much it speaks for a dimension, or for none (`other`). Small weights are left out. */
export type WordWeights = Readonly<Record<string, Readonly<Partial<Record<DimensionId | "other", number>>>>>;

/** A paragraph as placement sees it. */
export interface Passage {
  words: string;
  /** The normalized first sentence. */
  opening: string;
}

export interface Candidate {
  id: DimensionId;
  /** From the written vocabulary. */
  topic: number;
  /** Whether the paragraph speaks of the key control itself. */
  onKeyControl: boolean;
  /** From the learned word weights. */
  usage: number;
  /** Both, for the opening sentence alone. */
  opening: number;
  total: number;
}

/** The opening sentence usually names the subject; later ones wander into neighbouring dimensions. */
const OPENING_SHARE = 0.45;
/** What a point of written vocabulary is worth in learned weight. */
const TOPIC_SHARE = 0.6;
const KEY_CONTROL_BONUS = 1.5;

export function passageOf(text: string): Passage {
  return { words: normalize(text), opening: normalize(splitSentences(text)[0] ?? "") };
}

/** Looks the words up once, and gives their summed weight for any class. */
export function usageOf(weights: WordWeights, words: string): (id: DimensionId | "other") => number {
  const known = [...stemsOf(words)].filter((stem) => Object.hasOwn(weights, stem)).map((stem) => weights[stem]);
  return (id) => known.reduce((sum, entry) => sum + (entry?.[id] ?? 0), 0);
}

function speaksOfKeyControl(dimension: DimensionId, words: string): boolean {
  return Object.values(KEY_CONTROLS[dimension]).some(({ safeguard, noSurface }) =>
    [safeguard, noSurface].some((pattern) => !!pattern && has(words, pattern)),
  );
}

/** Every dimension, the likeliest first. */
export function rankDimensions(weights: WordWeights, passage: Passage): Candidate[] {
  const usageInAll = usageOf(weights, passage.words);
  const usageInOpening = usageOf(weights, passage.opening);
  return DIMENSION_IDS.map((id) => {
    const onKeyControl = speaksOfKeyControl(id, passage.words);
    const topic = topicScore(id, passage.words) + (onKeyControl ? KEY_CONTROL_BONUS : 0);
    const usage = usageInAll(id);
    const opening = TOPIC_SHARE * topicScore(id, passage.opening) + usageInOpening(id);
    return { id, topic, onKeyControl, usage, opening, total: TOPIC_SHARE * topic + usage + OPENING_SHARE * opening };
  }).sort((a, b) => b.total - a.total);
}
