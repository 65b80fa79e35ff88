import type { Rating } from "../../model/rating";

export type Verdict = Exclude<Rating, "not-assessed">;

/** How people speak of one key control. Negation, switches and defaults are read by the same rules for all. */
export interface Control {
  /** Any word that brings the control up. Text with none is silent on it, whatever the learned model would guess. */
  subject: RegExp;
  /** States the safeguard. Denied it is `absent`, with a switch `opt-in`, and otherwise `default`. */
  safeguard?: RegExp;
  /** Names the safeguard. Read like a statement, except that the bare name shows only that one is on offer. */
  name?: RegExp;
  /** Words that may mean the safeguard or a neighbour: only a denial or a switch counts, and as a hint. */
  mention?: RegExp;
  /** Describes behaviour that the safeguard would have stopped. */
  exposure: RegExp;
  /** Says that there is nothing to guard. */
  noSurface?: RegExp;
  /** Shows that there is something to guard after all. */
  surface?: RegExp;
  /** Marks a clause as being about some other path than the control's. */
  aside?: RegExp;
  /** Phrases to blank out first, because their switch or denial belongs to something else. */
  noise?: RegExp;
  /** Idioms that settle a rating, read as they stand. */
  states?: Partial<Record<Verdict, RegExp>>;
  /** Idioms that only suggest one. */
  hints?: Partial<Record<Verdict, RegExp>>;
  /** Whether a figure in the clause is past what the rubric accepts. */
  isTooLax?: (clause: string) => boolean;
}
