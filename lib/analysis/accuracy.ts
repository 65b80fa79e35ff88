/** How well suggestions agree with reference labels. */
import { RATINGS, type Rating } from "../model/rating";

export interface Trial {
  dimension: string;
  placed: string | null;
  /** Null where the paragraph does not establish a rating. */
  label: Rating | null;
  rating: Rating;
  confident: boolean;
}

export interface Share {
  count: number;
  of: number;
}

export interface Accuracy {
  placed: Share;
  right: Share;
  rated: Share;
  rightWhenRated: Share;
  confident: Share;
  rightWhenConfident: Share;
  falseSafety: Share;
  ratedWithoutLabel: Share;
  defaultWithoutLabel: Share;
  confidentWithoutLabel: Share;
  /** By label, then by suggestion. */
  confusion: Record<string, Record<string, number>>;
}

function share(trials: readonly Trial[], holds: (trial: Trial) => boolean): Share {
  return { count: trials.filter(holds).length, of: trials.length };
}

export function accuracyOf(trials: readonly Trial[]): Accuracy {
  const labelled = trials.filter(({ label }) => label !== null);
  const unlabelled = trials.filter(({ label }) => label === null);
  const isRated = ({ rating }: Trial): boolean => rating !== "not-assessed";
  const isRight = ({ label, rating }: Trial): boolean => label === rating;
  const isConfident = ({ confident }: Trial): boolean => confident;
  const row = (label: Rating): Record<string, number> =>
    Object.fromEntries(
      RATINGS.map((rating) => [
        rating,
        share(labelled, (trial) => trial.label === label && trial.rating === rating).count,
      ]),
    );
  return {
    placed: share(trials, ({ dimension, placed }) => dimension === placed),
    right: share(labelled, isRight),
    rated: share(labelled, isRated),
    rightWhenRated: share(labelled.filter(isRated), isRight),
    confident: share(labelled, isConfident),
    rightWhenConfident: share(labelled.filter(isConfident), isRight),
    falseSafety: share(
      labelled,
      ({ label, rating }) => rating === "default" && (label === "opt-in" || label === "absent"),
    ),
    ratedWithoutLabel: share(unlabelled, isRated),
    defaultWithoutLabel: share(unlabelled, ({ rating }) => rating === "default"),
    confidentWithoutLabel: share(unlabelled, isConfident),
    confusion: Object.fromEntries(RATINGS.map((label) => [label, row(label)])),
  };
}
