import { describeRuns } from "../../lib/model/observation";
import { count } from "../../lib/model/wording";
import { readSources, type SourceOptions } from "../sources";
import { print } from "../terminal";

export function run(folders: string[], options: SourceOptions): void {
  const { assessments } = readSources(folders, options);
  const suggested = assessments.flatMap(({ dimensions }) => dimensions).filter(({ basis }) => basis === "suggested");
  print(`${count(assessments.length, "assessment")}, no problems.`);
  const runs = describeRuns(assessments);
  if (runs) print(`${runs}, and none contradicts it.`);
  if (suggested.length) print(`Still to review: ${count(suggested.length, "suggested rating")}.`);
}
