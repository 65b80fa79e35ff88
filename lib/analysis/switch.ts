/** What moving from one framework to another gains and loses. */
import { noteOn, worstFirst } from "../model/assessment";
import { ratedOf, strength, STRENGTH_ORDER, type Grade } from "../model/rating";
import { controlsOf, type Outline } from "../model/rubric";
import type { Assessment, RiskyDefault } from "../model/schema";
import { coverageOf } from "../model/support";
import { listWords } from "../model/wording";
import { describeTally, rankFits } from "./fit";
import { profileName, profileOf, risksThatBite, verdictOn, type Known, type Need, type Profile } from "./needs";
import { Query, slugsOf } from "./query";
import { cellOf, type Summary } from "./rating-index";

export const CHANGES = {
  gained: "Gained",
  lost: "Lost",
  unknown: "Unknown",
  "one-sided": "Applies on one side only",
  unchanged: "Unchanged",
} as const;
export type Change = keyof typeof CHANGES;

export function changeOf(from: Grade, to: Grade): Change {
  if (from === "not-assessed" || to === "not-assessed") return "unknown";
  if (from === to) return "unchanged";
  const [before, after] = [strength(from), strength(to)];
  if (before === null || after === null) return "one-sided";
  return after > before ? "gained" : "lost";
}

export function switchView(
  search: string,
  all: readonly Summary[],
  known: Known = { controls: [], scenarios: [], features: [] },
): { from?: Summary; to?: Summary; profile: Profile; notices: string[] } {
  const query = new Query(search);
  const [from, to] = ["from", "to"].map((key) => {
    const slug = query.one(key, slugsOf(all), "framework");
    return all.find((framework) => framework.slug === slug);
  });
  return { from, to, profile: profileOf(query, known), notices: query.notices };
}

export interface SwitchRow {
  id: string;
  name: string;
  mustHave: boolean;
  warning: string | null;
}

/** By control where both sides have findings; otherwise the dimension ratings are all that can be compared. */
export function switchRows(
  from: Summary,
  to: Summary,
  outline: Outline,
  needs: readonly Need[] = [],
): Record<Change, SwitchRow[]> {
  const rows: Record<Change, SwitchRow[]> = { gained: [], lost: [], unknown: [], "one-sided": [], unchanged: [] };
  for (const { id, name } of from.detailed && to.detailed ? controlsOf(outline) : outline) {
    const need = needs.find((candidate) => candidate.id === id);
    const lacks = (side: Summary): boolean =>
      cellOf(side, id).grade === "not-applicable" &&
      need !== undefined &&
      verdictOn(side, need, outline).standing === "build";
    const grade = (side: Summary): Grade => (lacks(side) ? "absent" : cellOf(side, id).grade);
    const lacking = [from, to].filter(lacks).map((side) => side.name);
    const warning = lacking.length
      ? `No such feature ships in ${listWords(lacking, "or")}, so you would build it and its safeguard`
      : partialOnBoth(from, to, id)
        ? "Partial on both sides: the paths may differ"
        : null;
    rows[changeOf(grade(from), grade(to))].push({ id, name, mustHave: need !== undefined, warning });
  }
  for (const list of Object.values(rows))
    list.sort((a, b) => Number(b.mustHave) - Number(a.mustHave) || Number(!a.warning) - Number(!b.warning));
  return rows;
}

/** The same rating can hide a real difference, where each side covers other paths. */
export function partialOnBoth(from: Summary, to: Summary, id: string): boolean {
  return [from, to].every((side) => ratedOf(cellOf(side, id).grade).partial);
}

export const RISK_CHANGES = {
  met: "Risky defaults newly met",
  worse: "Risky defaults that get worse",
  left: "Risky defaults left behind",
  kept: "Risky defaults on both sides",
  unknown: "Risky defaults not established on the other side",
} as const;
export type RiskChange = keyof typeof RISK_CHANGES;

export interface SidedRisk {
  framework: Assessment;
  risk: RiskyDefault;
  /** The other side: its own record of this risky default, or else what it says of the control. */
  other: { framework: Assessment; risk: RiskyDefault | null; note: string };
  warning: string | null;
}

/**
 * Matched by id. That the destination records no such risky default is not enough to leave it behind: its safeguard
 * must hold in full as shipped, or have nothing to guard.
 */
export function switchRisks(
  from: Assessment,
  to: Assessment,
  summaries: { from: Summary; to: Summary },
  profile?: Profile,
): Record<RiskChange, SidedRisk[]> {
  const risks: Record<RiskChange, SidedRisk[]> = { met: [], worse: [], left: [], kept: [], unknown: [] };
  const biting = ({ riskyDefaults }: Assessment): RiskyDefault[] =>
    profile ? risksThatBite(riskyDefaults, profile) : worstFirst(riskyDefaults);
  const sides = [
    { framework: to, other: from, known: summaries.from, change: "met" },
    { framework: from, other: to, known: summaries.to, change: "left" },
  ] as const;
  for (const { framework, other, known, change } of sides) {
    for (const risk of biting(framework)) {
      const twin = other.riskyDefaults.find(({ id }) => id === risk.id) ?? null;
      const place = risk.control ?? risk.dimension;
      const add = (list: RiskChange, warning: string | null): void =>
        void risks[list].push({
          framework,
          risk,
          other: { framework: other, risk: twin, note: noteOn(other, place) },
          warning,
        });
      const grade = known.detailed ? cellOf(known, place).grade : "not-assessed";
      if (twin && biting(other).includes(twin)) {
        if (change === "met") add(risk.severity === "high" && twin.severity !== "high" ? "worse" : "kept", null);
      } else if (twin) add(change, `${other.name} has it too, but only with a feature that you do not use.`);
      else if (grade === "not-assessed") add("unknown", `Its safeguard is not assessed in ${other.name}.`);
      else if (change === "left" && grade !== "default" && grade !== "not-applicable")
        add(
          "unknown",
          `${other.name} records no such risky default, but its safeguard does not hold in full as shipped, so the risk may remain.`,
        );
      else
        add(
          change,
          coverageOf(other).checked ? null : `${other.name} was not checked in the source, so it may have this too.`,
        );
    }
  }
  return risks;
}

export const SWITCH_RULE = `${STRENGTH_ORDER} What is not assessed on either side is unknown, never a gain or a loss.`;

export const BY_DIMENSION = "One side rates no single control, so this compares the dimension ratings.";

/** What the move means for this reader, in the counts that Choose gives. */
export function describeMove(sides: readonly [Summary, Summary], profile: Profile, outline: Outline): string[] {
  const tallies = sides.flatMap((side) =>
    rankFits([side], profile.needs, outline).map((fit) => `${side.name}: ${describeTally(fit)}.`),
  );
  return [
    ...(profile.needs.length
      ? [`${profile.scenario ? "Must-haves of " : ""}${profileName(profile)}. ${tallies.join(" ")}`]
      : []),
    ...(profile.scenario || profile.needs.length || profile.keys.use
      ? ["Risky defaults of features that you do not use are left out."]
      : []),
  ];
}
