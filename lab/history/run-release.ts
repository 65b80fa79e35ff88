/** The plain program on one release, with its dependencies as they were when it came out. */
import { rmSync } from "node:fs";
import path from "node:path";
import { seenIn, type PlainRecord } from "../../lib/model/record";
import { withImports, type Framework } from "../framework";
import { install, sha256, Unresolved, type Installation } from "../install";
import { observeProgram, type Listener } from "../observe";
import { PROBES } from "../probes";
import { hashFiles, today } from "../record";

/** A companion package may follow its framework by a day, or by weeks. Last come today's versions. */
const GRACE_DAYS = [1, 30];

/** What decides a run, apart from the release and the probes. A record stands for as long as this is the same. */
export function recipeOf(framework: Framework): Pick<PlainRecord, "program" | "programs" | "settings"> {
  return {
    program: `frameworks/${framework.slug}/${framework.plain}`,
    programs: hashFiles(withImports(framework, framework.plain)),
    settings: sha256(JSON.stringify(framework.manifest)),
  };
}

type Installed = { installation: Installation; resolvedAsOf: string | null } | { notTried: string };

/** Only the lack of a set of packages is a fact about the release. Any other failure is thrown. */
async function installAsOf(framework: Framework, released: string, tell: (line: string) => void): Promise<Installed> {
  const days = GRACE_DAYS.map((grace) =>
    new Date(Date.parse(released) + grace * 86_400_000).toISOString().slice(0, 10),
  );
  let reason = "";
  for (const resolvedAsOf of [...days.filter((day) => day < today()), null]) {
    try {
      return { installation: await install(framework, tell, resolvedAsOf), resolvedAsOf };
    } catch (error) {
      if (!(error instanceof Unresolved)) throw error;
      reason = error.message;
    }
  }
  return { notTried: `It could not be installed (${reason}).` };
}

export interface Job {
  framework: Framework;
  released: string;
  controls: readonly string[];
  /** A record of the same recipe, whose observations are kept if the same packages are installed again. */
  earlier?: PlainRecord;
  /** Leaves the packages in the cache. */
  keep?: boolean;
}

export async function runRelease(
  { framework, released, controls, earlier, keep }: Job,
  listener: Listener,
  tell: (line: string) => void,
): Promise<PlainRecord> {
  const { manifest, ecosystem } = framework;
  const head = {
    formatVersion: 1 as const,
    package: manifest.package,
    version: manifest.version,
    date: today(),
    runtime: (await ecosystem.runtime()).name,
    ...recipeOf(framework),
  };
  const installed = await installAsOf(framework, released, tell);
  if ("notTried" in installed) return { ...head, resolvedAsOf: null, ...installed, observations: [], dependencies: {} };
  const { installation, resolvedAsOf } = installed;
  const dependencies = installation.versions;
  const before = earlier ? seenIn(earlier) : {};
  const kept = JSON.stringify(earlier?.dependencies) === JSON.stringify(dependencies) ? before : {};
  const wanted = [...Object.keys(before), ...controls].filter((control) => !(control in kept));
  const seen = await observeProgram(framework, installation, "plain", wanted, listener).finally(() => {
    if (!keep) rmSync(path.dirname(installation.folder), { recursive: true, force: true });
  });
  const observations = Object.entries({ ...kept, ...Object.fromEntries(seen) })
    .sort(([a], [b]) => a.localeCompare(b, "en"))
    .map(([control, plain]) => ({ control, plain }));
  // A few probes that could not judge say nothing of the others.
  const useless = seen.size === PROBES.length && observations.every(({ plain }) => plain.outcome === "not-tried");
  const notTried = useless ? (seen.values().next().value?.saw ?? null) : null;
  return { ...head, resolvedAsOf, notTried, observations: useless ? [] : observations, dependencies };
}
