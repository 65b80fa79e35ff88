/** A whole scan, from a folder to its results. */
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { withBaseline, withWaivers } from "../lib/analysis/scan-gate";
import { scanOf, subjectsOf } from "../lib/analysis/scan-results";
import { isFile } from "../lib/catalog-lab-files";
import type { Scannable } from "../lib/catalog-scan";
import { readYaml } from "../lib/ingest/rubric";
import { Problems, reporter, type Problem } from "../lib/model/problem";
import type { Scan } from "../lib/model/scan";
import { baselineSchema, scanSettingsSchema, SETTINGS_FILE } from "../lib/model/scan-settings";
import type { Baseline, ScanSettings } from "../lib/model/scan-settings";
import { findUsage } from "../lib/scan/usage";

/** PowerShell writes UTF-16 for `>`. */
function readText(file: string): string {
  return legacyHookDecode(readFileSync(file), "utf-8");
}

function readSettings(folder: string): ScanSettings {
  const file = path.join(folder, SETTINGS_FILE);
  const problems: Problem[] = [];
  const settings = readYaml(isFile(file) ? readText(file) : "", {}, scanSettingsSchema, reporter(file, problems));
  if (!settings) throw new Problems(problems);
  return settings;
}

function readBaseline(file: string): Baseline {
  try {
    return baselineSchema.parse(JSON.parse(readText(file)));
  } catch {
    const found = isFile(file) ? "something else" : "no such file";
    throw new Problems([{ file, line: null, found, expected: "the output of `bydefault scan --json`" }]);
  }
}

export interface Scanning {
  /** The address of the site that links lead to, without a last slash. */
  site: string;
  baseline?: string;
}

export async function scanFolder(
  folder: string,
  { frameworks: known, catalogOf }: Scannable,
  options: Scanning,
): Promise<Scan> {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats?.isDirectory())
    throw new Problems([
      { file: folder, line: null, found: stats ? "a file" : "no such folder", expected: "an application's folder" },
    ]);
  const { exclude, waivers } = readSettings(folder);
  const baseline = options.baseline && readBaseline(options.baseline);
  const { usages, files, skipped } = await findUsage(folder, known, exclude);
  const catalog = usages.length ? await catalogOf([...new Set(usages.map(({ slug }) => slug))]) : null;
  const subjects = catalog && subjectsOf(catalog);
  const frameworks = usages.flatMap((usage) => {
    const subject = subjects?.get(usage.slug);
    return catalog && subject ? scanOf(usage, subject, catalog, options.site) : [];
  });
  const scan = withWaivers({ files, frameworks, skipped, notices: [] }, waivers, new Date().toISOString().slice(0, 10));
  return baseline ? withBaseline(scan, baseline) : scan;
}
