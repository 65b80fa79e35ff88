/** What a framework's hardened program was seen to hold, and what it leaves to the reader. */
import { findFinding, findingGrade } from "../model/assessment";
import { fact, type Fact } from "../model/facts";
import type { Grade } from "../model/rating";
import { controlsOf } from "../model/rubric";
import type { Assessment, Control, Finding, Rubric } from "../model/schema";
import { count, listWords, sentence } from "../model/wording";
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
    untried: rows.filter(({ step, hardened }) => step === "switch-on" && hardened === "not-tried"),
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

/** A finding may say why better than the probe can, which sees only that a feature is missing. */
function untriedReason(finding: Finding | undefined): string | null {
  const reason = /Not tried in the lab: (.+)/.exec(finding?.note ?? "")?.[1];
  return reason ? sentence(reason) : null;
}

export function rowFacts(group: StarterGroup, { control, finding }: StarterRow): Fact[] {
  const { hardenedSaw = null, variant = null } = finding?.observed ?? {};
  switch (group) {
    case "held":
    case "partly":
    case "variant":
      return [...fact("Seen", hardenedSaw), ...fact("Variant", variant && `\`${variant}\``)];
    case "untried":
      return [
        ...fact("Setting", finding?.enable ?? null, true),
        ...fact("Why not", untriedReason(finding) ?? hardenedSaw ?? "The lab has no probe for it."),
      ];
    case "build":
      return [...fact("Today", finding?.note ?? null), ...fact("How", control.build)];
    case "unknown":
      return fact("To find out", control.test);
  }
}

/** The answer, in a few sentences. */
export function describeStarter({ groups, tried, asShipped }: StarterResult): string {
  const { held, partly, variant, untried, build, unknown } = groups;
  const more = [
    ...(partly.length ? [`${partly.length} more held in part`] : []),
    ...(variant.length ? [`${variant.length} held only in a variant`] : []),
  ];
  return [
    `This program held ${held.length} of the ${count(tried, "control")} that the lab tried, against ${asShipped} seen to hold as shipped.`,
    more.length > 0 && `${listWords(more)}.`,
    `${count(build.length, "control")} ${build.length === 1 ? "is" : "are"} still left to build, in whole or in part.`,
    untried.length > 0 &&
      `${untried.length} recommended ${untried.length === 1 ? "switch was" : "switches were"} not tried.`,
    unknown.length > 0 && `${unknown.length} ${unknown.length === 1 ? "is" : "are"} not assessed.`,
  ]
    .filter(Boolean)
    .join(" ");
}
