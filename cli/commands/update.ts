import { frameworkSlugs, readFramework, type Framework } from "../../lab/framework";
import { Chronicle } from "../../lab/history/chronicle";
import { listReleases } from "../../lab/history/releases";
import { install, Unresolved } from "../../lab/install";
import { observeProgram } from "../../lab/observe";
import { EVERY_CONTROL } from "../../lab/probes";
import { requireSandbox } from "../../lab/sandbox";
import { readRecords } from "../../lab/store";
import { seenIn } from "../../lib/model/record";
import type { Assessment } from "../../lib/model/schema";
import { compareVersions } from "../../lib/model/version";
import { count } from "../../lib/model/wording";
import { driftOfAssessment } from "../../lib/verify/drift";
import { describeVerdict, verdictOf } from "../../lib/verify/verdict";
import { forEachFramework, known, listen, releaseRunner } from "../lab-output";
import { CONTENT } from "../package";
import { describeRun, linesByControl, type RunPair } from "../release-report";
import { readSources } from "../sources";
import { print, tell } from "../terminal";

interface Options {
  list?: boolean;
  verbose?: boolean;
}

/** It is not recorded: a starter is offered only for a release that has been read. */
async function runHardened(framework: Framework, verbose: boolean): Promise<RunPair["after"]> {
  try {
    const installation = await install(framework, tell);
    const listener = listen(framework, EVERY_CONTROL.length, verbose);
    const seen = await observeProgram(framework, installation, "hardened", EVERY_CONTROL, listener);
    return { seen: Object.fromEntries(seen), notTried: null };
  } catch (error) {
    if (error instanceof Unresolved) return { seen: {}, notTried: `It could not be installed (${error.message}).` };
    throw error;
  }
}

async function compare(assessment: Assessment, version: string, verbose: boolean): Promise<void> {
  const { slug } = assessment;
  const assessed = readRecords(CONTENT, slug).find((record) => record.version === assessment.version);
  if (!assessed || !("starter" in assessed)) throw new Error(`It has no record. Run: bydefault probe ${slug}`);
  const chronicle = await Chronicle.open(CONTENT, slug, releaseRunner(verbose));
  await chronicle.observe(version);
  await chronicle.bisect(assessed.version);
  const after = chronicle.ran().find((release) => release.version === version) ?? { seen: {}, notTried: null };
  const runs: RunPair[] = [
    { program: "as shipped", before: seenIn(assessed), after },
    {
      program: "hardened",
      before: Object.fromEntries(assessed.observations.map(({ control, hardened }) => [control, hardened])),
      after: await runHardened(readFramework(slug, version), verbose),
    },
  ];
  const drift = driftOfAssessment(assessment, null, version);
  const lines = [...runs.map(describeRun), describeVerdict(verdictOf(drift)), ...linesByControl(drift, runs)];
  for (const line of ["", `${slug} ${assessed.version} → ${version}`, ...lines]) print(line);
}

export async function run(named: string[], { list, verbose = false }: Options): Promise<void> {
  const slugs = known(named, frameworkSlugs(), "framework");
  if (!list) await requireSandbox();
  const newer = new Map<string, string>();
  let asked = 0;
  await forEachFramework(slugs, async (slug) => {
    const { manifest } = readFramework(slug);
    const [version, day] = Object.entries(await listReleases(manifest)).at(-1) ?? [];
    asked++;
    if (!version || compareVersions(version, manifest.version) <= 0) return;
    newer.set(slug, version);
    print(`${slug}: ${version} came out on ${day}; ${manifest.version} is assessed`);
  });
  print(`A newer release is out for ${newer.size} of ${count(asked, "framework")}.`);
  if (list || !newer.size) return;
  const { assessments } = readSources([], {});
  await forEachFramework(slugs, async (slug) => {
    const version = newer.get(slug);
    if (!version) return;
    const assessment = assessments.find((candidate) => candidate.slug === slug);
    if (!assessment) throw new Error("It has no assessment.");
    await compare(assessment, version, verbose);
  });
}
