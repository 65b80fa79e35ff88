/** Rewrites a plan for another version than the assessed one. docs/method.md gives the rules in words. */
import { fact, type Fact } from "../model/fact";
import { controlLine, riskLine, YOUR_VERSION, type VersionAnswer } from "./at-version";
import { withAvailability } from "./availability";
import type { Plan } from "./plan";
import { byStep, findOutTest, itemPlace, type PlanItem, type Step } from "./plan-item";

type There = VersionAnswer["controls"][number];

function fallsShort({ outcome }: There): boolean {
  return outcome === "fails" || outcome === "partly";
}

/** Whether the assessed release does as shipped what the reader's does not, or may not. */
function upgradeMends(there: There, { order }: VersionAnswer): boolean {
  return (
    order === "older" && there.outcome !== "holds" && there.shift?.direction === "safer" && there.assessed !== "fails"
  );
}

/** For a control that asks nothing at the assessed version. Null where it asks nothing here either. */
function dormantStep(there: There, answer: VersionAnswer): Step | null {
  if (there.outcome === "holds") return null;
  if (upgradeMends(there, answer)) return "upgrade";
  return fallsShort(there) ? "build" : "find-out";
}

function openStep(item: PlanItem, there: There, answer: VersionAnswer): Step {
  if (item.step === "find-out") return item.step;
  if (there.outcome === "holds" && there.assessed && there.assessed !== "holds")
    return answer.order === "older" ? "keep" : "find-out";
  return upgradeMends(there, answer) ? "upgrade" : item.step;
}

function factsAt(item: PlanItem, step: Step, test: string, yours: Fact[], { assessed }: VersionAnswer): Fact[] {
  const labels: Record<string, string> = {
    [item.severity ? "Why" : "Today"]: `At ${assessed}`,
    ...(step === "upgrade" && item.grade !== "default-partial" && { How: "Until then" }),
    ...(step === "find-out" && { How: "If it fails" }),
  };
  return [
    ...yours,
    ...item.facts.map((own) => ({
      ...own,
      label: labels[own.label] ?? own.label,
      text: own.label === "Done when" ? test : own.text,
    })),
  ];
}

function itemAt(item: PlanItem, wanted: Step, there: There | undefined, answer: VersionAnswer): PlanItem {
  const setting = answer.settings.find(({ place }) => place === itemPlace(item));
  const step = setting?.status === "missing" && wanted !== "keep" ? "upgrade" : wanted;
  const test = step === "find-out" && item.step !== step ? findOutTest(item.test) : item.test;
  const since = (!item.severity && there?.shift?.since) || null;
  const yours = [
    ...fact(YOUR_VERSION, item.severity || !there ? riskLine(answer, item.control) : controlLine(there)),
    ...fact(wanted === "upgrade" ? "Upgrade" : "Changed", since),
  ];
  return {
    ...item,
    step,
    test,
    facts: withAvailability(factsAt(item, step, test, yours, answer), setting?.text ?? null),
    ratedAt: answer.assessed,
    unseen: !there || !fallsShort(there),
  };
}

export function planAt(plan: Plan, answer: VersionAnswer): Plan {
  const holding: Plan["holding"] = [];
  const settled = new Set<string | null>();
  const asleep = [...plan.dormant, ...plan.ifNeeded];
  const items = [...plan.items, ...asleep].flatMap((item) => {
    const there = answer.controls.find(({ id }) => id === item.control);
    if (item.severity || !there) return itemAt(item, item.step, there, answer);
    const step = asleep.includes(item) ? dormantStep(there, answer) : openStep(item, there, answer);
    if (!step || step === "keep") holding.push({ control: item.control, feature: item.feature });
    if (!step) settled.add(item.control);
    return step ? itemAt(item, step, there, answer) : [];
  });
  return {
    ...plan,
    items: byStep(items),
    ifNeeded: [],
    dormant: [],
    controls: plan.controls.map((control) => ({
      ...control,
      standing: settled.has(control.id) ? "shipped" : "unknown",
      flags: [],
    })),
    holding,
  };
}
