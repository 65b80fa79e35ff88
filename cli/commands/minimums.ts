import { existsSync, mkdirSync, readdirSync } from "node:fs";
import path from "node:path";
import { listReleases } from "../../lab/history/releases";
import { loadAssessment, loadRubric } from "../../lib/catalog";
import { listAssessments, recordFolders } from "../../lib/catalog-files";
import { expectOneOf } from "../../lib/ingest/spelling";
import { describeNeed } from "../../lib/model/minimum";
import type { MinimumsFile } from "../../lib/model/minimums-file";
import { Problems, quote, type Problem } from "../../lib/model/problem";
import type { Assessment } from "../../lib/model/schema";
import { listWords } from "../../lib/model/wording";
import { downloadRelease } from "../../lib/verify/download";
import { findMinimums } from "../../lib/verify/minimums/find";
import type { Registry } from "../../lib/verify/minimums/series";
import { CONTENT } from "../package";
import { print, tell } from "../terminal";
import { replaceFile } from "../writing";

const REGISTRY: Registry = {
  releases: (pkg) => listReleases({ package: pkg }),
  download: (release) => downloadRelease(release, { codeOnly: true }),
  onNotice: tell,
};

/** Not through the catalogue, which would refuse the very file that this command is to write anew. */
function choose(slugs: readonly string[], folders: readonly string[]): { file: string; assessment: Assessment }[] {
  const { rubric } = loadRubric(CONTENT);
  const problems: Problem[] = [];
  const all = listAssessments(folders, problems).flatMap((file) => {
    const { assessment, problems: found } = loadAssessment(file, rubric);
    problems.push(...found);
    return assessment ? [{ file, assessment }] : [];
  });
  if (problems.length) throw new Problems(problems);
  const known = all.map(({ assessment }) => assessment.slug);
  const unknown = slugs.find((slug) => !known.includes(slug));
  if (unknown !== undefined)
    throw new Error(`There is no assessment ${quote(unknown)}; expected ${expectOneOf(unknown, known, "a slug")}.`);
  return all.filter(({ assessment }) => !slugs.length || slugs.includes(assessment.slug));
}

function printMinimums({ findings, riskyDefaults, package: pkg }: MinimumsFile): void {
  for (const [id, { needs, unplaced }] of [findings, riskyDefaults].flatMap((entries) => Object.entries(entries))) {
    const found = listWords(needs.map((need) => describeNeed(need, { package: pkg })));
    print(`  ${id}: ${found}${unplaced.length ? `; no cited package declares ${listWords(unplaced, "or")}` : ""}`);
  }
}

async function write(file: string, assessment: Assessment): Promise<void> {
  const { observations, minimums } = recordFolders(file, CONTENT);
  const records = path.join(observations, assessment.slug);
  const observed = existsSync(records) ? readdirSync(records).map((name) => path.basename(name, ".json")) : [];
  const found = await findMinimums(assessment, REGISTRY, observed);
  const target = path.join(minimums, `${assessment.slug}.json`);
  mkdirSync(minimums, { recursive: true });
  replaceFile(target, `${JSON.stringify(found, null, 2)}\n`);
  print(`${assessment.slug}: wrote ${path.relative(".", target)}`);
  printMinimums(found);
}

export async function run(slugs: string[], { dir }: { dir?: string[] }): Promise<void> {
  for (const { file, assessment } of choose(slugs, dir ?? [path.join(CONTENT, "frameworks")])) {
    tell(`Reading the releases of ${assessment.slug}…`);
    await write(file, assessment).catch((error: Error) => {
      for (const line of `${assessment.slug}: stopped. ${error.message}`.split("\n")) tell(line);
      process.exitCode = 1;
    });
  }
}
