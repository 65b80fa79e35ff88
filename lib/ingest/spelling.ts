import { distance } from "fastest-levenshtein";
import { listWords } from "../model/wording";

/** A name as an id, whatever its case, spacing or markup: "`Step cap`" is `step-cap`. */
export function toId(text: string): string {
  return text
    .toLowerCase()
    .replaceAll("&", " and ")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join("-");
}

/** The candidate that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = toId(word.slice(0, 80));
  return candidates
    .map((candidate) => ({ candidate, edits: distance(typed, toId(candidate)) }))
    .filter(({ candidate, edits }) => edits <= Math.max(candidate.length > 3 ? 2 : 1, Math.floor(candidate.length / 3)))
    .sort((a, b) => a.edits - b.edits)[0]?.candidate;
}

export function expectOneOf(word: string, candidates: readonly string[], kind: string): string {
  const near = nearest(word, candidates);
  if (near) return `${kind} (did you mean "${near}"?)`;
  return candidates.length > 16 ? `${kind} from the rubric` : `${kind}: ${listWords(candidates, "or")}`;
}
