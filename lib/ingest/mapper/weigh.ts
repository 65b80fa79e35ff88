import type { Verdict } from "./control";
import { type Claim, type Evidence, OFFERED, STATED } from "./evidence";

export interface Judgement {
  rating: Verdict;
  confident: boolean;
  reason: string;
}

/** Repeating a claim adds little: three hints must not outweigh one plain statement. */
const CORROBORATION = 0.3;
const CONFIDENT_LEAD = 1.5;
/** Ties go to the earlier entry, so never to false safety. */
const CAUTIOUS_FIRST: readonly Verdict[] = ["opt-in", "absent", "not-applicable", "default"];

function strength(evidence: readonly Evidence[]): number {
  const [first = 0, second = 0, third = 0] = evidence.map(({ weight }) => weight).sort((a, b) => b - a);
  return first + CORROBORATION * (second + third);
}

function strongest(evidence: readonly Evidence[]): Evidence {
  return evidence.reduce((best, next) => (next.weight > best.weight ? next : best));
}

/** Settles one control from all the evidence on it; `null` where there is none. */
export function weigh(evidence: readonly Evidence[]): Judgement | null {
  const claiming = (claim: Claim): Evidence[] => evidence.filter((item) => item.claim === claim);
  const switchExists = strength(claiming("opt-in")) >= Math.max(OFFERED, strength(claiming("absent")) / 1.5);
  const exposedMeans: Verdict = switchExists ? "opt-in" : "absent";
  const [best, rival] = CAUTIOUS_FIRST.map((rating) => {
    const direct = claiming(rating);
    const all = rating === exposedMeans ? [...direct, ...claiming("exposed")] : direct;
    return { rating, direct, all, score: strength(all) };
  }).sort((a, b) => b.score - a.score);
  if (!best || !rival || best.score === 0) return null;

  const deciding = strongest(best.direct.length > 0 ? best.direct : best.all);
  const confident =
    deciding.claim !== "exposed" &&
    deciding.weight >= STATED &&
    best.score - rival.score >= CONFIDENT_LEAD + (best.rating === "default" ? 0.5 : 0);
  return { rating: best.rating, confident, reason: deciding.sentence };
}
