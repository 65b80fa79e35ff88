/** One control across a framework's releases. */
import { fact, type Fact } from "../model/fact";
import { sightingsOf, type History } from "../model/history";
import type { Observation } from "../model/record";
import { changesOf, describeSeen, DIRECTION_WORDS, whereItTurned } from "./changes";

/** Releases in a row on which the probe saw the same. Those on which it could not judge are in none. */
export interface Stretch {
  seen: Observation;
  versions: string[];
  /** How it began: "Safer at 1.4.0", or "Less safe after 1.2.3, by 1.4.0". Null for the first. */
  turn: string | null;
}

export function stretchesOf(history: History, control: string): Stretch[] {
  const changes = changesOf(history).filter((change) => change.control === control);
  const stretches: Stretch[] = [];
  for (const { release, observation } of sightingsOf(history.releases, control)) {
    const change = changes.find(({ to }) => to.release === release);
    const turn = change ? `${DIRECTION_WORDS[change.direction]} ${whereItTurned(change)}` : null;
    if (turn || !stretches.length) stretches.push({ seen: observation, versions: [], turn });
    stretches.at(-1)?.versions.push(release.version);
  }
  return stretches;
}

/** "1.2.0 to 1.6.1" */
export function describeSpan({ versions }: Stretch): string {
  return versions.length > 1 ? `${versions[0]} to ${versions.at(-1)}` : versions.join();
}

/** The few words for a control that never turned. None where it did, or where no other release says anything. */
export function steadyFacts(history: History | undefined, control: string): Fact[] {
  if (!history) return [];
  const [only, ...later] = stretchesOf(history, control);
  if (!only || later.length || only.versions.every((version) => version === history.assessed)) return [];
  const { length } = only.versions;
  const where = length > 1 ? `in the ${length} releases tried,` : "in the one release tried,";
  return fact("Releases", `${describeSeen(only.seen)} ${where} ${describeSpan(only)}.`);
}
