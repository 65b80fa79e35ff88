import { FORMAT_VERSION } from "../../lib/model/limits";
import { parsePackageUrl } from "../../lib/model/package-url";
import { quote } from "../../lib/model/problem";
import type { Assessment } from "../../lib/model/schema";
import { expectOneOf } from "../../lib/ingest/spelling";
import { CHECK_STATUSES, checkAssessment } from "../../lib/verify/check";
import type { Result } from "../../lib/verify/claims";
import { Clone } from "../../lib/verify/clone";
import { DRIFT_STATUSES, driftOfAssessment } from "../../lib/verify/drift";
import { citedReleases, isCloneOf } from "../../lib/verify/origin";
import { describeVerdict, verdictOf } from "../../lib/verify/verdict";
import { linesByControl } from "../release-report";
import { readSources, type SourceOptions } from "../sources";
import { print, tell } from "../terminal";

interface Options extends SourceOptions {
  repo?: string;
  against?: string;
  dir?: string[];
  verbose?: boolean;
  json?: boolean;
}

/** Without a slug: every assessment, or those that are of this clone. */
function choose(assessments: Assessment[], slug: string | undefined, clone: Clone | null): Assessment[] {
  const slugs = assessments.map((assessment) => assessment.slug);
  if (slug && !slugs.includes(slug)) {
    throw new Error(
      `There is no assessment ${quote(slug)}; expected ${expectOneOf(slug, slugs, "a slug")}. Name your own folder with --dir.`,
    );
  }
  if (slug || !clone || assessments.length === 1)
    return assessments.filter((assessment) => !slug || assessment.slug === slug);
  const cited = assessments.filter((assessment) => isCloneOf(assessment, clone));
  if (!cited.length)
    throw new Error(
      "No assessment cites a commit or the files of this clone. Name one by its slug, and your own folder with --dir.",
    );
  return cited;
}

function printResults(slug: string, results: readonly Result<string>[], counts: Record<string, number>): void {
  for (const { status, subject, claim, detail } of results) {
    print(`${status.replace("-", " ").padEnd(13)}  ${subject}: ${claim}${detail && ` — ${detail}`}`);
  }
  const totals = Object.entries(counts).map(([status, amount]) => `${amount} ${status.replace("-", " ")}`);
  print(`${slug}: ${totals.join(", ")}`);
}

function targetOf(against: string, clone: Clone | null): string {
  if (clone) {
    const commit = clone.commit(against);
    if (commit) return commit;
    throw new Error(`The clone has no commit, branch or tag ${quote(against)}. For a release, leave out --repo.`);
  }
  if (/^v?\d[\w.+!-]*$/.test(against) || parsePackageUrl(against)?.version) return against;
  throw new Error(`${quote(against)} is no version, such as 1.2.3. For a commit, branch or tag, add --repo.`);
}

export function run(subject: string | undefined, options: Options): void {
  const clone = options.repo === undefined ? null : new Clone(options.repo);
  const target = options.against === undefined ? null : targetOf(options.against, clone);
  const isPath = subject !== undefined && /[./\\]/.test(subject);
  const { assessments } = readSources(isPath ? [subject] : (options.dir ?? []), options);
  const chosen = choose(assessments, isPath ? undefined : subject, clone);
  if (!clone && !chosen.some((assessment) => citedReleases(assessment).length))
    throw new Error("No published release is cited. Name a clone with --repo, or give the file a package and version.");

  const frameworks = chosen.map((assessment) => {
    if (!options.json) tell(`Checking ${assessment.slug}…`);
    const drift = target === null ? null : driftOfAssessment(assessment, clone, target);
    const results: Result<string>[] = drift ?? checkAssessment(assessment, clone);
    const statuses = target ? DRIFT_STATUSES : CHECK_STATUSES;
    const counts = Object.fromEntries(
      statuses.map((status) => [status, results.filter((result) => result.status === status).length]),
    );
    const verdict = drift && verdictOf(drift);
    if (!options.json) {
      const listed = drift && !options.verbose ? [] : results.filter(({ status }) => status !== "passed");
      if (drift && !options.verbose) for (const line of linesByControl(drift)) print(line);
      printResults(assessment.slug, listed, counts);
      if (verdict) print(describeVerdict(verdict));
    }
    return { slug: assessment.slug, counts, results, ...(verdict && { verdict }) };
  });
  if (options.json)
    console.log(JSON.stringify({ formatVersion: FORMAT_VERSION, against: target, frameworks }, null, 2));
  if (frameworks.some(({ counts }) => counts.wrong)) process.exitCode = 1;
}
