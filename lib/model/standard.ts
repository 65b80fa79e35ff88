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

/** Null where the controls reach the heart of a requirement. None is ever covered in full. */
export function shortfallOf({ controls, slight }: Requirement): "Not covered" | "Mostly not covered" | null {
  if (!controls.length) return "Not covered";
  return slight ? "Mostly not covered" : null;
}

export function describeReach(requirement: Requirement): string {
  return shortfallOf(requirement) ?? count(requirement.controls.length, "control");
}

/** What a requirement asks that its controls do not rate, or why it has none. */
export function describeRest({ controls, leaves }: Requirement): string {
  return controls.length ? `Not rated: ${leaves.charAt(0).toLowerCase()}${leaves.slice(1)}` : leaves;
}

export function requirementsFor(controls: readonly string[], standards: readonly Standard[]): Requirement[] {
  return requirementsOf(standards).filter((requirement) => requirement.controls.some((id) => controls.includes(id)));
}
