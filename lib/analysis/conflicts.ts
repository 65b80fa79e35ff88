/** Settings that work against each other. A conflict is recorded on one side, and matters on both. */
import { findingsOf, riskTitle } from "../model/assessment";
import type { Named } from "../model/facts";
import { idsOf } from "../model/rubric";
import type { Assessment } from "../model/schema";
import { risksThatBite, type Profile } from "./needs";

/** A control's setting, or a risky default's fix. */
export interface Side extends Named {
  risk: boolean;
}

export interface Conflict {
  sides: [Side, Side];
  why: string;
}

export function conflictsIn(assessment: Assessment, controls: readonly Named[]): Conflict[] {
  const control = (id: string): Side => ({
    id,
    name: controls.find((candidate) => candidate.id === id)?.name ?? id,
    risk: false,
  });
  const recorded = [
    ...findingsOf(assessment).map(({ control: id, conflicts }) => ({ side: control(id), conflicts })),
    ...assessment.riskyDefaults.map((risk) => ({
      side: { id: risk.id, name: riskTitle(risk), risk: true },
      conflicts: risk.conflicts,
    })),
  ];
  const all = recorded.flatMap(({ side, conflicts }) =>
    conflicts.map(({ control: other, why }): Conflict => ({ sides: [side, control(other)], why })),
  );
  const key = ({ sides, why }: Conflict): string => [...sides.map(({ name }) => name).sort(), why].join("\n");
  return [...new Map(all.map((conflict) => [key(conflict), conflict])).values()];
}

/** Those that touch a must-have, or a risky default that bites. `both` is set where the reader wants both sides. */
export function conflictsFor(
  assessment: Assessment,
  controls: readonly Named[],
  profile: Profile,
): (Conflict & { both: boolean })[] {
  const risks = risksThatBite(assessment.riskyDefaults, profile);
  const wanted = ({ id, risk }: Side): boolean => idsOf(risk ? risks : profile.needs).includes(id);
  return conflictsIn(assessment, controls)
    .filter(({ sides }) => sides.some(wanted))
    .map((conflict) => ({ ...conflict, both: conflict.sides.every(wanted) }))
    .sort((a, b) => Number(b.both) - Number(a.both));
}

export function describeConflict({ sides: [one, other], why }: Conflict): string {
  return `“${one.name}” with “${other.name}”${why ? `: ${why}` : ""}`;
}
