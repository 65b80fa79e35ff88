/** One thing to do in a hardening plan. */
import type { Fact } from "../model/fact";
import { gradeLabel, type Grade } from "../model/rating";
import { riskAnchor } from "../model/routes";
import type { Severity } from "../model/schema";

export const STEPS = {
  upgrade: "Upgrade",
  "turn-off": "Turn off",
  "switch-on": "Switch on",
  build: "Build yourself",
  "find-out": "Find out",
  keep: "Keep when you upgrade",
} as const;
export type Step = keyof typeof STEPS;

/** The others arise only at another version. */
export const ASSESSED_STEPS: readonly Step[] = ["turn-off", "switch-on", "build", "find-out"];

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
  /** Set in the plan for another version: the one that `grade` and `severity` are of. */
  ratedAt?: string;
  /** Set where no run shows that the control falls short at the reader's version. */
  unseen?: boolean;
}

export function byStep<T extends PlanItem>(items: readonly T[]): T[] {
  return Object.keys(STEPS).flatMap((step) => items.filter((item) => item.step === step));
}

export function itemStatus({ severity, grade, ratedAt }: PlanItem): string {
  const status = severity ? `Risky default (${severity})` : gradeLabel(grade ?? "not-assessed");
  return ratedAt ? `${status} at ${ratedAt}` : status;
}

/** Its anchor on the framework's page. */
export function itemPlace({ id, severity, control }: PlanItem): string {
  return severity ? riskAnchor(id) : (control ?? id);
}

export function findOutTest(test: string): string {
  return `You have tried this and know the answer: ${test}`;
}
