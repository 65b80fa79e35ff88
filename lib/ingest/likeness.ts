/** Above it, one paragraph is an edit of the other. Two reviews' paragraphs on one subject stay well below. */
export const SAME_PARAGRAPH = 0.55;

function wordPairs(text: string): Set<string> {
  const words = ["", ...(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [text]), ""];
  return new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`));
}

export type Likeness = (a: string, b: string) => number;

/** Measures the share of neighbouring words that two texts have in common, from 0 to 1. It splits each text once. */
export function likenessMeter(): Likeness {
  const known = new Map<string, Set<string>>();
  const pairsOf = (text: string): Set<string> => {
    const pairs = known.get(text) ?? wordPairs(text);
    known.set(text, pairs);
    return pairs;
  };
  return (a, b) => {
    const [first, second] = [pairsOf(a), pairsOf(b)];
    let shared = 0;
    for (const pair of first) if (second.has(pair)) shared++;
    return (2 * shared) / (first.size + second.size);
  };
}
