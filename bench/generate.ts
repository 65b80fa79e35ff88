import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeAssessment } from "../lib/ingest/write";
import { findingsOf } from "../lib/model/assessment";
import { findHistory } from "../lib/model/history";
import type { LabRecord } from "../lib/model/record";
import type { Assessment, Catalog } from "../lib/model/schema";
import type { Starter } from "../lib/model/starter";
import { minimumsOf, pastRecords } from "./other-releases";

function write(file: string, text: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** A record of the observations that came with the sample's findings, and of a bundled starter's files. */
function recordOf(assessment: Assessment, { date, runtime, install, program, application }: Starter): LabRecord {
  const files = [program, ...application];
  return {
    formatVersion: 1,
    package: assessment.package ?? "",
    version: assessment.version ?? "",
    ...{ date, runtime, install },
    starter: files.map((file) => file.path),
    programs: Object.fromEntries(
      files.map((file) => [file.path, createHash("sha256").update(file.text).digest("hex")]),
    ),
    observations: findingsOf(assessment).flatMap(({ control, observed }) =>
      observed
        ? {
            control,
            plain: { outcome: observed.plain, value: observed.value, saw: observed.saw },
            hardened: { outcome: observed.hardened, value: observed.hardenedValue, saw: observed.hardenedSaw },
            variant: null,
          }
        : [],
    ),
    dependencies: {},
  };
}

/**
 * Writes full-depth assessments with their records. Each takes every dimension from a different bundled one, so they
 * are as long as real ones, and differ enough that no cache or compressor can treat them as copies.
 */
export function generate(folder: string, amount: number, { assessments, rubric, starters, histories }: Catalog): void {
  for (const file of starters.flatMap(({ program, application }) => [program, ...application]))
    write(path.join(folder, "lab", file.path), file.text);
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
    write(path.join(folder, `sample-${number}.md`), writeAssessment(assessment, rubric));
    const record = recordOf(assessment, starters[number % starters.length] as Starter);
    const history = findHistory(histories, base.slug);
    for (const each of [record, ...(history ? pastRecords(record, history) : [])])
      write(path.join(folder, "observations", `sample-${number}`, `${each.version}.json`), JSON.stringify(each));
    write(path.join(folder, "minimums", `sample-${number}.json`), JSON.stringify(minimumsOf(assessment)));
  }
}
