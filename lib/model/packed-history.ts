/** A history small enough for a page or a framework's data file to carry. */
import { differ, type History, type ObservedRelease } from "./history";
import type { Observation } from "./record";

export interface PackedHistory extends Omit<History, "releases"> {
  releases: Omit<ObservedRelease, "seen">[];
  /** Each once. `saw` is empty where the assessed release did the same, since its finding has that sentence. */
  observations: Observation[];
  /** By control, for each release its place in `observations`. Null where it was not tried. */
  seen: Record<string, (number | null)[]>;
}

export function packHistory({ slug, assessed, releases }: History): PackedHistory {
  const current = releases.find(({ version }) => version === assessed)?.seen ?? {};
  const places = new Map<string, number>();
  const observations: Observation[] = [];
  const placeOf = (control: string, { seen: { [control]: own } }: ObservedRelease): number | null => {
    if (!own || own.outcome === "not-tried") return null;
    const now = current[control];
    const kept = { outcome: own.outcome, value: own.value, saw: now && !differ(own, now) ? "" : own.saw };
    const key = JSON.stringify(kept);
    if (!places.has(key)) places.set(key, observations.push(kept) - 1);
    return places.get(key) ?? null;
  };
  const controls = [...new Set(releases.flatMap(({ seen }) => Object.keys(seen)))];
  return {
    slug,
    assessed,
    releases: releases.map(({ seen: _seen, ...release }) => release),
    observations,
    seen: Object.fromEntries(controls.map((control) => [control, releases.map((each) => placeOf(control, each))])),
  };
}

export function unpackHistory({ slug, assessed, releases, observations, seen }: PackedHistory): History {
  const seenAt = (index: number): ObservedRelease["seen"] =>
    Object.fromEntries(
      Object.entries(seen).flatMap(([control, places]) => {
        const observation = observations[places[index] ?? -1];
        return observation ? [[control, observation]] : [];
      }),
    );
  return { slug, assessed, releases: releases.map((release, index) => ({ ...release, seen: seenAt(index) })) };
}
