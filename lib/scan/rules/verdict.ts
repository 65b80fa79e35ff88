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

const STRENGTH = { no: 0, unknown: 1, some: 2, yes: 3 };

/** The strongest. It stops at the first yes. */
export function anyBy<T>(items: readonly T[], judge: (item: T) => Verdict): Verdict {
  let best = NO;
  for (const item of items) {
    const verdict = judge(item);
    if (verdict.truth === "yes") return verdict;
    if (STRENGTH[verdict.truth] > STRENGTH[best.truth]) best = verdict;
  }
  return best;
}

/** The weakest. It stops at the first no. */
export function allBy<T>(items: readonly T[], judge: (item: T) => Verdict): Verdict {
  let worst = YES;
  for (const item of items) {
    const verdict = judge(item);
    if (verdict.truth === "no") return verdict;
    if (STRENGTH[verdict.truth] < STRENGTH[worst.truth]) worst = verdict;
  }
  return worst;
}

export function anyOf(verdicts: readonly Verdict[]): Verdict {
  return anyBy(verdicts, (verdict) => verdict);
}

export function allOf(verdicts: readonly Verdict[]): Verdict {
  return allBy(verdicts, (verdict) => verdict);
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
