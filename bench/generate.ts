import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeAssessment } from "../lib/ingest/write";
import type { Assessment, Catalog } from "../lib/model/schema";

/**
 * Writes full-depth assessments. Each takes every dimension from a different bundled one, so they are as long as real
 * ones, and differ enough that no cache or compressor can treat them as copies.
 */
export function generate(folder: string, amount: number, { assessments, rubric }: Catalog): void {
  mkdirSync(folder, { recursive: true });
  let seed = 1;
  const pick = (): Assessment => assessments[(seed = (seed * 48271) % 2147483647) % assessments.length] as Assessment;
  for (let number = 1; number <= amount; number++) {
    const donors = rubric.dimensions.map(pick);
    const own = (text: string): string => `${text} Sample ${number}.`;
    const risks = donors.flatMap((donor, index) =>
      donor.riskyDefaults.filter(({ dimension }) => dimension === rubric.dimensions[index]?.id),
    );
    const base = pick();
    const assessment: Assessment = {
      ...base,
      name: `Sample ${number} ${base.name}`,
      language: number % 4 ? "Python" : "TypeScript",
      dimensions: donors
        .flatMap((donor, index) => donor.dimensions[index] ?? [])
        .map((dimension) => ({
          ...dimension,
          text: own(dimension.text),
          findings: dimension.findings.map((finding) => ({ ...finding, note: own(finding.note) })),
        })),
      riskyDefaults: [...new Map(risks.map((risk) => [risk.id, { ...risk, effect: own(risk.effect) }])).values()],
    };
    writeFileSync(path.join(folder, `sample-${number}.md`), writeAssessment(assessment, rubric));
  }
}
