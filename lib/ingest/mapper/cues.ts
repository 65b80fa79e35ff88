import { type Clause, negatedWords } from "./clauses";
import { KEY_CONTROLS } from "./controls";
import type { Features } from "./linear";
import { BY_DEFAULT, CAPABILITY, DO_IT_YOURSELF, INEFFECTIVE, OPT_IN, UNENFORCED, UNLESS_SWITCHED } from "./markers";
import { has } from "./pattern";
import { stem } from "./text";
import type { DimensionId } from "./topics";

type Cue = readonly [name: string, value: number];

const MARKERS = Object.entries({
  OPT_IN,
  UNLESS_SWITCHED,
  BY_DEFAULT,
  CAPABILITY,
  DO_IT_YOURSELF,
  INEFFECTIVE,
  UNENFORCED,
});
const FILLER = new Set("a an the and or of to in its it that this as for so".split(" "));

// A larger value lets a cue earn its weight from fewer examples.
const DIMENSION_VALUE = 3;
const MARKER_VALUE = 2;
const SHARED_WORD_VALUE = 0.6;
const OFF_SUBJECT_SHARE = 0.6;
const OPENING_BONUS = 1.8;

function namesSubject(dimension: DimensionId, text: string): boolean {
  return KEY_CONTROLS[dimension].some(({ subject }) => has(text, subject));
}

/** Whether a clause brings up one of the dimension's key controls. */
export function isOnSubject(dimension: DimensionId, clause: Clause): boolean {
  return namesSubject(dimension, clause.text);
}

function stanceOf(dimension: DimensionId, { text }: Clause): string {
  const negated = negatedWords(text).flatMap(({ word, negated }) => (negated ? [word] : []));
  if (negated.length === 0) return "PLAIN";
  return namesSubject(dimension, negated.join(" ")) ? "DENIED" : "NEGATIVE";
}

function clauseCues(dimension: DimensionId, clause: Clause): Cue[] {
  const onSubject = isOnSubject(dimension, clause);
  const share = (onSubject ? 1 : OFF_SUBJECT_SHARE) * (clause.opening ? OPENING_BONUS : 1);
  const words = negatedWords(clause.text)
    .filter(({ word }) => !FILLER.has(word))
    .map(({ word, negated }) => (negated ? "!" : "") + (/^\d/.test(word) ? "0" : stem(word)));
  const markers = MARKERS.filter(([, pattern]) => has(clause.text, pattern)).map(([name]) => name);
  const onControl = onSubject
    ? [...markers.map((name) => `@${name}`), (clause.opening ? "^" : "@") + stanceOf(dimension, clause)]
    : [];
  return [
    ...words.map((word): Cue => [`${dimension} ${word}`, share]),
    ...words.map((word): Cue => [word, share * SHARED_WORD_VALUE]),
    ...(onSubject ? onControl : markers).map((name): Cue => [name, MARKER_VALUE]),
    ...onControl.map((name): Cue => [`${dimension} ${name}`, MARKER_VALUE / 2]),
  ];
}

/**
 * What the rating model sees of some clauses: stems (`!` when negated) and markers (`@` in a clause on the control,
 * `^` in an opening one), each once for this dimension and once for all. The rules' verdict is left out, so that the
 * model's opinion is its own.
 */
export function cuesOf(dimension: DimensionId, clauses: readonly Clause[]): Features {
  const cues = new Map<string, number>([[`${dimension} PRIOR`, DIMENSION_VALUE]]);
  for (const [name, value] of clauses.flatMap((clause) => clauseCues(dimension, clause)))
    cues.set(name, Math.max(value, cues.get(name) ?? 0));
  return cues;
}
