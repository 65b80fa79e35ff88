/** A plan as one reader sees it: for their version, in the order of their risks, with their ticks. */
import { idsOf } from "../model/rubric";
import type { Feature, Scenario } from "../model/schema";
import { listWords } from "../model/wording";
import { versionView, type VersionView } from "./at-version";
import { matters, profileOf, type Need, type Profile } from "./needs";
import type { Plan, PlanControl } from "./plan";
import { planAt } from "./plan-at-version";
import { byStep, STEPS, type PlanItem, type Step } from "./plan-item";
import { Query } from "./query";
import { repeats, settingsOnce } from "./settings-once";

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
    const partly = item.grade === "default-partial" && item.step !== "upgrade";
    if (item.step === "keep") return 9;
    if (item.severity === "high") return need || (item.feature && profile.needs.length) ? 0 : 2;
    // What holds on the main path already can wait for what does not.
    if (need && partly) return 4;
    if (need) return !item.severity && need.place < LEADING_NEEDS ? 1 : 3;
    if (item.step === "find-out") return 8;
    return item.key && !partly ? 5 : item.severity ? 6 : 7;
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

export interface PlanView extends Profile, Pick<VersionView, "version" | "answer"> {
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

/** The items of the plan for any version, so that a tick outlives a change of version. */
export function tickable({ items, ifNeeded, dormant }: Plan): string[] {
  return idsOf([...items, ...ifNeeded, ...dormant]);
}

export function planView(
  search: string,
  assessed: Plan,
  features: readonly Feature[],
  scenarios: readonly Scenario[],
): PlanView {
  const query = new Query(search);
  const { version, answer, notices } = versionView(search, assessed.versions);
  const plan = answer ? planAt(assessed, answer) : assessed;
  const profile = profileOf(query, { controls: plan.controls, scenarios, features });
  const done = query.list("done", tickable(assessed), "plan item") ?? [];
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
  const controls = items.filter(({ severity, step }) => !severity && step !== "keep");
  // Finding out does not make a control hold, so those items never join the closed part.
  const closable = controls.filter(({ step }) => step !== "find-out");
  const closed = closable.filter(({ id }) => done.includes(id)).length;
  const open = closable.filter(({ id, unseen }) => !done.includes(id) && !unseen).length;
  const progress = {
    holding: plan.holding.filter((control) => matters(control, profile)).length,
    closed,
    open,
    unknown: controls.length - closed - open,
    risks: items.filter(({ id, severity }) => severity && !done.includes(id)).length,
  };
  return {
    ...profile,
    version,
    answer,
    done,
    items,
    sections: sections.filter((section) => section.items.length),
    settled: plan.controls.filter(
      ({ id, standing }) => idsOf(profile.needs).includes(id) && (standing === "shipped" || standing === "moot"),
    ),
    progress,
    warnings: plan.warnings,
    notices: [...notices, ...query.notices],
  };
}

/** Accounts for the must-haves that have no item, so that none seems to have been dropped. */
export function describeSettled({ settled, answer }: PlanView): string[] {
  const hold = answer ? `held at ${answer.version}, or on both sides of it` : "hold as shipped";
  return (["shipped", "moot"] as const).flatMap((kind) => {
    const names = settled
      .filter(({ standing }) => standing === kind)
      .map(({ name, flags }) => name + (flags.length ? ` (${flags.join(", ")})` : ""));
    return names.length ? `Must-haves that ${kind === "shipped" ? hold : "do not arise"}: ${listWords(names)}.` : [];
  });
}
