import { type Clause, isNegated, isNegatedBefore, splitClauses } from "./clauses";
import type { Control, Verdict } from "./control";
import {
  BY_DEFAULT,
  DO_IT_YOURSELF,
  HEDGE,
  OPT_IN,
  REFERS_BACK,
  UNENFORCED,
  UNESTABLISHED,
  UNLESS_SWITCHED,
} from "./markers";
import { has } from "./pattern";

/** `exposed` is a bad default: it rules out `default`, but leaves open whether a switch exists. */
export type Claim = Verdict | "exposed";

export interface Evidence {
  claim: Claim;
  weight: number;
  sentence: string;
}

type Reading = readonly [claim: Claim, weight: number];

export const HINT = 1;
export const STATED = 3;
const EXPLICIT = 4;
const OPENING_BONUS = 1.25;

function isAffirmed(text: string, pattern: RegExp | undefined): boolean {
  return !!pattern && [...text.matchAll(pattern)].some((match) => !isNegatedBefore(text, match.index));
}

function polarity(text: string, pattern: RegExp | undefined): "affirmed" | "denied" | null {
  const matches = pattern ? [...text.matchAll(pattern)] : [];
  if (matches.length === 0) return null;
  return matches.some((match) => isNegated(text, match.index, match.index + match[0].length)) ? "denied" : "affirmed";
}

function isSwitch(text: string): boolean {
  return isAffirmed(text, OPT_IN) || (has(text, UNLESS_SWITCHED) && !has(text, BY_DEFAULT));
}

function readDenial(text: string, weight: number): Reading {
  if (has(text, UNLESS_SWITCHED)) return ["opt-in", weight];
  return [has(text, BY_DEFAULT) ? "exposed" : "absent", weight];
}

function readSafeguard(text: string, sequel: readonly string[], control: Control): Reading | null {
  const stated = polarity(text, control.safeguard);
  const stance = stated ?? polarity(text, control.mention);
  if (!stance) return null;
  const weight = stated ? STATED : HINT;
  if (stance === "denied") return readDenial(text, weight);
  if (has(text, DO_IT_YOURSELF)) return ["absent", weight];
  if (has(text, UNENFORCED)) return null;
  if (isAffirmed(text, OPT_IN) || sequel.some(isSwitch)) return ["opt-in", stated ? STATED : 2 * HINT];
  if (!stated) return null;
  if (control.isTooLax?.(text)) return ["opt-in", 2 * HINT];
  return ["default", has(text, BY_DEFAULT) ? EXPLICIT : STATED];
}

function readExposure(text: string, control: Control): Reading | null {
  if (!isAffirmed(text, control.exposure)) return null;
  if (has(text, UNLESS_SWITCHED)) return ["opt-in", STATED];
  return ["exposed", isAffirmed(text, OPT_IN) ? HINT : has(text, BY_DEFAULT) ? STATED : 2 * HINT];
}

function readIdioms(text: string, idioms: Control["states"], weight: number): Reading[] {
  return (Object.entries(idioms ?? {}) as [Verdict, RegExp][])
    .filter(([, pattern]) => isAffirmed(text, pattern))
    .map(([verdict]) => [verdict, weight]);
}

/** The next two clauses, as far as they keep referring back: "A gate ships, but it is off". */
function sequelOf(clauses: readonly Clause[], index: number): string[] {
  const next = clauses.slice(index + 1, index + 3).map((clause) => clause.text);
  const end = next.findIndex((text) => !REFERS_BACK.test(text));
  return end < 0 ? next : next.slice(0, end);
}

export function gatherEvidence(paragraph: string, control: Control): Evidence[] {
  const clauses = splitClauses(paragraph);
  const hasSurface = clauses.some(({ text }) => isAffirmed(text, control.surface));
  return clauses.flatMap(({ text, sentence, opening }, index) => {
    if (has(text, UNESTABLISHED) || sentence.endsWith("?")) return [];
    const noSurface = !!control.noSurface && has(text, control.noSurface);
    const doubtful = has(text, HEDGE) || (!!control.aside && has(text, control.aside));
    const readings: (Reading | null)[] = noSurface
      ? [["not-applicable", hasSurface || has(text, BY_DEFAULT) ? HINT : EXPLICIT]]
      : [];
    if (!noSurface || hasSurface) {
      readings.push(
        readSafeguard(text, sequelOf(clauses, index), control),
        readExposure(text, control),
        ...readIdioms(text, control.states, STATED),
        ...readIdioms(text, control.hints, HINT),
      );
    }
    return readings
      .filter((reading) => reading !== null)
      .map(([claim, weight]) => ({
        claim,
        sentence,
        weight: (doubtful ? weight / 5 : weight) * (opening ? OPENING_BONUS : 1),
      }));
  });
}
