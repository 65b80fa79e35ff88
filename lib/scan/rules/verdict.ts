/** Whether a condition holds. `some` is seen on some paths and not on others. */
export interface Verdict {
  truth: "yes" | "some" | "unknown" | "no";
  /** For a reader, where it is neither yes nor no. */
  why?: string;
}

export const YES: Verdict = { truth: "yes" };
export const NO: Verdict = { truth: "no" };
export const SOME: Verdict = { truth: "some", why: "It is set on some paths only." };
export const UNFOLLOWED = unknown("It depends on a value that cannot be followed.");

export function unknown(why: string): Verdict {
  return { truth: "unknown", why };
}

export function verdictOf(holds: boolean): Verdict {
  return holds ? YES : NO;
}

function first(verdicts: readonly Verdict[], order: readonly Verdict["truth"][]): Verdict | undefined {
  return order.map((truth) => verdicts.find((verdict) => verdict.truth === truth)).find(Boolean);
}

export function anyOf(verdicts: readonly Verdict[]): Verdict {
  return first(verdicts, ["yes", "some", "unknown"]) ?? NO;
}

export function allOf(verdicts: readonly Verdict[]): Verdict {
  return first(verdicts, ["no", "unknown", "some"]) ?? YES;
}

/** Of the values that something may have. */
export function eitherOf(verdicts: readonly Verdict[]): Verdict {
  const best = anyOf(verdicts);
  if (best.truth !== "yes") return best;
  const worst = allOf(verdicts);
  return worst.truth === "yes" ? YES : { truth: "some", why: worst.why ?? SOME.why };
}

export function negated(verdict: Verdict): Verdict {
  return verdict.truth === "yes" ? NO : verdict.truth === "no" ? YES : verdict;
}

export function onAnyPath(verdict: Verdict): Verdict {
  return verdict.truth === "some" ? YES : verdict;
}
