import path from "node:path";
import { loadAssessment, loadRubric } from "../../lib/catalog";
import { blankAssessment } from "../../lib/ingest/resolve";
import { slugFor } from "../../lib/ingest/slug";
import { asWorksheet, ratedAsAWhole } from "../../lib/ingest/worksheet";
import { findingsOf } from "../../lib/model/assessment";
import { formatWarning, Problems } from "../../lib/model/problem";
import type { Assessment, Rubric } from "../../lib/model/schema";
import { count } from "../../lib/model/wording";
import { CONTENT, PACKAGE_ROOT } from "../package";
import { saveAssessment, type SaveOptions } from "../saving";
import { print, tell } from "../terminal";

function readReview(file: string, rubric: Rubric): Assessment {
  const { assessment, problems, warnings } = loadAssessment(file, rubric);
  for (const warning of warnings) tell(formatWarning(warning));
  if (!assessment) throw new Problems(problems);
  return assessment;
}

/** As one word of a shell's command, which is not taken for an option. */
function asArgument(file: string): string {
  const word = file.replace(/^-/, "./-");
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function printNextSteps(target: string, slug: string): void {
  const folder = path.dirname(target);
  const bundled = path.resolve(folder) === path.join(CONTENT, "frameworks");
  const steps = [
    "Fill in the front matter, and rate each control from the published package. Its comment says how.",
    `bydefault check ${asArgument(target)} --strict`,
    ...(bundled ? [`Write its two programs in lab/frameworks/${slug}/, then: bydefault probe ${slug}`] : []),
    `bydefault verify ${asArgument(target)}`,
    bundled ? "bydefault serve" : `bydefault serve ${asArgument(folder)} --bundled`,
  ];
  print("Next:");
  steps.forEach((step, index) => print(`  ${index + 1}. ${step}`));
  print(`The guide is ${path.relative(".", path.join(PACKAGE_ROOT, "docs", "adding-a-framework.md"))}`);
}

export function run(name: string, options: SaveOptions & { from?: string }): void {
  const { rubric } = loadRubric(CONTENT);
  const { from } = options;
  const identity = { name, slug: slugFor("", name) };
  const start = from === undefined ? blankAssessment(identity, rubric) : { ...readReview(from, rubric), ...identity };
  const worksheet = asWorksheet(start, rubric);
  const { target, written, problems } = saveAssessment(worksheet, rubric, from, options);
  if (problems.length) throw new Problems(problems);

  const open = findingsOf(worksheet).filter(({ rating }) => rating === "not-assessed");
  print(`${written ? `Wrote ${target}` : `${target} is up to date`}, with ${count(open.length, "control")} to rate.`);
  if (start.dimensions.some(ratedAsAWhole))
    print("The review's ratings of whole dimensions are now comments, since the key controls decide.");
  if (start.unmapped.length) print(`Kept under "Other notes": ${count(start.unmapped.length, "paragraph")}`);
  const [review, saved] = [path.resolve(from ?? target), path.resolve(target)];
  if (review !== saved && path.dirname(review) === path.dirname(saved))
    print(`Move ${from} out of that folder, or it is read as an assessment too.`);
  printNextSteps(target, identity.slug);
}
