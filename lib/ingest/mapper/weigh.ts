import type { Verdict } from "./control";
import { type Claim, type Evidence, OFFERED, STATED } from "./evidence";

export interface Judgement {
  rating: Verdict;
  confident: boolean;
  reason: string;
}

/** Repeating a claim adds little: three hints must not outweigh one plain statement. */
const CORROBORATION = 0.3;
/** Beside a stated switch, "no sandbox" most often describes only the default. */
const DENIAL_BESIDE_SWITCH = 0.7;
const CONFIDENT_LEAD = 1.5;
/** A wrong `default` is the dangerous error, so it must lead by more. */
const CONFIDENT_LEAD_FOR_DEFAULT = 2;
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
  const switchStrength = strength(claiming("opt-in"));
  const denialShare = switchStrength >= STATED ? DENIAL_BESIDE_SWITCH : 1;
  const switchExists = switchStrength >= Math.max(OFFERED, DENIAL_BESIDE_SWITCH * strength(claiming("absent")));
  const exposedMeans: Verdict = switchExists ? "opt-in" : "absent";

  const [best, rival] = CAUTIOUS_FIRST.map((rating) => {
    const direct = claiming(rating);
    const all = rating === exposedMeans ? [...direct, ...claiming("exposed")] : direct;
    return { rating, direct, all, score: strength(all) * (rating === "absent" ? denialShare : 1) };
  }).sort((a, b) => b.score - a.score);
  if (!best || !rival || best.score === 0) return null;

  const deciding = strongest(best.direct.length > 0 ? best.direct : best.all);
  const isStated = deciding.claim !== "exposed" && deciding.weight >= STATED;
  const leadNeeded = best.rating === "default" ? CONFIDENT_LEAD_FOR_DEFAULT : CONFIDENT_LEAD;
  return {
    rating: best.rating,
    confident: isStated && best.score - rival.score >= leadNeeded,
    reason: deciding.sentence,
  };
}
