/** A framework's plain program across its releases, and where what it does has turned. */
import type { Observation } from "./record";

export interface ObservedRelease {
  version: string;
  /** The day that it was published, where that is known. */
  released: string | null;
  /** The day of the run. */
  ran: string;
  /** The name of the variant that stood in for the plain program. */
  variant: string | null;
  /** Whether no release lies between the one before it in this history and this one. */
  adjacent: boolean;
  /** Why nothing could be observed. */
  notTried: string | null;
  /** By control. A release that was run only to place a change has just those controls. */
  seen: Record<string, Observation>;
}

export interface History {
  slug: string;
  /** The release that the ratings are of. Any later one has been observed, but not read. */
  assessed: string;
  /** In the order of their versions, the assessed one among them. */
  releases: ObservedRelease[];
}

export function findHistory(histories: readonly History[], slug: string): History | undefined {
  return histories.find((history) => history.slug === slug);
}

export interface Sighting<Release> {
  release: Release;
  observation: Observation;
}

/** The releases on which a control's probe could judge. `not-tried` is never evidence of anything. */
export function sightingsOf<Release extends Pick<ObservedRelease, "seen">>(
  releases: readonly Release[],
  control: string,
): Sighting<Release>[] {
  return releases.flatMap((release) => {
    const observation = release.seen[control];
    return observation && observation.outcome !== "not-tried" ? [{ release, observation }] : [];
  });
}

export function differ(a: Pick<Observation, "outcome" | "value">, b: Pick<Observation, "outcome" | "value">): boolean {
  return a.outcome !== b.outcome || a.value !== b.value;
}

export interface Turn<Release> {
  control: string;
  from: Sighting<Release>;
  to: Sighting<Release>;
}

/** Each pair of neighbouring sightings that differ. `releases` are in the order of their versions. */
export function turnsOf<Release extends Pick<ObservedRelease, "seen">>(releases: readonly Release[]): Turn<Release>[] {
  return [...new Set(releases.flatMap(({ seen }) => Object.keys(seen)))].flatMap((control) =>
    sightingsOf(releases, control).flatMap((to, index, all) => {
      const from = all[index - 1];
      return from && differ(from.observation, to.observation) ? [{ control, from, to }] : [];
    }),
  );
}

/** Whether it turned at `to` itself. Otherwise it turned after `from`, and by `to`. */
export function isExact({ releases }: History, { from, to }: Turn<ObservedRelease>): boolean {
  return to.release.adjacent && releases[releases.indexOf(to.release) - 1] === from.release;
}
