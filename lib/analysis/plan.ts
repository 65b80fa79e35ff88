/** The hardening plan for one framework. */
import { findFinding, findingsOf, noteOn, riskTitle, worstFirst } from "../model/assessment";
import { background, conflictFacts, fact, findingFacts, riskFacts, type Fact } from "../model/facts";
import { observedLine } from "../model/observation";
import { gradeLabel, type Grade } from "../model/rating";
import { controlsOf, idsOf, type OutlineControl } from "../model/rubric";
import type { Assessment, Feature, Finding, RiskyDefault, Rubric, Scenario, Severity } from "../model/schema";
import { listWords, sentence } from "../model/wording";
import { conflictsIn } from "./conflicts";
import {
  matters,
  profileOf,
  PROSE_ONLY,
  verdictFlags,
  verdictOn,
  type Need,
  type Profile,
  type Standing,
} from "./needs";
import { Query } from "./query";
import { ratingIndex, summariesOf, type Summary } from "./rating-index";
import { repeats, settingsOnce, sharesCode } from "./settings-once";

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
  /** Whether it is a key control. */
  key: boolean;
  grade: Grade | null;
  severity: Severity | null;
  feature: string | null;
  /** Why, how, any conflict, and the test: the same on the page, in the checklist, in a ticket and in the PDF. */
  facts: Fact[];
  test: string;
}

/** A control, and how the framework stands to a reader who must have it. */
export interface PlanControl extends OutlineControl {
  standing: Standing;
  flags: string[];
}

export interface Plan {
  items: PlanItem[];
  /** Safeguards of features that the framework lacks. They join the plan where they are must-haves. */
  ifNeeded: PlanItem[];
  controls: PlanControl[];
  /** The controls that hold in full already. */
  holding: Pick<PlanItem, "control" | "feature">[];
  warnings: string[];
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

/** A risky default names no package, but a finding with the same setting does. */
export function riskPackage(assessment: Assessment, { control, severity, fix }: RiskyDefault): string | null {
  const risk = { control, severity, facts: fact("Fix", fix, true) };
  const twin = findingsOf(assessment).find(
    (finding) =>
      finding.package &&
      sharesCode(risk, { control: finding.control, severity: null, facts: fact("Setting", finding.enable, true) }),
  );
  return twin?.package ?? null;
}

export function buildPlan(assessment: Assessment, rubric: Rubric): Plan {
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

  const controlItems = ({ control, finding, verdict }: (typeof judged)[number]): PlanItem[] => {
    const { grade } = verdict.cell;
    const step = verdict.standing === "build" ? "build" : stepFor(grade, finding);
    if (!step) return [];
    const test = step === "find-out" ? `You have tried this and know the answer: ${control.test}` : control.test;
    const basis = verdict.dimension || grade === "not-applicable" ? verdictFlags(verdict).join(", ") : "";
    const item: PlanItem = {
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
        ...(finding ? findingFacts({ ...finding, value: null, conflicts: [] }, controls) : []),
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
    return [item];
  };
  const open = judged.flatMap(controlItems).sort((a, b) => Number(b.key) - Number(a.key));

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
        ...riskFacts({ ...risk, conflicts: [] }, controls),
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
    controls: judged.map(({ control: { id, name, key, holds, feature }, verdict }) => ({
      ...{ id, name, key, holds, feature },
      standing: verdict.standing,
      flags: verdictFlags(verdict),
    })),
    holding: judged
      .filter(({ verdict }) => verdict.standing === "shipped")
      .map(({ control, finding }) => ({ control: control.id, feature: finding?.feature ?? control.feature })),
    warnings: summary.detailed ? [] : [PROSE_ONLY],
  };
}

function byStep<T extends PlanItem>(items: readonly T[]): T[] {
  return Object.keys(STEPS).flatMap((step) => items.filter((item) => item.step === step));
}

export function itemStatus({ severity, grade }: PlanItem): string {
  return severity ? `Risky default (${severity})` : gradeLabel(grade ?? "not-assessed");
}

export interface PlannedItem extends PlanItem {
  /** Why the reader must have its control, if they must. */
  mustHave: string | null;
}

/** How many of each scenario's must-haves come before a high risky default that is not particular to it. */
const LEADING_NEEDS = 2;

/** The items that matter to this reader, the gravest first. docs/method.md gives the order in words. */
export function itemsByRisk(plan: Plan, profile: Pick<Profile, "needs" | "features">): PlannedItem[] {
  const needOf = ({ control }: PlanItem): Need | undefined => profile.needs.find(({ id }) => id === control);
  const tier = (item: PlanItem): number => {
    const need = needOf(item);
    if (item.severity === "high") return need || (item.feature && profile.needs.length) ? 0 : 2;
    // What holds on the main path already can wait for what does not.
    if (need && item.grade === "default-partial") return 4;
    if (need) return !item.severity && need.place < LEADING_NEEDS ? 1 : 3;
    if (item.step === "find-out") return 8;
    return item.key && item.grade !== "default-partial" ? 5 : item.severity ? 6 : 7;
  };
  const place = (item: PlanItem): number => needOf(item)?.place ?? Number.MAX_SAFE_INTEGER;
  return [...plan.items.filter((item) => matters(item, profile)), ...plan.ifNeeded.filter(needOf)]
    .sort((a, b) => tier(a) - tier(b) || place(a) - place(b) || Number(!b.severity) - Number(!a.severity))
    .map((item) => {
      const need = needOf(item);
      return { ...item, mustHave: need ? (need.reason ?? "You added it.") : null };
    });
}

const FIRST_THINGS = 5;

/** The five things to do first. Without a profile: for a reader who has named no must-have and uses every feature. */
export function firstThings(plan: Plan, profile?: Pick<Profile, "needs" | "features">): PlannedItem[] {
  const everything = { needs: [], features: plan.items.flatMap(({ feature }) => feature ?? []) };
  const first: PlannedItem[] = [];
  for (const item of itemsByRisk(plan, profile ?? everything)) {
    // One setting is one thing to do, however many items it serves.
    if (first.length < FIRST_THINGS && !repeats(first, item)) first.push(item);
  }
  return first;
}

export interface PlanView extends Profile {
  /** Ticks on items that the features hide are kept, so that they come back with the feature. */
  done: string[];
  /** In the order in which they are shown, with each setting written once. */
  items: PlannedItem[];
  /** The same items: the first things, then the rest by step. No section is empty. */
  sections: { id: Step | "first"; title: string; items: PlannedItem[] }[];
  /** Must-haves that ask nothing of the reader. */
  settled: PlanControl[];
  progress: { holding: number; closed: number; open: number; unknown: number; risks: number };
  warnings: string[];
  notices: string[];
}

export function planView(
  search: string,
  plan: Plan,
  features: readonly Feature[],
  scenarios: readonly Scenario[],
): PlanView {
  const query = new Query(search);
  const profile = profileOf(query, { controls: plan.controls, scenarios, features });
  const done = query.list("done", idsOf([...plan.items, ...plan.ifNeeded]), "plan item") ?? [];
  const first = firstThings(plan, profile);
  const rest = itemsByRisk(plan, profile).filter(({ id }) => !idsOf(first).includes(id));
  const items = settingsOnce([...first, ...byStep(rest)]);
  const sections: PlanView["sections"] = [
    { id: "first", title: "Do first", items: items.slice(0, first.length) },
    ...(Object.keys(STEPS) as Step[]).map((id) => ({
      id,
      title: STEPS[id],
      items: items.slice(first.length).filter(({ step }) => step === id),
    })),
  ];
  const amount = (steps: Step[], ticked?: boolean): number =>
    items.filter((item) => steps.includes(item.step) && (ticked === undefined || done.includes(item.id) === ticked))
      .length;
  const progress = {
    holding: plan.holding.filter((control) => matters(control, profile)).length,
    closed: amount(["switch-on", "build"], true),
    open: amount(["switch-on", "build"], false),
    // Finding out does not make a control hold, so these never join the closed part.
    unknown: amount(["find-out"]),
    risks: amount(["turn-off"], false),
  };
  return {
    ...profile,
    done,
    items,
    sections: sections.filter((section) => section.items.length),
    settled: plan.controls.filter(
      ({ id, standing }) => idsOf(profile.needs).includes(id) && (standing === "shipped" || standing === "moot"),
    ),
    progress,
    warnings: plan.warnings,
    notices: query.notices,
  };
}

/** Accounts for the must-haves that have no item, so that none seems to have been dropped. */
export function describeSettled({ settled }: PlanView): string[] {
  return (["shipped", "moot"] as const).flatMap((kind) => {
    const names = settled
      .filter(({ standing }) => standing === kind)
      .map(({ name, flags }) => name + (flags.length ? ` (${flags.join(", ")})` : ""));
    return names.length
      ? `Must-haves that ${kind === "shipped" ? "hold as shipped" : "do not arise"}: ${listWords(names)}.`
      : [];
  });
}
