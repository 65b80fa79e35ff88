import type { Rating } from "../../model/rating";

export type Verdict = Exclude<Rating, "not-assessed">;

/** How people speak of one key control. Mood, negation, switches and defaults are read by the same rules for all. */
export interface Control {
  /** What the control guards. A sentence with neither this nor the control's name is about something else. */
  subject: RegExp;
  /** Says that the safeguard acts. Denied it is `absent`, with a switch `opt-in`, and otherwise `default`. */
  safeguard?: RegExp;
  /** Names the safeguard. Read like a statement, except that the bare name settles nothing. */
  name?: RegExp;
  /** Words that may mean the safeguard or a neighbour. They count with a switch, and otherwise only raise a doubt. */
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
  /** Whether a figure in the clause is past what the rubric accepts. */
  isTooLax?: (clause: string) => boolean;
}
