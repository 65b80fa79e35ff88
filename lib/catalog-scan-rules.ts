/** Reads the rules by which `bydefault scan` finds a framework's settings. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { CORE_SCHEMA, load } from "js-yaml";
import type { z } from "zod";
import { isFile } from "./catalog-lab-files";
import { checkIds, readYaml, type TextFile } from "./ingest/rubric";
import { quote, reporter, type Problem } from "./model/problem";
import { controlsOf, idsOf } from "./model/rubric";
import { scanRulesSchema, type ScanRules } from "./model/scan-rules";
import type { Assessment, Rubric } from "./model/schema";

export function rulesFile(folder: string, slug: string): TextFile | null {
  const file = path.join(folder, `${slug}.yaml`);
  return isFile(file) ? { file, text: readFileSync(file, "utf8") } : null;
}

/** Every scan reads every framework's file, so the parser that knows lines, and is ten times slower, only explains faults. */
export function readRules<T>({ file, text }: TextFile, schema: z.ZodType<T>, problems: Problem[]): T | null {
  try {
    return schema.parse(load(text, { schema: CORE_SCHEMA }));
  } catch {
    return readYaml(text, {}, schema, reporter(file, problems), true);
  }
}

/** Null where they cannot be read. */
export function checkRules(
  source: TextFile,
  assessment: Assessment,
  rubric: Rubric,
  problems: Problem[],
): ScanRules | null {
  const rules = readRules(source, scanRulesSchema, problems);
  if (!rules) return null;
  const used = [...rules.rules.flatMap(({ ids }) => ids), ...Object.keys(rules.unscanned)];
  const known = idsOf([...assessment.riskyDefaults, ...controlsOf(rubric.dimensions)]);
  checkIds(used, known, "control or risky default", source, problems);
  checkIds(Object.keys(rules.features), idsOf(rubric.features), "feature", source, problems);
  const [own = ""] = rules.packages;
  if (own !== assessment.package)
    reporter(source.file, problems)(1, `the package ${quote(own)} first`, "the one that its assessment names");
  return rules;
}
