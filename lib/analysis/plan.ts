/** The hardening plan for one framework. */
import { findFinding, findingGrade, riskTitle, worstFirst } from "../model/assessment";
import { conflictFacts, fact, riskFacts, type Fact } from "../model/facts";
import { observedLine } from "../model/observation";
import { gradeLabel, type Grade } from "../model/rating";
import { controlsOf, idsOf } from "../model/rubric";
import type { Assessment, Control, Feature, Finding, RiskyDefault, Rubric, Scenario, Severity } from "../model/schema";
import { Query } from "./query";

export const STEPS = {
  "turn-off": "Turn off",
  "switch-on": "Switch on",
  build: "Build yourself",
  "find-out": "Find out",
} as const;
export type Step = keyof typeof STEPS;

export interface PlanItem {
  /** A risky default's id, or a control's. Where they are the same, the control's ends in `.control`. */
  id: string;
  step: Step;
  title: string;
  control: string | null;
  grade: Grade | null;
  severity: Severity | null;
  feature: string | null;
  /** Why, how, any conflict, and the test: the same on the page, in the checklist, in a ticket and in the PDF. */
  facts: Fact[];
  test: string;
}

export interface Plan {
  items: PlanItem[];
  /** The feature, if any, of each control that holds in full already. */
  holding: (string | null)[];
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

export function buildPlan(assessment: Assessment, rubric: Rubric): Plan {
  const controls = controlsOf(rubric.dimensions);
  const findings = controls.flatMap(({ id }) => findFinding(assessment, id) ?? []);
  // A conflict is recorded on one side, and matters on both.
  const conflictsOf = (own: Finding | undefined, id: string): Fact[] => {
    const against = findings.flatMap(({ control, conflicts }) =>
      conflicts.filter((conflict) => conflict.control === id).map(({ why }) => ({ control, why })),
    );
    const reasons = new Map([...against, ...(own?.conflicts ?? [])].map(({ control, why }) => [control, why]));
    return conflictFacts(
      [...reasons].map(([control, why]) => ({ control, why })),
      controls,
    );
  };

  const riskItem = (risk: RiskyDefault): PlanItem => {
    const control = controls.find(({ id }) => id === risk.control);
    const test = risk.test ?? control?.test ?? "The effect described here can no longer be reproduced.";
    return {
      id: risk.id,
      step: "turn-off",
      title: riskTitle(risk),
      control: risk.control,
      grade: null,
      severity: risk.severity,
      feature: risk.feature,
      facts: [
        ...fact("Why", risk.effect),
        ...riskFacts(risk, controls),
        ...fact("How", risk.fix ? null : (control?.build ?? null)),
        ...fact("Done when", test),
      ],
      test,
    };
  };

  const controlItems = (control: Control): PlanItem[] => {
    const finding = findFinding(assessment, control.id);
    const grade = findingGrade(finding);
    const step = stepFor(grade, finding);
    if (!step) return [];
    const test = step === "find-out" ? `You have tried this and know the answer: ${control.test}` : control.test;
    const item: PlanItem = {
      id: idsOf(assessment.riskyDefaults).includes(control.id) ? `${control.id}.control` : control.id,
      step,
      title: control.name,
      control: control.id,
      grade,
      severity: null,
      feature: finding?.feature ?? control.feature,
      facts: [
        ...fact("Why", control.why),
        ...fact("Today", finding?.note ?? null),
        ...fact("Setting", finding?.enable ?? null, true),
        ...fact("Observed", observedLine(assessment.slug, finding)),
        ...fact(
          step === "build" ? "How" : "For the rest",
          step === "build" || grade === "opt-in-partial" ? control.build : null,
        ),
        ...conflictsOf(finding, control.id),
        ...fact("Done when", test),
      ],
      test,
    };
    return [item];
  };

  const keyFirst = controls.toSorted((a, b) => Number(b.key) - Number(a.key)).flatMap(controlItems);
  return {
    items: [
      ...worstFirst(assessment.riskyDefaults).map(riskItem),
      ...Object.keys(STEPS).flatMap((step) => keyFirst.filter((item) => item.step === step)),
    ],
    holding: controls.flatMap(({ id, feature }) => {
      const finding = findFinding(assessment, id);
      return findingGrade(finding) === "default" ? [finding?.feature ?? feature] : [];
    }),
  };
}

export function itemStatus({ severity, grade }: PlanItem): string {
  return severity ? `Risky default (${severity})` : gradeLabel(grade ?? "not-assessed");
}

export interface PlanView {
  scenario: Scenario | null;
  features: string[];
  /** Ticks on items that the features hide are kept, so that they come back with the feature. */
  done: string[];
  items: (PlanItem & { mustHave: string | null })[];
  progress: { holding: number; closed: number; open: number; unknown: number; risks: number };
  notices: string[];
}

export function planView(
  search: string,
  plan: Plan,
  known: readonly Feature[],
  scenarios: readonly Scenario[],
): PlanView {
  const query = new Query(search);
  const id = query.one("scenario", idsOf(scenarios), "scenario");
  const scenario = scenarios.find((candidate) => candidate.id === id) ?? null;
  const features = query.list("use", idsOf(known), "feature") ?? scenario?.features ?? idsOf(known);
  const done = query.list("done", idsOf(plan.items), "plan item") ?? [];
  const applies = (feature: string | null): boolean => !feature || features.includes(feature);
  const applicable = plan.items
    .filter((item) => applies(item.feature))
    .map((item) => ({
      ...item,
      mustHave: scenario?.needs.find(({ control }) => control === item.control)?.reason ?? null,
    }));
  const urgency = (item: PlanView["items"][number]): number =>
    (item.severity === "high" ? 2 : 0) + (item.mustHave ? 1 : 0);
  const items = Object.keys(STEPS).flatMap((step) =>
    applicable.filter((item) => item.step === step).sort((a, b) => urgency(b) - urgency(a)),
  );
  const amount = (steps: Step[], ticked?: boolean): number =>
    items.filter((item) => steps.includes(item.step) && (ticked === undefined || done.includes(item.id) === ticked))
      .length;
  const progress = {
    holding: plan.holding.filter(applies).length,
    closed: amount(["switch-on", "build"], true),
    open: amount(["switch-on", "build"], false),
    // Finding out does not make a control hold, so these never join the closed part.
    unknown: amount(["find-out"]),
    risks: amount(["turn-off"], false),
  };
  return { scenario, features, done, items, progress, notices: query.notices };
}
