/** What changed between a framework's releases, and which way, in the words that every page, feed and command uses. */
import { differ, isExact, turnsOf, type History, type ObservedRelease, type Turn } from "../model/history";
import { OUTCOME_WORDS, probeCommand } from "../model/observation";
import type { Observation, Outcome } from "../model/record";
import { compareVersions } from "../model/version";

export const DIRECTIONS = ["less-safe", "safer", "different"] as const;

export type Direction = (typeof DIRECTIONS)[number];

export const DIRECTION_WORDS: Record<Direction, string> = {
  "less-safe": "Less safe",
  safer: "Safer",
  different: "Different",
};

type Seen = Pick<Observation, "outcome" | "value">;

const WEAKEST_FIRST: readonly Outcome[] = ["fails", "partly", "holds"];

function limitIn(value: string | null): { amount: number; unit: string } | null {
  const [, amount, unit = ""] = /^(\d[\d,]*(?:\.\d+)?) ?([a-z]*)$/i.exec(value ?? "") ?? [];
  return amount ? { amount: Number(amount.replaceAll(",", "")), unit: unit.replace(/(?<=...)s$/, "") } : null;
}

/**
 * Null where nothing changed, or one side was not tried. The outcome decides. Where that stayed, a value that is a
 * number is how far a run got before it was stopped, so less is safer. Other values have no order.
 */
export function directionOf(from: Seen, to: Seen): Direction | null {
  if (from.outcome === "not-tried" || to.outcome === "not-tried" || !differ(from, to)) return null;
  const [before, after] = [limitIn(from.value), limitIn(to.value)];
  const tightened = before && after && before.unit === after.unit ? before.amount - after.amount : 0;
  const gain = WEAKEST_FIRST.indexOf(to.outcome) - WEAKEST_FIRST.indexOf(from.outcome) || tightened;
  return gain > 0 ? "safer" : gain < 0 ? "less-safe" : "different";
}

export interface Change extends Turn<ObservedRelease> {
  direction: Direction;
  /** Whether it turned at `to` itself. Otherwise it turned after `from`, and by `to`. */
  exact: boolean;
}

/** In the order of the versions by which they had turned. */
export function changesOf(history: History): Change[] {
  return turnsOf(history.releases)
    .flatMap((turn) => {
      const direction = directionOf(turn.from.observation, turn.to.observation);
      return direction ? [{ ...turn, direction, exact: isExact(history, turn) }] : [];
    })
    .sort((a, b) => compareVersions(a.to.release.version, b.to.release.version));
}

/** "at 1.4.0", or "after 1.2.3, by 1.4.0" */
export function whereItTurned({ from, to, exact }: Change): string {
  return exact ? `at ${to.release.version}` : `after ${from.release.version}, by ${to.release.version}`;
}

/** "Did not hold", or "Held (25 calls)" */
export function describeSeen({ outcome, value }: Seen): string {
  return `${OUTCOME_WORDS[outcome]}${value ? ` (${value})` : ""}`;
}

/** The command that repeats one observation of one release. */
export function repeatCommand(
  { slug, assessed }: Pick<History, "slug" | "assessed">,
  version: string,
  control: string,
): string {
  if (version === assessed) return probeCommand(slug, control);
  const word = /^[\w.+-]+$/.test(version) ? version : `'${version.replaceAll("'", "'\\''")}'`;
  return `bydefault history ${slug} --release ${word} --only ${control}`;
}
