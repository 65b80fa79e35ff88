/** The labelled lines under an assessment, a finding or a risky default, the same on a page and in the PDF. */
import { currentUntil, isUnsettled } from "./assessment";
import { background, fact, type Fact } from "./fact";
import { fieldsUnder, type FieldValues, type Owner } from "./fields";
import { describeRuns, OUTCOME_WORDS, probeCommand } from "./observation";
import type { Outcome } from "./record";
import type { Assessment, Details, Finding, RiskyDefault } from "./schema";
import { describeCoverage } from "./support";
import { count, formatDate, sentence } from "./wording";

// Released from this module. Pages import it from its own, which weighs less.
export { fact };

export interface Named {
  id: string;
  name: string;
}

export function conflictFacts(conflicts: Finding["conflicts"], controls: readonly Named[]): Fact[] {
  return conflicts.flatMap(({ control, why }) => {
    const name = controls.find(({ id }) => id === control)?.name ?? control;
    return fact("Conflict", `With “${name}”${why ? `: ${why}` : "."}`);
  });
}

function fieldFacts(owner: Owner, values: Partial<FieldValues>, controls: readonly Named[]): Fact[] {
  return fieldsUnder(owner).flatMap(({ kind, property, label, setting, show = (text) => text }) => {
    if (kind === "conflict") return conflictFacts(values.conflicts ?? [], controls);
    const value = kind === "text" && values[property];
    return label && value ? fact(label, show(value), setting) : [];
  });
}

export function findingFacts(finding: Finding, controls: readonly Named[]): Fact[] {
  return fieldFacts("finding", finding, controls);
}

function seen(outcome: Outcome, value: string | null, saw: string): string {
  return `**${OUTCOME_WORDS[outcome]}**${value ? ` (${value})` : ""}. ${saw}`;
}

/** What each of the two programs was seen to do. */
export function outcomeFacts(observed: Finding["observed"]): Fact[] {
  if (!observed) return [];
  const plain = seen(observed.plain, observed.value, observed.saw);
  const hardened = seen(observed.hardened, observed.hardenedValue, observed.hardenedSaw);
  const same = plain === hardened && !observed.variant;
  return [
    ...fact("As shipped", plain),
    ...fact(
      "Hardened",
      same ? "The same." : hardened + (observed.variant ? ` This was the variant \`${observed.variant}\`.` : ""),
    ),
  ];
}

/** The same, and the command that repeats it. */
export function observedFacts(slug: string, { control, observed }: Finding): Fact[] {
  return observed ? [...outcomeFacts(observed), ...fact("Repeat", `\`${probeCommand(slug, control)}\``, true)] : [];
}

export function riskFacts(risk: RiskyDefault, controls: readonly Named[]): Fact[] {
  return fieldFacts("risk", risk, controls);
}

/** A published release needs no commit to name it. */
function describeVersion({ version, package: purl, released, commit, sourceDate }: Details): string {
  if (!version && !commit && !purl && !released) return "Unknown, as is the commit";
  const source = commit
    ? `commit \`${commit.slice(0, 12)}\`${sourceDate ? ` of ${formatDate(sourceDate)}` : ""}`
    : !(purl && version) && "commit unknown";
  const release = `${version ?? "Unknown"}${purl ? `${version ? " of" : ","} \`${purl}\`` : ""}`;
  return [release, released && `released ${formatDate(released)}`, source].filter(Boolean).join(", ");
}

/** What an assessment covers and what it rests on. What is unknown is said to be. */
export function basisFacts(assessment: Assessment): Fact[] {
  const { slug, version, earlierCommit, earlierVersion, assessed, dimensions } = assessment;
  const unsettled = dimensions.filter(isUnsettled).length;
  const suggested = dimensions.filter(({ basis }) => basis === "suggested").length - unsettled;
  const runs = describeRuns([assessment]);
  const method = [
    assessment.assessor,
    suggested > 0 && `${count(suggested, "rating")} suggested by ByDefault's mapper from the text, and not reviewed.`,
    unsettled > 0 && `${count(unsettled, "dimension")} not assessed, as the mapper found no plain rating in the text.`,
  ];
  return [
    ...background("Version", describeVersion(assessment)),
    ...fact(
      "Assessed",
      assessed
        ? `${formatDate(assessed)}; out of date after ${formatDate(currentUntil(assessed))}`
        : "Date unknown, so it may be out of date",
    ),
    ...background("Scope", assessment.configuration),
    ...background("Method", method.filter(Boolean).join(" ") || "Not stated"),
    ...fact("Observed", runs && `${runs} of ${version}. Repeat with \`${probeCommand(slug)}\``, true),
    ...fact("Evidence", describeCoverage(assessment)),
    ...fact(
      "Source read",
      earlierCommit &&
        `${earlierVersion ? `${sentence(earlierVersion).slice(0, -1)}, commit` : "Commit"} \`${earlierCommit.slice(0, 12)}\`, which is older than the assessed version`,
    ),
    ...background("Credit", assessment.credit),
  ];
}
