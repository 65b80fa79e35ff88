/** Other people's lists of requirements, and which of our controls bear on each. */
import type { Requirement, Standard } from "./schema";
import { count } from "./wording";

export const MAPPING_CAVEAT =
  "The mapping is ours, is model-labelled, and claims no compliance. A rating is of one control in a framework; it does not show that your application meets a requirement.";

export const MAPPING_RULE =
  "A control is listed where it carries out a measure that the requirement calls for, or stops a failure that it describes. General advice that many requirements repeat, such as logging, is listed only where it is central.";

export function requirementsOf(standards: readonly Standard[]): Requirement[] {
  return standards.flatMap(({ requirements }) => requirements);
}

export function standardTitle({ name, version }: Standard): string {
  return `${name}, ${version}`;
}

/** None is ever covered in full: a framework cannot do all that is asked of an application. */
export const COVERAGE = {
  partial: "Covered in part",
  slight: "Mostly not covered",
  none: "Not covered",
} as const;

export function coverageOfRequirement({ controls, slight }: Requirement): keyof typeof COVERAGE {
  if (!controls.length) return "none";
  return slight ? "slight" : "partial";
}

/** The words to show where coverage is less than usual. */
export function shortfallOf(requirement: Requirement): string | null {
  const coverage = coverageOfRequirement(requirement);
  return coverage === "partial" ? null : COVERAGE[coverage];
}

export function describeReach(requirement: Requirement): string {
  return shortfallOf(requirement) ?? count(requirement.controls.length, "control");
}

/** What a requirement asks that its controls do not rate, or why it has none. */
export function describeRest({ controls, leaves }: Requirement): string {
  return controls.length ? `Left out: ${leaves.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase())}` : leaves;
}

export function requirementsFor(controls: readonly string[], standards: readonly Standard[]): Requirement[] {
  return requirementsOf(standards).filter((requirement) => requirement.controls.some((id) => controls.includes(id)));
}
