/** What another release changes, by control: in the lab's runs, and in the evidence. */
import { describeSeen, DIRECTION_WORDS, DIRECTIONS, directionOf, type Direction } from "../lib/analysis/changes";
import type { ObservedRelease } from "../lib/model/history";
import type { Observation } from "../lib/model/record";
import { count, listWords } from "../lib/model/wording";
import type { Result } from "../lib/verify/claims";
import type { DriftStatus } from "../lib/verify/drift";
import { callsForReading, verdictOf } from "../lib/verify/verdict";

/** One program on the assessed release and on the other. */
export interface RunPair {
  program: "as shipped" | "hardened";
  before: ObservedRelease["seen"];
  after: Pick<ObservedRelease, "seen" | "notTried">;
}

interface Difference {
  control: string;
  direction: Direction | "lost";
  text: string;
}

const tried = (seen: Observation | undefined): seen is Observation => Boolean(seen && seen.outcome !== "not-tried");

/** A program that cannot start has one reason, not one for each control. */
function failureOf({ after }: RunPair): string | null {
  const all = Object.values(after.seen);
  return all.some(tried) ? null : (after.notTried ?? all[0]?.saw ?? "No probe ran.");
}

function differencesOf(pair: RunPair): Difference[] {
  if (failureOf(pair)) return [];
  return Object.entries(pair.before).flatMap(([control, from]): Difference[] => {
    const to = pair.after.seen[control];
    if (!tried(from) || !to) return [];
    const direction = tried(to) ? directionOf(from, to) : "lost";
    const text = `${pair.program}: ${describeSeen(from)} → ${describeSeen(to)}. ${to.saw}`;
    return direction ? [{ control, direction, text }] : [];
  });
}

const label = (word: string): string => `    ${word.toLowerCase().padEnd(10)}  `;

/** Controls whose runs differ come first. Evidence that only moved, or could not be compared, gets a line in all. */
export function linesByControl(drift: readonly Result<DriftStatus>[], runs: readonly RunPair[] = []): string[] {
  const differences = runs.flatMap(differencesOf);
  const { readAgain, moved, notCompared } = verdictOf(drift);
  const controls = [...new Set([...differences.map(({ control }) => control), ...readAgain])];
  return [
    ...controls.flatMap((id) => {
      const [first, ...others] = drift.filter((result) => result.subject === id && callsForReading(result));
      return [
        `  ${id}`,
        ...differences
          .filter(({ control }) => control === id)
          .map(({ direction, text }) => label(direction === "lost" ? "not seen" : DIRECTION_WORDS[direction]) + text),
        ...(first
          ? [`${label("read again")}${first.detail}${others.length ? ` (and ${others.length} more)` : ""}`]
          : []),
      ];
    }),
    ...(moved.length ? [`  Evidence that only moved: ${moved.join(", ")}`] : []),
    ...(notCompared.length ? [`  Evidence that could not all be compared: ${notCompared.join(", ")}`] : []),
  ];
}

/** "As shipped, 1 control is less safe." Never says that nothing changed of a program that did not run. */
export function describeRun(pair: RunPair): string {
  const lead = pair.program === "hardened" ? "Hardened" : "As shipped";
  const failure = failureOf(pair);
  if (failure) return `${lead}, it was not tried. ${failure}`;
  const differences = differencesOf(pair);
  const parts = [...DIRECTIONS, "lost" as const].flatMap((kind) => {
    const amount = differences.filter(({ direction }) => direction === kind).length;
    return amount ? `${amount} ${kind === "lost" ? "no longer seen" : DIRECTION_WORDS[kind].toLowerCase()}` : [];
  });
  const compared = Object.keys(pair.after.seen).filter((control) => tried(pair.before[control])).length;
  return `${lead}, of ${count(compared, "control")}: ${listWords(parts) || "none changed"}.`;
}
