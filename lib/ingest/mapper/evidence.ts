import { type Clause, isNegated, isNegatedBefore } from "./clauses";
import type { Control, Verdict } from "./control";
import {
  BY_DEFAULT,
  CAPABILITY,
  DO_IT_YOURSELF,
  HEDGE,
  INEFFECTIVE,
  LOOSENS,
  NAMES_A_SETTING,
  ON_BY_DEFAULT,
  OPT_IN,
  REFERS_BACK,
  SWITCH_IN_PASSING,
  UNENFORCED,
  UNESTABLISHED,
  UNLESS_SWITCHED,
} from "./markers";
import { has, matchesOf } from "./pattern";

/** `exposed` is a bad default: it rules out `default`, but leaves open whether a switch exists. */
export type Claim = Verdict | "exposed";

export interface Evidence {
  claim: Claim;
  weight: number;
  sentence: string;
}

type Reading = readonly [claim: Claim, weight: number];

/** What the rest of a clause and the next two add to the safeguard it names: "A gate ships, but it is off". */
interface Sequel {
  switched: boolean;
  onByDefault: boolean;
  ineffective: boolean;
}

const HINT = 1;
export const OFFERED = 1.5;
const SUGGESTED = 2;
export const STATED = 3;
const EXPLICIT = 4;
const DOUBT = 0.2;
const OPENING_BONUS = 1.4;

function isAffirmed(text: string, pattern: RegExp | undefined): boolean {
  return matchesOf(text, pattern).some((match) => !isNegatedBefore(text, match.index));
}

function polarity(text: string, pattern: RegExp | undefined): "affirmed" | "denied" | null {
  const matches = matchesOf(text, pattern);
  if (matches.length === 0) return null;
  return matches.some((match) => isNegated(text, match.index, match.index + match[0].length)) ? "denied" : "affirmed";
}

function isSwitch(text: string): boolean {
  return isAffirmed(text, OPT_IN) || (has(text, UNLESS_SWITCHED) && !has(text, BY_DEFAULT));
}

function offersSetting(text: string, control: Control): boolean {
  return has(text, NAMES_A_SETTING) && has(text, control.subject) && !has(text, LOOSENS);
}

function readDenial(text: string, weight: number): Reading {
  if (has(text, UNLESS_SWITCHED)) return ["opt-in", weight];
  return [has(text, BY_DEFAULT) ? "exposed" : "absent", weight];
}

function readSafeguard(text: string, findSequel: () => Sequel, control: Control): Reading | null {
  const stated = polarity(text, control.safeguard);
  const named = polarity(text, control.name);
  const stance = stated ?? named ?? polarity(text, control.mention);
  if (!stance) return offersSetting(text, control) ? ["opt-in", OFFERED] : null;
  const weight = stated || named ? STATED : HINT;
  if (stance === "denied") return readDenial(text, weight);
  const sequel = findSequel();
  if (has(text, DO_IT_YOURSELF) || sequel.ineffective) return ["absent", weight];
  if (has(text, UNENFORCED)) return null;
  if (!stated && !named && has(text, LOOSENS)) return null;
  // A switch after "unless" turns a safeguard off, not on, except where the safeguard comes after it too.
  const [rule = ""] = text.split(" unless ");
  const comesAfter = !!stated && !polarity(rule, control.safeguard) && has(text, UNLESS_SWITCHED);
  if (isAffirmed(rule, OPT_IN) || sequel.switched || comesAfter) return ["opt-in", Math.max(weight, SUGGESTED)];
  if (!stated && !named) return null;
  if (control.isTooLax?.(text)) return ["opt-in", SUGGESTED];
  if (isAffirmed(text, BY_DEFAULT) || sequel.onByDefault) return ["default", EXPLICIT];
  return stated && !has(text, CAPABILITY) ? ["default", STATED] : ["opt-in", OFFERED];
}

function readExposure(text: string, control: Control): Reading | null {
  if (!isAffirmed(text, control.exposure)) return null;
  if (has(text, UNLESS_SWITCHED)) return ["opt-in", STATED];
  return ["exposed", isAffirmed(text, OPT_IN) ? HINT : has(text, BY_DEFAULT) ? STATED : SUGGESTED];
}

function readIdioms(text: string, idioms: Control["states"], weight: number): Reading[] {
  return (Object.entries(idioms ?? {}) as [Verdict, RegExp][])
    .filter(([, pattern]) => isAffirmed(text, pattern))
    .map(([verdict]) => [verdict, weight]);
}

function readSequel(clauses: readonly Clause[], index: number): Sequel {
  const [clause, ...next] = clauses.slice(index, index + 3);
  const end = next.findIndex(({ text }) => !REFERS_BACK.test(text));
  const referring = end < 0 ? next : next.slice(0, end);
  const sameSentence = next.filter(({ sentence }) => clause?.qualified && sentence === clause.sentence);
  return {
    switched: referring.some(({ text }) => isSwitch(text)),
    onByDefault: referring.some(({ text }) => isAffirmed(text, ON_BY_DEFAULT)),
    ineffective: [clause, ...sameSentence].some((item) => !!item && has(item.text, INEFFECTIVE)),
  };
}

function readClause(clauses: readonly Clause[], index: number, control: Control, hasSurface: boolean): Reading[] {
  const { text = "", qualified = false } = clauses[index] ?? {};
  const noSurface = !!control.noSurface && has(text, control.noSurface);
  if (noSurface && !hasSurface && !qualified && !has(text, BY_DEFAULT)) return [["not-applicable", EXPLICIT]];
  const readings: (Reading | null)[] = [
    noSurface ? ["not-applicable", hasSurface ? HINT : SUGGESTED] : null,
    readSafeguard(text, () => readSequel(clauses, index), control),
    readExposure(text, control),
    ...readIdioms(text, control.states, STATED),
    ...readIdioms(text, control.hints, HINT),
  ];
  return readings.filter((reading) => reading !== null);
}

function withoutNoise(text: string, control: Control): string {
  const plain = text.replace(SWITCH_IN_PASSING, "x");
  return control.noise ? plain.replace(control.noise, "x") : plain;
}

/** Whether a clause asks, or says that nobody checked. */
export function isNoncommittal({ text, sentence }: Clause): boolean {
  return has(text, UNESTABLISHED) || sentence.endsWith("?");
}

/** Everything that a paragraph says for or against one control. */
export function gatherEvidence(paragraph: readonly Clause[], control: Control): Evidence[] {
  const clauses = paragraph.map((clause) => ({ ...clause, text: withoutNoise(clause.text, control) }));
  const hasSurface = clauses.some(({ text }) => isAffirmed(text, control.surface));
  return clauses.flatMap((clause, index) => {
    if (isNoncommittal(clause)) return [];
    const { text, sentence, opening } = clause;
    const doubtful = has(text, HEDGE) || (!!control.aside && has(text, control.aside));
    const scale = (doubtful ? DOUBT : 1) * (opening ? OPENING_BONUS : 1);
    return readClause(clauses, index, control, hasSurface).map(([claim, weight]) => ({
      claim,
      sentence,
      weight: weight * scale,
    }));
  });
}
