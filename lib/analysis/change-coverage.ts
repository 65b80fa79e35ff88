/** Which releases were run for which controls, so that "no change" is said only of what was compared. */
import { sightingsOf, type History, type ObservedRelease } from "../model/history";

type Release = Pick<ObservedRelease, "version" | "released">;

export interface Runs {
  slug: string;
  /** A `partial` release was run without some of the assessed one's probes, as a rule to place a change. */
  observed: (Release & { partial: boolean })[];
  /** By control, the places in `observed` where its probe could judge. Only controls that have two or more. */
  compared: Record<string, number[]>;
  notTried: { versions: string[]; reason: string }[];
}

export function runsOf({ slug, assessed, releases }: History): Runs {
  const ran = releases.filter(({ notTried }) => !notTried);
  const probes = Object.keys(ran.find(({ version }) => version === assessed)?.seen ?? {});
  const controls = [...new Set(ran.flatMap(({ seen }) => Object.keys(seen)))];
  return {
    slug,
    observed: ran.map(({ version, released, seen }) => ({
      version,
      released,
      partial: probes.some((control) => !(control in seen)),
    })),
    compared: Object.fromEntries(
      controls.flatMap((control) => {
        const places = sightingsOf(ran, control).map(({ release }) => ran.indexOf(release));
        return places.length > 1 ? [[control, places]] : [];
      }),
    ),
    notTried: [...new Set(releases.flatMap(({ notTried }) => notTried ?? []))].map((reason) => ({
      versions: releases.filter(({ notTried }) => notTried === reason).map(({ version }) => version),
      reason,
    })),
  };
}

export interface Coverage {
  /** Those of the controls that were seen on two releases or more. */
  controls: string[];
  /** The releases on which any of those was seen. */
  releases: Runs["observed"];
}

/** Null `controls` stand for all. */
export function coverageOf(runs: Runs | undefined, controls: readonly string[] | null): Coverage {
  const compared = Object.entries(runs?.compared ?? {}).filter(([control]) => controls?.includes(control) ?? true);
  const places = new Set(compared.flatMap(([, own]) => own));
  return {
    controls: compared.map(([control]) => control),
    releases: runs?.observed.filter((_, place) => places.has(place)) ?? [],
  };
}
