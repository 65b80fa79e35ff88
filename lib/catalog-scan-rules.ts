/** Reads the rules by which `bydefault scan` finds a framework's settings. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { isFile } from "./catalog-lab-files";
import { checkIds, readYaml } from "./ingest/rubric";
import { quote, reporter, type Problem } from "./model/problem";
import { controlsOf, idsOf } from "./model/rubric";
import { scanRulesSchema, type ScanRules } from "./model/scan-rules";
import type { Assessment, Rubric } from "./model/schema";

/** Null where the framework has none, or they have a problem. Their ids are checked `against` its assessment. */
export function readScanRules(
  folder: string,
  slug: string,
  problems: Problem[],
  against?: { assessment: Assessment; rubric: Rubric },
): ScanRules | null {
  const file = path.join(folder, `${slug}.yaml`);
  if (!isFile(file)) return null;
  const source = { file, text: readFileSync(file, "utf8") };
  const report = reporter(file, problems);
  const rules = readYaml(source.text, {}, scanRulesSchema, report, true);
  if (!rules || !against) return rules;
  const { assessment, rubric } = against;
  const used = [...rules.rules.flatMap(({ ids }) => ids), ...Object.keys(rules.unscanned)];
  const known = idsOf([...assessment.riskyDefaults, ...controlsOf(rubric.dimensions)]);
  checkIds(used, known, "control or risky default", source, problems);
  checkIds(Object.keys(rules.features), idsOf(rubric.features), "feature", source, problems);
  const [own = ""] = rules.packages;
  if (own !== assessment.package) report(1, `the package ${quote(own)} first`, "the one that its assessment names");
  return rules;
}
