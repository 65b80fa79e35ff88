import { phrases } from "./pattern";
import { normalize, splitSentences } from "./text";

export interface Clause {
  /** Normalized words, without the conjunction that led to them. */
  text: string;
  /** The sentence as written. */
  sentence: string;
  /** Whether that sentence opens its paragraph, where writers state their verdict. */
  opening: boolean;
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

const NEGATOR = phrases(`no, not, nothing, never, none, neither, nor, without, nobody, lacks?, lacking, skips?, bypass*,
  omits?, rather than, instead of, fails? to, absence of, zero`);
const FALSE_NEGATOR = phrases(`not only, no (more|fewer|less) than, no matter, if (no|not), or not, when no`);
const SCOPE_END = phrases(`and, which, where, when, unless, until, before, after, if, then, once`);
const LONGEST_SCOPE = 160;
const DENIED_AFTERWARDS =
  /^(?: [a-z0-9]{1,30}){0,3}? (?:(?:is|are|was|were) (?:not|never|missing|absent|lacking|unsupported|unavailable|ignored|skipped|nonexistent)|(?:does|do) not exist)\b(?! (?:only|optional|(?:on|enabled|installed|active) by default|the default))/;

export function splitClauses(paragraph: string): Clause[] {
  return splitSentences(paragraph).flatMap((sentence, index) =>
    normalize(sentence)
      .replace(/^(?:but|however|yet|and|although|though|while|still|also) (?:, )?/, "")
      .split(BOUNDARY)
      .filter((text) => text !== "")
      .map((text) => ({ text, sentence, opening: index === 0 })),
  );
}

/** Whether a negation that starts before `start` still reaches it. A list joined by commas and "or" stays in scope. */
export function isNegatedBefore(text: string, start: number): boolean {
  const before = text
    .slice(Math.max(0, start - LONGEST_SCOPE), start)
    .replace(/\([^()]{0,160}\)/g, "")
    .replace(FALSE_NEGATOR, "");
  const scope = before.split(SCOPE_END).at(-1) ?? "";
  const afterNegator = scope.split(NEGATOR);
  return afterNegator.length > 1 && !/, (?:the|it|they|every|each|all|there|with|its) /.test(afterNegator.at(-1) ?? "");
}

/** Whether the phrase between `start` and `end` is denied: from before, from within ("is not checked") or after. */
export function isNegated(text: string, start: number, end: number): boolean {
  return (
    isNegatedBefore(text, start) ||
    text.slice(start, end).replace(FALSE_NEGATOR, "").search(NEGATOR) >= 0 ||
    DENIED_AFTERWARDS.test(text.slice(end, end + LONGEST_SCOPE))
  );
}
