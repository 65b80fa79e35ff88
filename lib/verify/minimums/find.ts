/** Finds the minimum versions of an assessment's settings. Each release is read once, for all of them. */
import { findingsOf } from "../../model/assessment";
import type { Need } from "../../model/minimum";
import { MINIMUMS_FORMAT, type MinimumsFile } from "../../model/minimums-file";
import { assessedRelease } from "../../model/package-url";
import type { Assessment } from "../../model/schema";
import { citedReleases } from "../origin";
import { landmarksOf, needOf, nextToRead, releasesUpTo } from "./bisect";
import { judge, type Check } from "./check";
import { Code } from "./code";
import { withPins } from "./pins";
import { placeAll, type Setting } from "./place";
import { Series, type Registry } from "./series";
import { nameOf, Source } from "./source";

/** How many stretches a package's releases are cut into before any is bisected. */
const STRETCHES = { own: 8, other: 3 };

function split(release: string): [pkg: string, version: string] {
  const at = release.lastIndexOf("@");
  return [release.slice(0, at), release.slice(at + 1)];
}

/** Of the packages that the framework pins, those without which a name is not found. */
function neededParts([main, ...parts]: readonly Source[], checks: readonly Check[]): string[] {
  const suffice = (sources: Source[]): boolean =>
    checks.every((check) => judge(check, new Code(main ? [main, ...sources] : sources), () => false) === "has");
  const needed = parts.reduce((kept, part) => {
    const rest = kept.filter((other) => other !== part);
    return suffice(rest) ? rest : kept;
  }, parts);
  return needed.map(({ pkg }) => pkg);
}

function settingsOf(assessment: Assessment): (Setting & { kind: "findings" | "riskyDefaults"; id: string })[] {
  return [
    ...findingsOf(assessment).flatMap(({ control: id, enable: text, evidence, package: named }) =>
      text ? [{ kind: "findings" as const, id, text, evidence, package: named }] : [],
    ),
    ...assessment.riskyDefaults.flatMap(({ id, fix: text, evidence, control }) => {
      // A fix is mostly its control's setting, whose evidence shows where that is declared.
      const finding = findingsOf(assessment).find((each) => each.control === control);
      const cited = [...evidence, ...(finding?.evidence ?? [])];
      return text ? [{ kind: "riskyDefaults" as const, id, text, evidence: cited, package: finding?.package }] : [];
    }),
  ];
}

/** `alsoRead` are releases of the framework's own package to read in any case. Throws where a cited release cannot be had. */
export async function findMinimums(
  assessment: Assessment,
  registry: Registry,
  alsoRead: readonly string[] = [],
): Promise<MinimumsFile> {
  const assessed = assessedRelease(assessment);
  if (!assessed) throw new Error("It needs a package and a version in its front matter.");
  // Of two cited releases of a package, the first stands.
  const cited = new Map(citedReleases(assessment).map(split).toReversed());
  const all = [...new Set(citedReleases(assessment).map((release) => split(release)[0]))].map(
    (pkg) => new Source(pkg, registry.download(`${pkg}@${cited.get(pkg)}`)),
  );
  const [framework] = split(assessed);
  const pins = all[0]?.requires();
  const own = all.filter(({ pkg }) => pkg === framework || pins?.get(nameOf(pkg)) === cited.get(pkg));
  const settings = placeAll(settingsOf(assessment), own, all).map((setting) => ({ ...setting, needs: [] as Need[] }));

  const listed = async (pkg: string): Promise<string[]> =>
    releasesUpTo(await registry.releases(pkg), cited.get(pkg) ?? "");
  const ownVersions = await listed(framework);

  for (const [pkg, sources] of new Map([
    [framework, own],
    ...all.filter((source) => !own.includes(source)).map((source): [string, Source[]] => [source.pkg, [source]]),
  ])) {
    const wanted = settings.flatMap(({ placed, needs }) => {
      const checks = placed.filter(({ source }) => sources.includes(source)).map(({ check }) => check);
      return checks.length ? [{ checks, needs }] : [];
    });
    if (!wanted.length) continue;
    const checks = wanted.flatMap((each) => each.checks);
    const companions = new Code(all.filter((source) => !sources.includes(source)));
    const series = new Series(pkg, neededParts(sources, checks), checks, companions, registry);
    const versions = pkg === framework ? ownVersions : await listed(pkg);
    const landmarks = landmarksOf(versions, STRETCHES[pkg === framework ? "own" : "other"]);
    for (const version of versions)
      if (landmarks.includes(version) || (pkg === framework && alsoRead.includes(version))) series.read(version);
    // A release that is read for one setting can move the boundary of another.
    const next = (): string | undefined =>
      wanted.map((each) => nextToRead(versions, series.readingsOf(each.checks))).find(Boolean);
    for (let version = next(); version; version = next()) series.read(version);
    for (const each of wanted) each.needs.push(needOf(pkg, versions, series.readingsOf(each.checks)));
  }

  const inStep = own.map(({ pkg }) => pkg).filter((pkg) => cited.get(pkg) === cited.get(framework));
  const pinning = { pkg: framework, versions: ownVersions, inStep };
  const file: MinimumsFile = { formatVersion: MINIMUMS_FORMAT, package: framework, findings: {}, riskyDefaults: {} };
  for (const { kind, id, text, needs, unplaced } of settings)
    if (needs.length) file[kind][id] = { setting: text, needs: withPins(needs, pinning, registry), unplaced };
  return file;
}
