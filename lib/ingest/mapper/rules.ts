import type { Clause } from "./clauses";
import type { Verdict } from "./control";
import { KEY_CONTROLS } from "./controls";
import { gatherEvidence } from "./evidence";
import type { DimensionId } from "./topics";
import { type Judgement, weigh } from "./weigh";

const WEAKEST_FIRST: readonly Verdict[] = ["absent", "opt-in", "default", "not-applicable"];

/** The weakest of a dimension's key controls by the written rules; `null` where they establish nothing. */
export function judgeByRules(dimension: DimensionId, paragraphs: readonly (readonly Clause[])[]): Judgement | null {
  const judgements = KEY_CONTROLS[dimension].map((control) =>
    weigh(paragraphs.flatMap((clauses) => gatherEvidence(clauses, control))),
  );
  const [weakest] = judgements
    .filter((judgement) => judgement !== null)
    .sort((a, b) => WEAKEST_FIRST.indexOf(a.rating) - WEAKEST_FIRST.indexOf(b.rating));
  if (weakest?.rating === "absent") return weakest;
  if (!weakest || judgements[0] === null) return null;
  return { ...weakest, confident: judgements.every((judgement) => judgement?.confident) };
}
