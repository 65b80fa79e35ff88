import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { describeUnsettled, reviewFirst } from "../../lib/analysis/review";
import { distinctFiles, listAssessments, loadAssessment, loadRubric, slugTaken } from "../../lib/catalog";
import { frameworksJson } from "../../lib/export/json";
import { readAssessment } from "../../lib/ingest/read";
import { writeAssessment } from "../../lib/ingest/write";
import { formatWarning, Problems, type Problem } from "../../lib/model/problem";
import type { Assessment, Rubric } from "../../lib/model/schema";
import { count } from "../../lib/model/wording";
import { CONTENT, PACKAGE_ROOT } from "../package";
import { print, progress, tell } from "../terminal";
import { cannotWrite, replaceFile } from "../writing";

const TAKEN = { found: "a file there already", expected: "--force to replace it, or another folder with --to" };

interface Options {
  to?: string;
  force?: boolean;
  json?: boolean;
}

function printReview(assessment: Assessment): void {
  const review = reviewFirst(assessment);
  if (review.length) print("  Review first:");
  for (const { id, rating, confident, reason } of review) {
    print(`    ${id}: ${rating}${confident ? "" : " (not confident)"}${reason ? ` — "${reason}"` : ""}`);
  }
  for (const line of describeUnsettled(assessment)) print(`  ${line}`);
  const missing = assessment.dimensions.filter(({ basis }) => basis === "none").map(({ id }) => id);
  if (missing.length) print(`  Not covered, so not assessed: ${missing.join(", ")}`);
  if (assessment.unmapped.length)
    print(`  Kept under "Other notes": ${count(assessment.unmapped.length, "paragraph")}`);
}

function save(file: string, assessment: Assessment, rubric: Rubric, { to, force }: Options): Problem[] {
  const folder = to ?? (process.cwd() === PACKAGE_ROOT ? path.join("content", "frameworks") : "assessments");
  const target = path.join(folder, `${assessment.slug}.md`);
  const markdown = writeAssessment(assessment, rubric);
  // Headings add bytes, so a file just under a limit can be over it once it is structured.
  const { problems } = readAssessment(target, new TextEncoder().encode(markdown), rubric);
  if (problems.length)
    return problems.map(({ found, expected }) => ({
      file,
      line: 1,
      found: `${found} once it is structured`,
      expected,
    }));
  try {
    const old = existsSync(target) ? readFileSync(target, "utf8") : null;
    if (old === markdown) print(`${target} is up to date.`);
    else if (old !== null && !force) return [{ file: target, line: null, ...TAKEN }];
    else {
      mkdirSync(folder, { recursive: true });
      replaceFile(target, markdown);
      print(`${file} → ${target}`);
    }
  } catch (error) {
    return [cannotWrite(target, error, "a folder that you can write to, for --to")];
  }
  printReview(assessment);
  return [];
}

export function run(places: string[], options: Options): void {
  const { rubric } = loadRubric(CONTENT);
  let problems: Problem[] = [];
  const isFolder = (place: string): boolean => existsSync(place) && statSync(place).isDirectory();
  const files = distinctFiles(
    places.flatMap((place) => (isFolder(place) ? listAssessments([place], problems, tell) : [place])),
    places,
  );
  const imported = new Map<string, { file: string; assessment: Assessment }>();
  const report = progress("Read");
  files.forEach((file, index) => {
    const { assessment, problems: found, warnings } = loadAssessment(file, rubric);
    for (const warning of warnings) tell(formatWarning(warning));
    const taken = assessment && imported.get(assessment.slug);
    if (!assessment) problems = problems.concat(found);
    else if (taken) problems.push(slugTaken(file, assessment.slug, taken.file));
    else {
      imported.set(assessment.slug, { file, assessment });
      if (!options.json) problems.push(...save(file, assessment, rubric, options));
    }
    report(index + 1, files.length);
  });
  if (options.json && imported.size)
    console.log(
      frameworksJson(
        [...imported.values()].map(({ assessment }) => assessment),
        2,
      ),
    );
  if (problems.length) throw new Problems(problems);
}
