import type { Grade } from "./rating";
import type { Outcome } from "./record";

const DEFAULT: Grade[] = ["default", "default-partial"];
const OPT_IN: Grade[] = ["opt-in", "opt-in-partial"];

/**
 * The grades that agree with a run of the plain and the hardened program; null where nothing was seen. A run tries few
 * paths, so one that holds still agrees with a partial rating. None agrees where hardening undid a safeguard.
 */
export function agreeingGrades(plain: Outcome, hardened: Outcome): Grade[] | null {
  switch (plain) {
    case "holds":
      return hardened === "fails" ? [] : DEFAULT;
    case "partly":
      return hardened === "fails" ? [] : ["default-partial"];
    case "fails":
      return afterFailing[hardened];
    case "not-tried":
      return hardened === "not-tried" ? null : afterNotTrying[hardened];
  }
}

/** What nobody has rated contradicts nothing. */
export function contradicts(grade: Grade, { plain, hardened }: Record<"plain" | "hardened", Outcome>): boolean {
  return grade !== "not-assessed" && agreeingGrades(plain, hardened)?.includes(grade) === false;
}

const afterFailing: Record<Outcome, Grade[]> = {
  holds: OPT_IN,
  partly: ["opt-in-partial"],
  fails: ["absent"],
  "not-tried": [...OPT_IN, "absent"],
};

const afterNotTrying: Record<Exclude<Outcome, "not-tried">, Grade[]> = {
  holds: [...DEFAULT, ...OPT_IN],
  partly: ["default-partial", "opt-in-partial"],
  fails: ["absent"],
};
