/** A decision record: why one framework, on which conditions, and with which risks left. */
import { currentUntil, findFinding, riskTitle } from "../model/assessment";
import { fact, type Fact } from "../model/fact";
import { wasObserved } from "../model/observation";
import { gradeLabel, type Grade } from "../model/rating";
import type { Outcome } from "../model/record";
import { controlsOf, type Outline } from "../model/rubric";
import type { Assessment, Finding, RiskyDefault, Severity } from "../model/schema";
import { byWhom, supportOf, type Support } from "../model/support";
import { count, formatDate, listWords, sentence } from "../model/wording";
import { conflictsFor, describeConflict } from "./conflicts";
import { describeTally, rankLabel, type Fit, type FitView, type Judged } from "./fit";
import { profileName, PROSE_ONLY, risksThatBite, type Standing } from "./needs";
import { repeats, riskPackage, settingOf, settingsOnce } from "./settings-once";

export type Known = "observed" | "checked" | "cited" | "uncited" | "suggested" | "stated" | "unknown";

export interface Claim {
  /** A rating or a severity, in words. */
  status: string;
  grade: Grade | null;
  severity: Severity | null;
  known: Known;
}

export interface Entry extends Claim {
  title: string;
  text: string;
}

export interface Difference {
  title: string;
  sides: [Claim, Claim];
  /** Above zero where it speaks for the choice, and zero where it does not move the ranking. */
  lead: number;
}

export interface Decision {
  title: string;
  summary: string;
  /** The choice, then the best of the others. */
  sides: { role: string; name: string; edition: string; tally: string; highRisks: string }[];
  differences: Difference[];
  conditions: Entry[];
  conflicts: string[];
  remaining: Entry[];
  /** Medium risky defaults that undo no must-have, and so are no condition. */
  lesser: Entry[];
  settled: Entry[];
  basis: string;
  /** The framework that ranks higher, against which the signer owes a reason. */
  passedOver: string | null;
  /** Whether the ranking puts the choice above the other, so that their differences decided it. */
  ahead: boolean;
}

export interface Candidate {
  fit: Fit;
  assessment: Assessment;
}

const KNOWN_BY: Record<Support, Known> = { checked: "checked", cited: "cited", none: "uncited" };

function held(outcome: Outcome | undefined): boolean {
  return outcome === "holds" || outcome === "partly";
}

/** A run vouches for a switch only if the switch was seen to work. */
function knownOf({ cell, dimension }: Judged, finding: Finding | undefined): Known {
  if (cell.grade === "not-assessed") return "unknown";
  if (dimension) return cell.suggested ? "suggested" : "stated";
  const observed = finding?.observed;
  const seen =
    finding?.rating === "opt-in" ? held(observed?.hardened) : wasObserved(observed) && observed?.plain !== "not-tried";
  return seen ? "observed" : KNOWN_BY[cell.support];
}

function claimOn(need: Judged, assessment: Assessment): Claim {
  const { grade } = need.cell;
  return {
    status: grade === "not-applicable" && need.standing === "build" ? "No such feature" : gradeLabel(grade),
    grade,
    severity: null,
    known: knownOf(need, findFinding(assessment, need.id)),
  };
}

function riskEntry(risk: RiskyDefault, text: string): Entry {
  const status = `${risk.severity === "high" ? "High" : "Medium"} risky default`;
  const known = KNOWN_BY[supportOf(risk.evidence)];
  return { title: riskTitle(risk), status, grade: null, severity: risk.severity, known, text };
}

const MERIT: Record<Standing, number> = { shipped: 2, switch: 2, moot: 2, partly: 1, build: 0, unknown: 0 };

function differencesOf(choice: Candidate, other: Candidate): Difference[] {
  return gravestFirst(choice.fit.judged)
    .flatMap((own): Difference[] => {
      const theirs = other.fit.judged.find(({ id }) => id === own.id);
      if (!theirs || theirs.standing === own.standing) return [];
      const sides: Difference["sides"] = [claimOn(own, choice.assessment), claimOn(theirs, other.assessment)];
      return [{ title: own.name, sides, lead: MERIT[own.standing] - MERIT[theirs.standing] }];
    })
    .sort((a, b) => Math.abs(b.lead) - Math.abs(a.lead));
}

function gravestFirst(needs: readonly Judged[]): Judged[] {
  return needs.toSorted((a, b) => a.place - b.place);
}

interface Condition extends Entry {
  control: string | null;
  /** The package that holds the setting. */
  home: string | null;
  when: string | null;
  facts: Fact[];
}

/** The fix of each of these risky defaults, and the setting of each must-have that has one and is not on already. */
function conditionsOf({ fit, assessment }: Candidate, risks: readonly RiskyDefault[]): Entry[] {
  const condition = (
    entry: Entry,
    control: string | null,
    home: string | null,
    when: string | null = null,
  ): Condition => ({
    ...entry,
    ...{ control, home, when },
    facts: fact("Setting", entry.text, true),
  });
  const fixes = risks.flatMap((risk) =>
    risk.fix ? [condition(riskEntry(risk, risk.fix), risk.control, riskPackage(assessment, risk), risk.when)] : [],
  );
  const switches = gravestFirst(fit.judged).flatMap((need) => {
    const finding = findFinding(assessment, need.id);
    if (need.standing !== "switch" && !(need.standing === "partly" && finding?.enable)) return [];
    const claim = claimOn(need, assessment);
    // That a default held in part says nothing of the setting that covers the rest.
    const untried =
      claim.grade === "default-partial" &&
      !(finding?.observed?.plain === "partly" && finding.observed.hardened === "holds");
    const known = untried && claim.known === "observed" ? KNOWN_BY[need.cell.support] : claim.known;
    const text = finding?.enable ?? "The assessment names no setting. Find it, and test it.";
    return [condition({ ...claim, known, title: need.name, text }, need.id, finding?.package ?? null)];
  });
  const high = fixes.filter(({ severity }) => severity === "high");
  const place = ({ control }: { control: string | null }): number =>
    fit.judged.find(({ id }) => id === control)?.place ?? 0;
  const all = [
    ...high,
    ...[...switches, ...fixes.filter((fix) => !high.includes(fix))].sort((a, b) => place(a) - place(b)),
  ];
  // What only repeats an earlier condition's setting is worth a line least of all.
  const fresh = all.filter((one, index) => !repeats(all.slice(0, index), one));
  return settingsOnce([...fresh, ...all.filter((one) => !fresh.includes(one))]).map((one) => {
    const { title, status, grade, severity, known, home, when } = one;
    const setting = settingOf(one) ?? "";
    const text = [
      setting.endsWith(".") ? setting : `${setting}.`,
      home && `In \`${home}\`.`,
      when && severity === "high" && !/^always\.?$/i.test(when) && `Applies when: ${when.replace(/\.$/, "")}.`,
    ];
    return { title, status, grade, severity, known, text: text.filter(Boolean).join(" ") };
  });
}

function remainingOf({ fit, assessment }: Candidate, risks: readonly RiskyDefault[]): Entry[] {
  const unfixed = risks.filter(({ fix }) => !fix).map((risk) => riskEntry(risk, `${risk.effect} No fix is recorded.`));
  const left = [...gravestFirst([...fit.needs.build, ...fit.needs.unknown]), ...gravestFirst(fit.needs.partly)];
  return [
    ...unfixed,
    ...left.map((need) => {
      const note = need.standing === "partly" && findFinding(assessment, need.id)?.note;
      const duty =
        need.standing === "unknown"
          ? "Yours to find out."
          : need.cell.grade === "not-applicable"
            ? "No such feature: yours to build."
            : "Yours to build.";
      const text = note || `${need.standing === "partly" ? "Holds only in part." : duty} ${need.reason ?? need.holds}`;
      return { ...claimOn(need, assessment), title: need.name, text };
    }),
  ];
}

function summaryOf({ fit }: Candidate, other: Fit | undefined, fits: readonly Fit[], view: FitView): string {
  const kind = `${view.language ? `${view.language} ` : ""}framework`;
  const needs = count(view.needs.length, "must-have");
  if (!other) return `It is the only ${kind} considered, so nothing was ranked against its ${needs}.`;
  const { name } = other.framework;
  const place = `On ${needs} it ranks ${rankLabel(fit)} of ${count(fits.length, kind)}.`;
  const level = fits.filter((one) => one.rank === other.rank && one !== other && one !== fit).length;
  const peers = level ? `, level with ${count(level, "other")}` : "";
  if (other.rank < fit.rank) return `${place} ${name} ranks higher${peers}.`;
  if (other.rank === fit.rank)
    return `${place} The ranking does not separate it from ${name}${level ? ` and ${count(level, "other")}` : ""}.`;
  const edge =
    other.left > fit.left
      ? `leaves ${other.left - fit.left} more open`
      : "leaves as many open, but holds fewer of them in part";
  return `${place} The runner-up, ${name}${peers}, ${edge}.`;
}

/** Says what each word means, and only the words that the record uses. */
function basisOf(candidates: readonly Candidate[], claims: readonly Claim[]): string {
  const readers = new Set(candidates.map(({ assessment }) => byWhom(assessment)));
  const byModel = candidates.filter(({ assessment }) => byWhom(assessment)).map(({ assessment }) => assessment.name);
  const meanings: Record<Known, string> = {
    observed: "seen in a run of that version",
    checked: `read in the source${readers.size > 1 ? ` (for ${listWords(byModel)}, by a model)` : [...readers].join("")}`,
    cited: "taken from another review",
    uncited: "no evidence is recorded",
    suggested: "drawn from the dimension’s prose by a program, and not reviewed",
    stated: "the assessor’s rating of the whole dimension",
    unknown: "nobody has established it",
  };
  const used = (Object.keys(meanings) as Known[]).filter((word) => claims.some(({ known }) => known === word));
  const dates = candidates.map(({ assessment }) => assessment.assessed).sort();
  const [oldest] = dates.includes(null) ? [] : dates;
  return [
    ...used.map((word) => `**${sentence(word).slice(0, -1)}:** ${meanings[word]}.`),
    ...candidates
      .filter(({ fit }) => !fit.framework.detailed)
      .map(({ assessment }) => `${assessment.name}: ${PROSE_ONLY}`),
    "Ratings describe a framework at one version, not your deployment: test each condition.",
    oldest
      ? `${dates.at(-1) === oldest ? "Assessed on" : "The older assessment is of"} ${formatDate(oldest)}; review this record by ${formatDate(currentUntil(oldest))}, or on an upgrade.`
      : "An assessment is undated, so it may be out of date.",
  ].join(" ");
}

export function decisionOn(
  choice: Candidate,
  other: Candidate | undefined,
  fits: readonly Fit[],
  view: FitView,
  outline: Outline,
): Decision {
  const { fit, assessment } = choice;
  const candidates = other ? [choice, other] : [choice];
  const biting = risksThatBite(assessment.riskyDefaults, view);
  const grave = biting.filter(
    ({ severity, control }) => severity === "high" || view.needs.some(({ id }) => id === control),
  );
  const differences = other ? differencesOf(choice, other) : [];
  const lists = {
    conditions: conditionsOf(choice, grave),
    remaining: remainingOf(choice, grave),
    lesser: biting.filter((risk) => !grave.includes(risk)).map((risk) => riskEntry(risk, risk.effect)),
    settled: [...fit.needs.shipped, ...fit.needs.moot].map((need) => ({
      ...claimOn(need, assessment),
      title: need.name,
      text: need.holds,
    })),
  };
  const passedOver = other && other.fit.rank < fit.rank ? other.assessment.name : null;
  return {
    title: `${assessment.name} for ${view.scenarios.length ? profileName(view) : "your must-haves"}`,
    summary: summaryOf(choice, other?.fit, fits, view),
    sides: candidates.map((candidate) => {
      const high = risksThatBite(candidate.assessment.riskyDefaults, view).filter(
        ({ severity }) => severity === "high",
      );
      return {
        role: candidate === choice ? "Choice" : passedOver ? "Ranked first" : "Runner-up",
        name: candidate.assessment.name,
        edition: candidate.fit.framework.edition.join(", "),
        tally: describeTally(candidate.fit),
        highRisks: high.map(riskTitle).join("; ") || "None recorded",
      };
    }),
    differences,
    ...lists,
    conflicts: conflictsFor(assessment, controlsOf(outline), view)
      .filter(({ both }) => both)
      .map((conflict) => sentence(describeConflict(conflict))),
    basis: basisOf(candidates, [...Object.values(lists).flat(), ...differences.flatMap(({ sides }) => sides)]),
    passedOver,
    ahead: other !== undefined && fit.rank < other.fit.rank,
  };
}
