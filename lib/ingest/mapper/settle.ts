import type { Rating } from "../../model/rating";
import type { Claim, Evidence } from "./evidence";

export interface Suggestion {
  rating: Rating;
  /** Whether a sentence states the rating outright, and no other disagrees. */
  confident: boolean;
  /** The deciding sentence or, for `not-assessed`, the nearest, exactly as written. Empty only without any text. */
  reason: string;
}

/**
 * Settles one control. Claims are not weighed against each other: where they conflict, a person decides. A long text
 * goes through modes and parts one by one, so there only an emphatic sentence is taken to speak for the whole.
 */
export function settle(evidence: readonly Evidence[], isLong: boolean): Suggestion {
  const find = (...claims: Claim[]): Evidence | undefined => {
    const found = evidence.filter(({ claim }) => claims.includes(claim));
    return found.find(({ emphatic }) => emphatic) ?? found[0];
  };
  const open: Suggestion = { rating: "not-assessed", confident: false, reason: evidence[0]?.sentence ?? "" };
  const suggest = (rating: Rating, { sentence, emphatic }: Evidence, confident: boolean): Suggestion =>
    isLong && !emphatic ? { ...open, reason: sentence } : { rating, confident, reason: sentence };
  const [nothing, holds, switched] = [find("not-applicable"), find("default"), find("opt-in")];
  const [denied, exposed, offered] = [find("absent"), find("exposed"), find("offered")];
  const missing = denied ?? exposed;
  const doubt = evidence.find(({ claim, sentence }) => claim === "mentioned" && sentence !== missing?.sentence);

  if (nothing) return (holds ?? switched ?? exposed) ? open : suggest("not-applicable", nothing, true);
  // A second safeguard with a switch takes nothing from one that always acts.
  if (holds) return missing || (switched && !holds.emphatic) ? open : suggest("default", holds, !switched);
  if (denied?.emphatic) return switched ? open : suggest("absent", denied, !offered && !doubt);
  if (switched) return suggest("opt-in", switched, !denied);
  // To say that a thing is missing "by default" implies that it can be had.
  const alternative = offered ?? (exposed?.emphatic ? doubt : undefined);
  if (missing && alternative) return suggest("opt-in", alternative, false);
  return missing && !doubt ? suggest("absent", missing, missing === denied) : open;
}
