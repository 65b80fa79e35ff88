import { describeUnsettled } from "../../lib/analysis/review";
import { isUnsettled } from "../../lib/model/assessment";
import { describeRuns } from "../../lib/model/observation";
import { count } from "../../lib/model/wording";
import { readSources, type SourceOptions } from "../sources";
import { print } from "../terminal";

export function run(folders: string[], options: SourceOptions): void {
  const { assessments } = readSources(folders, options);
  const suggested = assessments
    .flatMap(({ dimensions }) => dimensions)
    .filter((dimension) => dimension.basis === "suggested" && !isUnsettled(dimension));
  print(`${count(assessments.length, "assessment")}, no problems.`);
  const runs = describeRuns(assessments);
  if (runs) print(`${runs}, and none contradicts it.`);
  if (suggested.length) print(`Still to review: ${count(suggested.length, "suggested rating")}.`);
  for (const assessment of assessments)
    describeUnsettled(assessment).forEach((line, index) => print(index ? line : `${assessment.slug}: ${line}`));
}
