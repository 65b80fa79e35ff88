/** Holds an assessment to the lab's record of its release. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { historyOf } from "./catalog-history";
import { isFile, readLabFiles, type LabFile } from "./catalog-lab-files";
import { namedControl, splitHeading } from "./ingest/headings";
import { agreeingGrades, contradicts } from "./model/agreement";
import { findingsOf } from "./model/assessment";
import type { History } from "./model/history";
import { describeOutcomes } from "./model/observation";
import { quote, type Problem } from "./model/problem";
import { gradeLabel, gradeOf, type Grade } from "./model/rating";
import type { LabRecord } from "./model/record";
import type { Assessment, Observed, Rubric } from "./model/schema";
import type { Program, Starter } from "./model/starter";
import { listWords } from "./model/wording";

/** Where the records of a folder of assessments are, and the programs that they name. */
export interface LabFolders {
  observations: string;
  programs: string;
}

/** The text of each program that is still the one that ran. */
function readPrograms({ data: record, report }: LabFile<LabRecord>, folder: string, slug: string): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [program, hash] of Object.entries(record.programs)) {
    const file = path.join(folder, program);
    const bytes = isFile(file) ? readFileSync(file) : null;
    if (bytes && createHash("sha256").update(bytes).digest("hex") === hash) texts.set(program, bytes.toString());
    else
      report(
        ["programs", program],
        bytes ? `that ${file} has changed since the run` : `no file ${file}`,
        `the file that ran, or a new record from \`bydefault probe ${slug}\``,
      );
  }
  return texts;
}

function starterOf(slug: string, record: LabRecord, texts: ReadonlyMap<string, string>): Starter {
  const programOf = (file: string): Program => ({ path: file, text: texts.get(file) ?? "" });
  const [hardened = "", ...application] = record.starter;
  const { version, date, runtime, install, observations } = record;
  return {
    ...{ slug, version, date, runtime, install },
    program: programOf(hardened),
    application: application.map(programOf),
    variants: [...new Set(observations.flatMap(({ variant }) => variant ?? []))].map(programOf),
  };
}

function observedIn({ version, observations }: LabRecord, control: string): Observed | null {
  const observation = observations.find((candidate) => candidate.control === control);
  if (!observation) return null;
  const { plain, hardened, variant } = observation;
  return {
    version,
    plain: plain.outcome,
    hardened: hardened.outcome,
    value: plain.value,
    saw: plain.saw,
    hardenedValue: hardened.value,
    hardenedSaw: hardened.saw,
    variant: variant && path.posix.basename(variant),
  };
}

function headingLine(file: string, control: string, rubric: Rubric): number {
  const heads = (line: string): boolean =>
    /^\s*#/.test(line) && namedControl(splitHeading(line.replace(/^[\s#]+/, "")).label, rubric)?.id === control;
  return (
    Math.max(
      0,
      readFileSync(file, "utf8")
        .split(/\r\n?|\n/)
        .findIndex(heads),
    ) + 1
  );
}

function contradictions(file: string, assessment: Assessment, recordFile: string, rubric: Rubric): Problem[] {
  const word = (grade: Grade): string => gradeLabel(grade).toLowerCase();
  return findingsOf(assessment).flatMap(({ control, observed, ...rated }) => {
    if (!observed || !contradicts(gradeOf(rated), observed)) return [];
    const agreeing = agreeingGrades(observed.plain, observed.hardened) ?? [];
    const expected = listWords(agreeing.map(word), "or") || "a hardened program that keeps what holds as shipped";
    return {
      file,
      line: headingLine(file, control, rubric),
      found: `${control} rated ${word(gradeOf(rated))}, which the run contradicts (${describeOutcomes(observed)}, in ${recordFile})`,
      expected,
    };
  });
}

export interface Recorded {
  assessment: Assessment;
  starter: Starter | null;
  history: History | null;
}

/**
 * The assessment in `file` with what the lab saw of its release, and the programs that ran. Records of other releases
 * make its history, and are not held to the programs, which may have moved on since.
 */
export function withRecord(
  file: string,
  assessment: Assessment,
  lab: LabFolders,
  rubric: Rubric,
  problems: Problem[],
): Recorded {
  const { slug } = assessment;
  const { records, releases } = readLabFiles(path.join(lab.observations, slug), rubric, problems);
  const unobserved = { assessment, starter: null, history: null };
  const current = records.find(
    (each): each is LabFile<LabRecord> => each.data.version === assessment.version && "starter" in each.data,
  );
  if (!current) return unobserved;
  const foreign = [...records, ...(releases ? [releases] : [])].filter(
    ({ data }) => data.package !== assessment.package,
  );
  const stated = assessment.package ? quote(assessment.package) : "none";
  for (const { data, report } of foreign)
    report(["package"], `the package ${quote(data.package)}`, `the one that ${file} names, which is ${stated}`);
  if (foreign.length) return unobserved;
  const record = current.data;
  const observed = {
    ...assessment,
    dimensions: assessment.dimensions.map((dimension) => ({
      ...dimension,
      findings: dimension.findings.map((finding) => ({ ...finding, observed: observedIn(record, finding.control) })),
    })),
  };
  problems.push(...contradictions(file, observed, current.file, rubric));
  const all = records.map(({ data }) => data);
  return {
    assessment: observed,
    starter: starterOf(slug, record, readPrograms(current, lab.programs, slug)),
    history:
      all.length > 1 ? historyOf({ ...assessment, version: record.version }, all, releases?.data.releases) : null,
  };
}
