/** Which release to run next: first a sample of the past, then those that place each change. */
import { turnsOf, type ObservedRelease } from "../../lib/model/history";
import { compareVersions, minorOf } from "../../lib/model/version";
import type { Days } from "./releases";

const MONTHS = 18;
export const SAMPLE_SIZE = 12;
/** A package with few minor versions gets other releases too, up to this many. */
const SMALLEST_SAMPLE = 8;
/** A change is left between two releases once this many that lie between them could not be judged. */
const BLIND_TRIES = 3;

/** Evenly, from the first to the last. */
function spread<Item>(items: readonly Item[], size: number): Item[] {
  if (items.length <= size) return [...items];
  const places = Array.from({ length: size }, (_, at) => Math.round((at * (items.length - 1)) / Math.max(size - 1, 1)));
  return items.filter((_, index) => places.includes(index));
}

/** A smaller sample is part of the whole one, so that a later run only adds to it. Newest first. */
export function sampleOf(days: Days, assessed: string, today: string, size = SAMPLE_SIZE): string[] {
  const start = new Date(today);
  start.setUTCMonth(start.getUTCMonth() - MONTHS);
  const past = Object.entries(days)
    .filter(([version, day]) => new Date(day) >= start && compareVersions(version, assessed) < 0)
    .map(([version]) => version);
  const lastOfEach = past.filter((version, index) => minorOf(version) !== minorOf(past[index + 1] ?? assessed));
  const minors = spread(lastOfEach, Math.max(size, SAMPLE_SIZE));
  const others = past.filter((version) => !minors.includes(version));
  const wanted = Math.max(0, SMALLEST_SAMPLE - minors.length);
  // Without their two ends, which lie next to releases that are run anyway.
  const added = others.length > wanted + 1 ? spread(others, wanted + 2).slice(1, -1) : others.slice(0, wanted);
  return spread([...minors, ...added].sort(compareVersions), size).reverse();
}

export type Ran = Pick<ObservedRelease, "version" | "notTried" | "seen">;

/** Defaults mostly turn where a minor version begins, so those places are tried first. */
function middleOf(candidates: readonly string[], listed: readonly string[]): string | undefined {
  const edges = candidates.filter((version) => {
    const index = listed.indexOf(version);
    return [listed[index - 1], listed[index + 1]].some((next) => next && minorOf(next) !== minorOf(version));
  });
  const pool = edges.length ? edges : candidates;
  return pool[Math.floor(pool.length / 2)];
}

/** One step of bisection, with the controls that it narrows. Null once every change is placed as well as it can be. */
export function nextStep(days: Days, ran: readonly Ran[]): { version: string; controls: string[] } | null {
  const listed = Object.keys(days);
  const open = turnsOf(ran.toSorted((a, b) => compareVersions(a.version, b.version))).flatMap(
    ({ control, from, to }) => {
      const between = listed.filter(
        (version) =>
          compareVersions(from.release.version, version) < 0 && compareVersions(version, to.release.version) < 0,
      );
      const blind = ran.filter(
        ({ version, notTried, seen }) => between.includes(version) && (notTried !== null || control in seen),
      );
      const candidates = between.filter((version) => !blind.some((release) => release.version === version));
      return candidates.length && blind.length < BLIND_TRIES ? [{ control, candidates }] : [];
    },
  );
  const version = open[0] && middleOf(open[0].candidates, listed);
  if (!version) return null;
  return {
    version,
    controls: open.flatMap(({ control, candidates }) => (candidates.includes(version) ? control : [])),
  };
}
