import { describeUnsettled } from "../../lib/analysis/review";
import { isUnsettled } from "../../lib/model/assessment";
import { describeRuns } from "../../lib/model/observation";
import type { Problem } from "../../lib/model/problem";
import { count } from "../../lib/model/wording";
import { readSources, type SourceOptions } from "../sources";
import { print } from "../terminal";

export function run(folders: string[], options: SourceOptions & { strict?: boolean }): void {
  const warnings: Problem[] = [];
  const { assessments } = readSources(folders, options, warnings);
  const suggested = assessments
    .flatMap(({ dimensions }) => dimensions)
    .filter((dimension) => dimension.basis === "suggested" && !isUnsettled(dimension));
  const warned = warnings.length ? `, ${count(warnings.length, "warning")}` : "";
  print(`${count(assessments.length, "assessment")}, no problems${warned}.`);
  if (options.strict && warnings.length) process.exitCode = 1;
  const runs = describeRuns(assessments);
  if (runs) print(`${runs}, and none contradicts it.`);
  if (suggested.length) print(`Still to review: ${count(suggested.length, "suggested rating")}.`);
  for (const assessment of assessments)
    describeUnsettled(assessment).forEach((line, index) => print(index ? line : `${assessment.slug}: ${line}`));
}
