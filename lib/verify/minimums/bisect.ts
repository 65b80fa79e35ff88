/** Which releases to read, and what those that were read can show. */
import type { Need } from "../../model/minimum";
import { compareVersions, numbersOf } from "../../model/version";
import type { Verdict } from "./check";

const MONTHS = 18;

/** Version → day, in the order of the versions. */
export type Days = Record<string, string>;

/** Of one setting in one release. Null where the release could not be read. */
export type Readings = ReadonlyMap<string, readonly Verdict[] | null>;

/** Up to the cited release, from the last one that is eighteen months older. */
export function releasesUpTo(days: Days, cited: string): string[] {
  const earlier = Object.keys(days).filter((version) => compareVersions(version, cited) < 0);
  const start = new Date(days[cited] ?? Object.values(days).sort().at(-1) ?? 0);
  start.setUTCMonth(start.getUTCMonth() - MONTHS);
  const first = earlier.findIndex((version) => new Date(days[version] ?? 0) >= start);
  return [...earlier.slice(first < 0 ? -1 : Math.max(0, first - 1)), cited];
}

/**
 * Names come and go, which bisection alone would not see, so these are read whatever is found. They include both sides
 * of each new major version, since an older line can gain a name after a newer one has begun.
 */
export function landmarksOf(versions: readonly string[], stretches: number): string[] {
  const places = Array.from({ length: stretches + 1 }, (_, at) => Math.round((at * (versions.length - 1)) / stretches));
  const major = (index: number): number | undefined => numbersOf(versions[index] ?? "")[0];
  return versions.filter(
    (_, index) => places.includes(index) || major(index - 1) !== major(index) || major(index + 1) !== major(index),
  );
}

interface Boundary {
  /** The start of the last unbroken run of releases that were read and have every name. */
  first: string;
  /** Those that were read before it, newest first. */
  earlier: { version: string; lacks: string[]; has: boolean }[];
}

function boundaryOf(versions: readonly string[], readings: Readings): Boundary {
  const read = versions.toReversed().flatMap((version) => {
    const verdicts = readings.get(version);
    if (!verdicts) return [];
    const lacks = new Set(verdicts.flatMap((verdict) => (typeof verdict === "object" ? verdict.lacks : [])));
    return [{ version, lacks: [...lacks], has: verdicts.every((verdict) => verdict === "has") }];
  });
  const end = read.findIndex(({ has }) => !has);
  const first = (end < 0 ? read.at(-1) : read[end - 1])?.version;
  if (!first) throw new Error(`${versions.at(-1)} lacks a name that was found in it.`);
  return { first, earlier: end < 0 ? [] : read.slice(end) };
}

/** Undefined once the boundary is as narrow as it can be. */
export function nextToRead(versions: readonly string[], readings: Readings): string | undefined {
  const { first, earlier } = boundaryOf(versions, readings);
  const start = earlier[0] ? versions.indexOf(earlier[0].version) + 1 : 0;
  const between = versions.slice(start, versions.indexOf(first)).filter((version) => !readings.has(version));
  return between[Math.floor(between.length / 2)];
}

/** Where a number is skipped, a release may have been withdrawn or be missing from the index, and was not read. */
export function isNext(versions: readonly string[], earlier: string, later: string): boolean {
  const [before, after] = [numbersOf(earlier), numbersOf(later)];
  const place = after.findIndex((number, at) => number !== (before[at] ?? 0));
  const follows = after[place] === (before[place] ?? 0) + 1 && !after.slice(place + 1).some(Boolean);
  return follows && versions[versions.indexOf(later) - 1] === earlier;
}

export function needOf(pkg: string, versions: readonly string[], readings: Readings): Need {
  const { first, earlier } = boundaryOf(versions, readings);
  const start = earlier.findIndex(({ has, lacks }) => has || lacks.length);
  const end = earlier.findIndex(({ lacks }, index) => index >= start && !lacks.length);
  const run = start < 0 ? [] : earlier.slice(start, end < 0 ? undefined : end);
  const [to, from] = [run[0], run.at(-1)];
  return {
    package: pkg,
    version: first,
    exact: to !== undefined && isNext(versions, to.version, first),
    through: versions.at(-1) ?? first,
    lacking: to && from ? { from: from.version, to: to.version, names: to.lacks } : null,
  };
}
