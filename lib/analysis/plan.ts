/** The hardening plan for one framework, at its assessed version. */
import { findFinding, noteOn, riskTitle, worstFirst } from "../model/assessment";
import { background, fact, type Fact } from "../model/fact";
import { conflictFacts, findingFacts, riskFacts } from "../model/facts";
import type { History } from "../model/history";
import { observedLine } from "../model/observation";
import type { Grade } from "../model/rating";
import { controlsOf, idsOf, type OutlineControl } from "../model/rubric";
import type { Assessment, Finding, RiskyDefault, Rubric } from "../model/schema";
import { sentence } from "../model/wording";
import { versionsOf, type Versions } from "./at-version";
import { minimumLine, withAvailability } from "./availability";
import { conflictsIn } from "./conflicts";
import { PROSE_ONLY, verdictFlags, verdictOn, type Standing } from "./needs";
import { byStep, findOutTest, type PlanItem, type Step } from "./plan-item";
import { ratingIndex, summariesOf, type Summary } from "./rating-index";
import { riskPackage } from "./settings-once";

/** A control, and how the framework stands to a reader who must have it. */
export interface PlanControl extends OutlineControl {
  standing: Standing;
  flags: string[];
}

export interface Plan {
  items: PlanItem[];
  /** Safeguards of features that the framework lacks. They join the plan where they are must-haves. */
  ifNeeded: PlanItem[];
  /** Controls that ask nothing at the assessed version, as they would stand in the plan of one where they fail. */
  dormant: PlanItem[];
  controls: PlanControl[];
  /** The controls that hold in full already. */
  holding: Pick<PlanItem, "control" | "feature">[];
  warnings: string[];
  versions: Versions;
}

export function stepFor(grade: Grade, finding: Finding | undefined): Step | null {
  switch (grade) {
    case "default":
    case "not-applicable":
      return null;
    case "default-partial":
      return finding?.enable ? "switch-on" : "build";
    case "opt-in":
    case "opt-in-partial":
      return "switch-on";
    case "absent":
      return "build";
    case "not-assessed":
      return "find-out";
  }
}

export function buildPlan(assessment: Assessment, rubric: Rubric, history?: History): Plan {
  const index = ratingIndex([assessment], rubric);
  const [summary] = summariesOf(index) as [Summary];
  const controls = controlsOf(rubric.dimensions);
  const judged = controls.map((control) => ({
    control,
    finding: findFinding(assessment, control.id),
    verdict: verdictOn(summary, control, index.outline),
  }));
  const conflicts = conflictsIn(assessment, controls);
  const conflictsOf = (id: string): Fact[] =>
    conflicts.flatMap(({ sides, why }) => {
      const own = sides.find((side) => !side.risk && side.id === id);
      const others = own ? sides.filter((side) => side !== own) : [];
      return others.flatMap((other) => conflictFacts([{ control: other.id, why }], [other]));
    });

  const controlItem = ({ control, finding, verdict }: (typeof judged)[number], step: Step): PlanItem => {
    const { grade } = verdict.cell;
    const test = step === "find-out" ? findOutTest(control.test) : control.test;
    const own = finding ? findingFacts({ ...finding, value: null, conflicts: [] }, controls) : [];
    const basis = verdict.dimension || grade === "not-applicable" ? verdictFlags(verdict).join(", ") : "";
    return {
      id: idsOf(assessment.riskyDefaults).includes(control.id) ? `${control.id}.control` : control.id,
      step,
      title: control.name,
      control: control.id,
      key: control.key,
      grade,
      severity: null,
      feature: finding?.feature ?? control.feature,
      facts: [
        ...background("Why", control.why),
        ...background("Today", noteOn(assessment, verdict.dimension ?? control.id)),
        ...fact("Basis", basis && sentence(basis)),
        ...withAvailability(own, minimumLine(finding?.minimum, assessment)),
        ...background("Observed", observedLine(assessment.slug, finding)),
        ...fact(
          step === "build" ? "How" : "For the rest",
          step === "build" || grade === "opt-in-partial" ? control.build : null,
        ),
        ...conflictsOf(control.id),
        ...fact("Done when", test),
      ],
      test,
    };
  };
  const open: PlanItem[] = [];
  const dormant: PlanItem[] = [];
  for (const each of judged.toSorted((a, b) => Number(b.control.key) - Number(a.control.key))) {
    const step = each.verdict.standing === "build" ? "build" : stepFor(each.verdict.cell.grade, each.finding);
    const item = controlItem(each, step ?? "build");
    // Every plan's page carries these, so they go without what is said of the assessed version.
    if (!step)
      dormant.push({ ...item, facts: item.facts.filter(({ label }) => !["Today", "Observed"].includes(label)) });
    else open.push(item);
  }

  const riskItem = (risk: RiskyDefault): PlanItem => {
    const control = controls.find(({ id }) => id === risk.control);
    const test = risk.test ?? control?.test ?? "The effect described here can no longer be reproduced.";
    return {
      id: risk.id,
      step: "turn-off",
      title: riskTitle(risk),
      control: risk.control,
      key: false,
      grade: null,
      severity: risk.severity,
      feature: risk.feature,
      facts: [
        ...fact("Why", risk.effect),
        ...withAvailability(riskFacts({ ...risk, conflicts: [] }, controls), minimumLine(risk.minimum, assessment)),
        ...fact("Package", riskPackage(assessment, risk)),
        ...conflictFacts(risk.conflicts, controls),
        ...fact("How", risk.fix ? null : (control?.build ?? null)),
        ...fact("Done when", test),
      ],
      test,
    };
  };

  return {
    items: byStep([
      ...worstFirst(assessment.riskyDefaults).map(riskItem),
      ...open.filter(({ grade }) => grade !== "not-applicable"),
    ]),
    ifNeeded: open.filter(({ grade }) => grade === "not-applicable"),
    dormant,
    controls: judged.map(({ control: { id, name, key, holds, feature }, verdict }) => ({
      ...{ id, name, key, holds, feature },
      standing: verdict.standing,
      flags: verdictFlags(verdict),
    })),
    holding: judged
      .filter(({ verdict }) => verdict.standing === "shipped")
      .map(({ control, finding }) => ({ control: control.id, feature: finding?.feature ?? control.feature })),
    warnings: summary.detailed ? [] : [PROSE_ONLY],
    versions: versionsOf(assessment, rubric, history),
  };
}
