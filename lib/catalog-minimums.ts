/** Gives an assessment's settings the minimum versions that `bydefault minimums` found for them. */
import path from "node:path";
import { isFile, readJsonFile } from "./catalog-lab-files";
import type { Minimum } from "./model/minimum";
import { minimumsFileSchema, type MinimumsFile } from "./model/minimums-file";
import { quote, type Problem } from "./model/problem";
import type { Assessment } from "./model/schema";

/** Nothing where the setting has been rewritten since it was looked up. */
function minimumFor(entries: MinimumsFile["findings"], id: string, setting: string | null): { minimum?: Minimum } {
  const entry = entries[id];
  return entry?.setting === setting ? { minimum: { needs: entry.needs, unplaced: entry.unplaced } } : {};
}

export function withMinimums(assessment: Assessment, folder: string, problems: Problem[]): Assessment {
  const file = path.join(folder, `${assessment.slug}.json`);
  const read = isFile(file) ? readJsonFile(file, () => minimumsFileSchema, problems) : null;
  if (!read) return assessment;
  const { data, report } = read;
  if (data.package !== assessment.package) {
    const stated = assessment.package ? quote(assessment.package) : "none";
    report(["package"], `the package ${quote(data.package)}`, `the one that its assessment names, which is ${stated}`);
    return assessment;
  }
  return {
    ...assessment,
    dimensions: assessment.dimensions.map((dimension) => ({
      ...dimension,
      findings: dimension.findings.map((finding) => ({
        ...finding,
        ...minimumFor(data.findings, finding.control, finding.enable),
      })),
    })),
    riskyDefaults: assessment.riskyDefaults.map((risk) => ({
      ...risk,
      ...minimumFor(data.riskyDefaults, risk.id, risk.fix),
    })),
  };
}
