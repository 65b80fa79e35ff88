import { type Candidate, type Passage, usageOf, type WordWeights } from "./candidates";
import { isAboutAgents, isFraming, otherBusiness, takesStock } from "./framing";
import type { Features } from "./linear";

/** What one decisive phrase scores. */
const TOPIC_TOUCHED = 3;

/** Under this lead over the third dimension, a paragraph that touches several is a survey. */
const FOCUS_NEEDED = 1.45;

/** The cases that need no weighing: no word on agents beside talk of something else, or an even survey. */
export function isPlainlyUnplaced(weights: WordWeights, { words }: Passage, ranked: readonly Candidate[]): boolean {
  const [best, , third] = ranked;
  if (!best || !third || best.topic === 0) return true;
  const touched = ranked.filter(({ topic }) => topic >= TOPIC_TOUCHED).length;
  if (touched >= 3 && best.total < FOCUS_NEEDED * third.total) return true;
  if (isAboutAgents(words)) return false;
  return best.onKeyControl ? otherBusiness(words) > 0 : usageOf(weights, words)("other") > best.usage;
}

/** Measures of whether a paragraph keeps to its best dimension, surveys several or is about something else. */
export function shapeOf(weights: WordWeights, { words, opening }: Passage, ranked: readonly Candidate[]): Features {
  const [best, second, third, fourth] = ranked;
  if (!best || !second || !third || !fourth) return new Map();
  const log = (value: number): number => Math.log1p(Math.max(0, value));
  const share = (rival: Candidate): number => (3 * (rival.total + 1)) / (best.total + 1);
  const others = ranked.slice(1);
  const business = otherBusiness(words);
  const aboutAgents = isAboutAgents(words);
  return new Map(
    Object.entries({
      constant: 3,
      length: log(words.length / 60),
      topic: log(best.topic),
      decisive: Number(best.topic >= TOPIC_TOUCHED),
      onKeyControl: Number(best.onKeyControl),
      usage: log(best.usage),
      opening: log(best.opening),
      lead: log(best.total - second.total),
      secondShare: share(second),
      thirdShare: share(third),
      fourthShare: share(fourth),
      otherTopics: Math.min(4, others.filter(({ topic }) => topic >= TOPIC_TOUCHED).length),
      otherUsage: log(usageOf(weights, words)("other")),
      otherBusiness: Math.min(3, business),
      otherBusinessAlone: aboutAgents ? 0 : 2 * Math.min(2, business),
      aboutAgents: Number(aboutAgents),
      framing: 3 * Number(isFraming(opening) || takesStock(words)),
    }),
  );
}
