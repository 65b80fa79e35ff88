/** What lies between the reader's version and the assessed one: the opening of a plan, and of its checklist. */
import { count } from "../model/wording";
import type { VersionAnswer } from "./at-version";
import { DIRECTION_WORDS, type Direction } from "./changes";

export interface Difference {
  /** An anchor on the framework's page. */
  place: string;
  title: string;
  text: string;
}

export interface Upgrade {
  title: string;
  /** Gains and losses are there even when empty, unless nothing could be compared. */
  groups: { title: string; entries: Difference[] }[];
  /** The controls and risky defaults whose settings the reader's version lacks. */
  missing: Omit<Difference, "text">[];
  /** How far the comparison reaches. */
  caveat: string;
}

export const NONE_SEEN = "None was seen.";

const ON_UPGRADING: Record<Direction, string> = { safer: "Gains", "less-safe": "Loses", different: "Changes" };

export function differencesOf({ controls }: VersionAnswer, direction: Direction): Difference[] {
  return controls.flatMap(({ id, name, shift }) =>
    shift?.direction === direction
      ? { place: id, title: shift.certain ? name : `${name} (perhaps)`, text: shift.text }
      : [],
  );
}

export function upgradeOf(answer: VersionAnswer): Upgrade {
  const { version, assessed, order, controls, settings } = answer;
  const compared = controls.filter((control) => control.known && (control.assessed || control.shift)).length;
  const words = order === "older" ? ON_UPGRADING : DIRECTION_WORDS;
  return {
    title:
      order === "older" ? `What an upgrade to ${assessed} gains and loses` : `How ${version} differs from ${assessed}`,
    groups: (["safer", "less-safe", "different"] as const).flatMap((direction) => {
      const entries = differencesOf(answer, direction);
      return entries.length || (compared && direction !== "different") ? { title: words[direction], entries } : [];
    }),
    missing: settings.filter(({ status }) => status === "missing").map(({ place, title }) => ({ place, title })),
    caveat: compared
      ? `Runs let us compare ${compared} of ${count(controls.length, "control")}. The others may differ too, and so may the risky defaults. Each release ran with its own recommended tools, so a gain may come only when you move to those.`
      : `Not known: no control was observed at ${version} or on both sides of it. Any of them may differ, and so may the risky defaults.`,
  };
}

/** The words before the list of `missing`. */
export function missingLead({ version }: VersionAnswer): string {
  return `${version} lacks the settings for:`;
}
