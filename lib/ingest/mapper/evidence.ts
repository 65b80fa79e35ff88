import { type Clause, isNegated, isNegatedBefore } from "./clauses";
import type { Control, Verdict } from "./control";
import {
  BY_DEFAULT,
  DO_IT_YOURSELF,
  EVERY_TIME,
  INEFFECTIVE,
  LOOSENS,
  MAY_BE_OFF,
  ON_BY_DEFAULT,
  ON_OFFER,
  ONLY_AT_FIRST,
  OPT_IN,
  OUTRIGHT,
  REFERS_BACK,
  SWITCH_IN_PASSING,
  UNLESS_SWITCHED,
} from "./markers";
import { NOT_IN_FORCE } from "./mood";
import { has, matchesOf } from "./pattern";

/**
 * What a clause says of a control. Besides the ratings: `exposed` is a bad default, which leaves open whether a switch
 * exists; `offered` is something to be had, with no word on what happens without it; `mentioned` only raises a doubt.
 */
export type Claim = Verdict | "exposed" | "offered" | "mentioned";

export interface Evidence {
  claim: Claim;
  sentence: string;
  /** Whether the clause leaves no room for exceptions: "by default", "every call", "none anywhere". */
  emphatic: boolean;
}

/** How far ahead to look for "but it is off". */
const LONGEST_SEQUEL = 6;
/** The "may" of "checks whether the user may act" casts no doubt on the check. */
const SUBORDINATE = / \( [^()]{0,160}\)|(?: unless|(?<=checks?|verifies|confirms|ensures) (?:whether|that|if)) .*/g;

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

/** The clauses that go on about this one's subject: straight after it, or at the start of the next sentence. */
function sequelOf({ position }: Clause, after: readonly Clause[]): Clause[] {
  return [after, after.filter((next) => next.position === position + 1)].flatMap((run) => {
    const end = run.findIndex(({ text }) => !REFERS_BACK.test(text));
    return end < 0 ? run : run.slice(0, end);
  });
}

/** "No gate unless you set one" tells of both a bad default and a switch. */
function badDefault(text: string): Claim[] {
  return has(text, UNLESS_SWITCHED) ? ["exposed", "opt-in"] : ["exposed"];
}

function readSafeguard(clause: Clause, after: readonly Clause[], control: Control): Claim[] {
  const { text, position, qualified } = clause;
  const stated = polarity(text, control.safeguard);
  const named = stated ?? polarity(text, control.name);
  if (!stated && has(text, LOOSENS)) return [];
  if (named === "denied") return has(text, UNLESS_SWITCHED) || has(text, BY_DEFAULT) ? badDefault(text) : ["absent"];
  if (!named && !isAffirmed(text, control.mention)) return [];

  const sameSentence = after.filter((next) => qualified && next.position === position);
  if (has(text, DO_IT_YOURSELF) || [clause, ...sameSentence].some((one) => has(one.text, INEFFECTIVE)))
    return named ? ["absent"] : [];
  // A switch after "unless" turns a safeguard off, not on, except where the safeguard comes after it too.
  const [rule = ""] = text.split(" unless ");
  const comesAfter =
    has(text, UNLESS_SWITCHED) && ![control.safeguard, control.name].some((one) => polarity(rule, one));
  const sequel = sequelOf(clause, after);
  const switched = isAffirmed(rule, OPT_IN) || comesAfter || sequel.some((next) => isSwitch(next.text));
  if (!named) return [switched || has(text, MAY_BE_OFF) ? "offered" : "mentioned"];
  if (switched || control.isTooLax?.(text)) return ["opt-in"];
  if (stated || [clause, ...sequel].some((one) => isAffirmed(one.text, ON_BY_DEFAULT))) return ["default"];
  return [has(text, ON_OFFER) ? "offered" : "mentioned"];
}

function readClause(clause: Clause, after: readonly Clause[], control: Control): Claim[] {
  const { text, mood } = clause;
  if (control.aside && has(text, control.aside)) return [];
  const idioms = Object.entries(control.states ?? {}) as [Verdict, RegExp][];
  const claims = [
    ...readSafeguard(clause, after, control),
    ...(isAffirmed(text, control.exposure) ? badDefault(text) : []),
    ...idioms.filter(([, pattern]) => isAffirmed(text, pattern)).map(([verdict]) => verdict),
  ];
  // An order tells of the product only where it names the setting to use.
  if (mood === "order") return claims.includes("opt-in") && clause.sentence.includes("`") ? ["opt-in"] : [];
  const inForce = (): boolean =>
    mood === "fact" && has(text, control.subject) && !has(text.replace(SUBORDINATE, ""), NOT_IN_FORCE);
  return claims.map((claim) => (claim === "default" && !inForce() ? "mentioned" : claim));
}

function hasNoSurface({ text, mood, qualified }: Clause, { noSurface }: Control): boolean {
  return mood === "fact" && !qualified && !!noSurface && has(text, noSurface) && !has(text, ONLY_AT_FIRST);
}

/** Everything that a paragraph says for or against one control. */
export function gatherEvidence(paragraph: readonly Clause[], control: Control): Evidence[] {
  const clauses = paragraph.map((clause) => {
    const text = clause.text.replace(SWITCH_IN_PASSING, "x");
    return { ...clause, text: control.noise ? text.replace(control.noise, "x") : text };
  });
  const isOnSubject = (text: string): boolean =>
    has(text, control.subject) || (!!control.name && has(text, control.name));
  const onSubject = new Set(clauses.filter(({ text }) => isOnSubject(text)).map(({ position }) => position));
  const hasSurface = clauses.some(({ text }) => isAffirmed(text, control.surface));
  // After "add the Docker tool", "commands run in a container" tells what that tool does, and not what the product does.
  const firstOption = clauses.findIndex(({ text }) => has(text, MAY_BE_OFF) || (isOnSubject(text) && isSwitch(text)));

  return clauses.flatMap((clause, index): Evidence[] => {
    const { text, sentence, position, mood } = clause;
    if (!hasSurface && hasNoSurface(clause, control))
      return [{ claim: "not-applicable", sentence, emphatic: has(text, OUTRIGHT) }];
    if (mood === "other" || !onSubject.has(position)) return [];
    const always = isAffirmed(text, BY_DEFAULT) || has(text, EVERY_TIME);
    const afterOption = !!control.safeguard && !always && firstOption >= 0 && firstOption <= index;
    return readClause(clause, clauses.slice(index + 1, index + 1 + LONGEST_SEQUEL), control).map((claim) => ({
      claim: claim === "default" && afterOption ? "mentioned" : claim,
      sentence,
      emphatic: claim === "absent" ? has(text, OUTRIGHT) : always,
    }));
  });
}
