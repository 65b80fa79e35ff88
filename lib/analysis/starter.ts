/** What a framework's hardened program was seen to hold, and what it leaves to the reader. */
import { findFinding, findingGrade } from "../model/assessment";
import { fact, type Fact } from "../model/fact";
import type { Grade } from "../model/rating";
import { controlsOf } from "../model/rubric";
import type { Assessment, Control, Finding, Rubric } from "../model/schema";
import { count, listWords } from "../model/wording";
import { stepFor } from "./plan";

export const STARTER_GROUPS = {
  held: "Seen to hold",
  partly: "Seen to hold in part",
  variant: "Seen to hold only in a variant",
  untried: "Switches that were not tried",
  build: "Still left to build",
  unknown: "Unknown",
} as const;
export type StarterGroup = keyof typeof STARTER_GROUPS;

export interface StarterRow {
  control: Control;
  finding: Finding | undefined;
  grade: Grade;
}

export interface StarterResult {
  /** A control that holds on the paths that were tried, and has others to cover, is in two of these. */
  groups: Record<StarterGroup, StarterRow[]>;
  tried: number;
  /** How many of those that were tried held in the plain program. */
  asShipped: number;
}

export function starterResult(assessment: Assessment, rubric: Rubric): StarterResult {
  const rows = controlsOf(rubric.dimensions).map((control) => {
    const finding = findFinding(assessment, control.id);
    const grade = findingGrade(finding);
    const hardened = finding?.observed?.hardened ?? "not-tried";
    return { control, finding, grade, hardened, step: stepFor(grade, finding), variant: finding?.observed?.variant };
  });
  const tried = rows.filter(({ hardened }) => hardened !== "not-tried");
  const groups = {
    held: rows.filter(({ hardened, variant }) => hardened === "holds" && !variant),
    partly: rows.filter(({ hardened, variant }) => hardened === "partly" && !variant),
    variant: rows.filter(({ hardened, variant }) => variant && (hardened === "holds" || hardened === "partly")),
    // Where the plain program holds already, the run shows nothing about the switch.
    untried: rows.filter(
      ({ step, hardened, finding }) =>
        step === "switch-on" && (hardened === "not-tried" || finding?.observed?.plain === "holds"),
    ),
    build: rows.filter(
      ({ step, grade, hardened }) =>
        step === "build" || grade === "opt-in-partial" || hardened === "partly" || hardened === "fails",
    ),
    unknown: rows.filter(({ step, hardened }) => step === "find-out" && hardened === "not-tried"),
  };
  return {
    groups,
    tried: tried.length,
    asShipped: tried.filter(({ finding }) => finding?.observed?.plain === "holds").length,
  };
}

function untriedReason(finding: Finding | undefined): string {
  if (finding?.observed?.plain === "holds") return "The probe does not try the side path that this switch covers.";
  // A finding may say why better than the probe can, which sees only that a feature is missing.
  const stated = /Not tried in the lab: .+/.exec(finding?.note ?? "")?.[0];
  return stated ?? finding?.observed?.hardenedSaw ?? "The lab has no probe for it.";
}

/** What is said of a control under one of the headings. */
export function describeRow(group: StarterGroup, { control, finding }: StarterRow): { text: string; facts: Fact[] } {
  const { hardened, hardenedSaw = null, variant } = finding?.observed ?? {};
  switch (group) {
    case "held":
    case "partly":
    case "variant":
      return { text: hardenedSaw ?? "", facts: fact("Variant", variant ? `\`${variant}\`` : null) };
    case "untried":
      return {
        text: untriedReason(finding),
        facts: fact("Setting", finding?.enable ?? null, true),
      };
    case "build":
      return {
        text: finding?.note ?? "",
        facts: [...fact("Seen", hardened === "fails" ? hardenedSaw : null), ...fact("How", control.build)],
      };
    case "unknown":
      return { text: finding?.note ?? "", facts: fact("To find out", control.test) };
  }
}

/** The answer, in a few sentences. */
export function describeStarter({ groups, tried, asShipped }: StarterResult): string {
  const { held, partly, variant, untried, build, unknown } = groups;
  const some = (rows: readonly StarterRow[], one: string, many = one): string[] =>
    rows.length ? [`${rows.length} ${rows.length === 1 ? one : many}`] : [];
  const seen = [
    `${held.length} held in this program`,
    ...some(partly, "in part"),
    ...some(variant, "only in a variant"),
  ];
  const left = [
    ...some(build, "control to build or complete", "controls to build or complete"),
    ...some(untried, "recommended switch to try", "recommended switches to try"),
    ...some(unknown, "control that nobody has assessed", "controls that nobody has assessed"),
  ];
  const result = `Of the ${count(tried, "control")} that the lab tried, ${listWords(seen)}, against ${asShipped} as shipped.`;
  return left.length ? `${result} Across the whole rubric, you are left with ${listWords(left)}.` : result;
}
