import { existsSync, statSync } from "node:fs";
import { describeUnsettled, reviewFirst } from "../../lib/analysis/review";
import { loadAssessment, loadRubric, slugTaken } from "../../lib/catalog";
import { distinctFiles, listAssessments } from "../../lib/catalog-files";
import { frameworksJson } from "../../lib/export/json";
import { formatWarning, Problems, type Problem } from "../../lib/model/problem";
import type { Assessment, Rubric } from "../../lib/model/schema";
import { count } from "../../lib/model/wording";
import { CONTENT } from "../package";
import { saveAssessment, type SaveOptions } from "../saving";
import { print, progress, tell } from "../terminal";

interface Options extends SaveOptions {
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

function save(file: string, assessment: Assessment, rubric: Rubric, options: Options): Problem[] {
  const { target, written, problems } = saveAssessment(assessment, rubric, file, options);
  if (problems.length) return problems;
  print(written ? `${file} → ${target}` : `${target} is up to date.`);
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
