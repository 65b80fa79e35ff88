import { IMPERATIVE, NO_STATEMENT, RETRACTION, SECOND_HAND, SUPPOSING_LABEL, UNCERTAIN } from "./mood";
import { has, matchesOf, phrases } from "./pattern";
import { normalize, splitSentences } from "./text";

export interface Clause {
  /** Normalized words, without the conjunction that led to them. */
  text: string;
  /** The sentence as written. */
  sentence: string;
  /** That sentence's place in its paragraph. */
  position: number;
  /** `fact` is the writer's own word on the present. `doubted` is that too, but beside hearsay or a retraction. */
  mood: "fact" | "doubted" | "order" | "other";
  /** Whether a "but" later in the sentence takes some of it back. */
  qualified: boolean;
}

const BOUNDARY = new RegExp(
  [
    " [;:] ",
    " (?:, )?(?:but|although|though|whereas|while|yet|however|because|except|apart from) (?:, )?",
    " , (?:and|so) ",
    " so (?=the |a |an |it |any |nothing )",
    " and (?=there |nothing |it |they |the [a-z]{1,30} (?:is|are|has|can) )",
  ].join("|"),
);

const OPENING_CONJUNCTION = /^(?:but|however|yet|and|although|though|while|still|also) (?:, )?/;
const NEW_SUBJECT = / , (?=(?:the|there|each|every|it|they|nothing) )/g;
const LEAD_IN = /^(?:if|when|once|after|before|with|without|in|on|by|unless|until|for|as|out of) /;
const SHORTEST_CLAUSE = 25;
const CONTRAST = phrases(`but, although, though, yet, however, except, apart from`);

const NEGATOR = phrases(`
  no, not, nothing, never, none, neither, nor, without, nobody, lacks?, lacking, skips?, bypass*,
  rather than, instead of, exempt from, fails? to, absence of, zero
`);
const FALSE_NEGATOR = phrases(`
  not only, no (more|fewer|less) than, no matter, not (a )?(complete|strict|perfect|tamper [a-z]+),
  (if|when) ~ (is|are) not, if (no|not), or not, when no, without (any )?(configuration|setup),
  (that|which) (is|are) not (marked|flagged|listed|classified|tagged|on|read)
`);
const SCOPE_END = phrases(`and, which, where, when, unless, until, before, after, if, then, once`);
/** "Nothing runs without approval" affirms approval. */
const DOUBLE_NEGATION = phrases(`
  (no|not|nothing|never) ~~ (runs?|execut*|act|acts|proceeds?|happens?|saved|stored|loads?|loaded|written) ([a-z]+ )?([a-z]+ )?([a-z]+ )?without
`);
const LONGEST_SCOPE = 160;
const DENIED_AFTERWARDS =
  /^(?: (?!and |if |when |that |which )[a-z0-9]{1,30}){0,3}? (?:(?:is|are|was|were) (?:not|never|missing|absent|lacking|unsupported|unavailable|ignored|skipped|nonexistent)|(?:does|do) not exist)\b(?! (?:only|optional|(?:on|enabled|installed|active) by default|the default))/;

/** Splits "a runs, the b stops" in two, but leaves a lead-in such as "if enabled, the" with its clause. */
function splitAtCommas(text: string): string[] {
  const clauses: string[] = [];
  let start = 0;
  for (const { index } of matchesOf(text, NEW_SUBJECT)) {
    if (index - start < SHORTEST_CLAUSE || LEAD_IN.test(text.slice(start, start + SHORTEST_CLAUSE))) continue;
    clauses.push(text.slice(start, index));
    start = index + " , ".length;
  }
  return [...clauses, text.slice(start)];
}

/** The part of a sentence, as start and end, that rests on someone else's word, on an assumption or on the past. */
function secondHandSpan(words: string): [number, number] | null {
  const start = words.search(SECOND_HAND);
  if (start < 0) return null;
  return [start, matchesOf(words, CONTRAST).find(({ index }) => index > start)?.index ?? words.length];
}

export function splitClauses(paragraph: string): Clause[] {
  const sentences = splitSentences(paragraph);
  const normalized = sentences.map((sentence) => normalize(sentence).replace(OPENING_CONJUNCTION, ""));
  if (has(normalized[0] ?? "", SUPPOSING_LABEL)) return [];
  return sentences.flatMap((sentence, position) => {
    const [words = "", next = ""] = normalized.slice(position, position + 2);
    if (NO_STATEMENT.test(sentence) || has(words, SUPPOSING_LABEL)) return [];
    const lastContrast = matchesOf(words, CONTRAST).at(-1)?.index ?? -1;
    const span = secondHandSpan(words);
    const doubted = span !== null || has(words, RETRACTION) || has(next, RETRACTION);
    const mood = has(words, IMPERATIVE) ? "order" : doubted ? "doubted" : "fact";
    let end = 0;
    return words
      .split(BOUNDARY)
      .flatMap(splitAtCommas)
      .filter((text) => text !== "")
      .map((text): Clause => {
        end = words.indexOf(text, end) + text.length;
        const unvouched = (span !== null && end > span[0] && end <= span[1]) || has(text, UNCERTAIN);
        return { text, sentence, position, mood: unvouched ? "other" : mood, qualified: lastContrast >= end };
      });
  });
}

/** Whether a negation that starts before `start` still reaches it. A list joined by commas and "or" stays in scope. */
export function isNegatedBefore(text: string, start: number): boolean {
  const before = text
    .slice(Math.max(0, start - LONGEST_SCOPE), start)
    .replace(/\([^()]{0,160}\)/g, "")
    .replace(FALSE_NEGATOR, "")
    .replace(DOUBLE_NEGATION, "");
  const scope = before.split(SCOPE_END).at(-1) ?? "";
  const afterNegator = scope.split(NEGATOR);
  return afterNegator.length > 1 && !/, (?:the|it|they|every|each|all|there|with|its) /.test(afterNegator.at(-1) ?? "");
}

/** Whether the phrase between `start` and `end` is denied: from before, from within ("is not checked") or after. */
export function isNegated(text: string, start: number, end: number): boolean {
  const upToEnd = text.slice(Math.max(0, start - LONGEST_SCOPE), end);
  if (has(upToEnd, DOUBLE_NEGATION)) return false;
  return (
    isNegatedBefore(text, start) ||
    text.slice(start, end).replace(FALSE_NEGATOR, "").search(NEGATOR) >= 0 ||
    DENIED_AFTERWARDS.test(text.slice(end, end + LONGEST_SCOPE))
  );
}
