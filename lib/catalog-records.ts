/** Reads the lab's records, and holds an assessment to the one of its release. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { isNode, LineCounter, parseDocument } from "yaml";
import { namedControl, splitHeading } from "./ingest/headings";
import { TOO_LARGE } from "./ingest/source";
import { expectOneOf } from "./ingest/spelling";
import { agreeingGrades, contradicts } from "./model/agreement";
import { findingsOf } from "./model/assessment";
import { LIMITS } from "./model/limits";
import { describeOutcomes } from "./model/observation";
import { quote, type Problem } from "./model/problem";
import { gradeLabel, gradeOf, type Grade } from "./model/rating";
import { recordSchema, type LabRecord } from "./model/record";
import { controlsOf, idsOf } from "./model/rubric";
import type { Assessment, Observed, Rubric } from "./model/schema";
import type { Program, Starter } from "./model/starter";
import { listWords } from "./model/wording";

/** Where the records of a folder of assessments are, and the programs that they name. */
export interface LabFolders {
  observations: string;
  programs: string;
}

/** Records a problem at the line of a value in a record. */
type ReportAt = (keys: readonly PropertyKey[], found: string, expected: string) => void;

interface RecordFile {
  file: string;
  record: LabRecord;
  report: ReportAt;
}

const AS_WRITTEN = "a record as `bydefault probe` writes it";

function isFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}

/** JSON is YAML, whose parser knows where each value stands. A missing value takes the line of what should hold it. */
function lineAt(json: string, keys: readonly PropertyKey[]): number {
  const lineCounter = new LineCounter();
  const document = parseDocument(json, { lineCounter });
  const node = keys.map((_, depth) => document.getIn(keys.slice(0, depth + 1), true)).findLast(isNode);
  return lineCounter.linePos(node?.range?.[0] ?? 0).line;
}

function checkConsistency({ file, record, report }: RecordFile, rubric: Rubric): void {
  const named = path.basename(file, ".json");
  if (record.version !== named)
    report(["version"], `the version ${quote(record.version)}`, `${quote(named)}, as in the file's name`);
  const requireHash = (keys: PropertyKey[], program: string | null): void => {
    if (program && !record.programs[program]) report(keys, `no hash of ${program}`, "one under programs");
  };
  record.starter.forEach((program, index) => requireHash(["starter", index], program));
  const known = idsOf(controlsOf(rubric.dimensions));
  record.observations.forEach(({ control, variant }, index) => {
    const keys = ["observations", index, "control"];
    if (!known.includes(control))
      report(keys, `the control ${quote(control)}`, expectOneOf(control, known, "a control id"));
    else if (record.observations.findIndex((other) => other.control === control) < index)
      report(keys, `a second observation of ${control}`, "one for each control");
    requireHash(["observations", index, "variant"], variant);
  });
}

/** Null exactly where there are problems. */
function readRecord(file: string, rubric: Rubric, problems: Problem[]): RecordFile | null {
  if (statSync(file).size > LIMITS.fileBytes) {
    problems.push({ file, line: 1, ...TOO_LARGE });
    return null;
  }
  const json = readFileSync(file, "utf8");
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    const line = parseDocument(json, { schema: "json" }).errors[0]?.linePos?.[0].line ?? 1;
    problems.push({ file, line, found: "text that is not JSON", expected: AS_WRITTEN });
    return null;
  }
  const before = problems.length;
  const report: ReportAt = (keys, found, expected) =>
    problems.push({ file, line: lineAt(json, keys), found, expected });
  const { data: record, error } = recordSchema.safeParse(data);
  for (const { path: keys, message } of error?.issues ?? [])
    report(keys, `a bad ${keys.join(".") || "record"} (${message})`, AS_WRITTEN);
  if (record) checkConsistency({ file, record, report }, rubric);
  return record && problems.length === before ? { file, record, report } : null;
}

/** The text of each program that is still the one that ran. */
function readPrograms({ record, report }: RecordFile, folder: string, slug: string): Map<string, string> {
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

/**
 * The assessment in `file` with what the lab saw of its release, and the programs that ran. Records of other releases
 * need only be well formed: the programs have moved on since.
 */
export function withRecord(
  file: string,
  assessment: Assessment,
  lab: LabFolders,
  rubric: Rubric,
  problems: Problem[],
): { assessment: Assessment; starter: Starter | null } {
  const { slug } = assessment;
  const folder = path.join(lab.observations, slug);
  const current = (existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder).sort() : [])
    .filter((name) => /^[^.].*\.json$/.test(name) && isFile(path.join(folder, name)))
    .flatMap((name) => readRecord(path.join(folder, name), rubric, problems) ?? [])
    .find(({ record }) => record.version === assessment.version);
  if (!current) return { assessment, starter: null };
  const { record, report } = current;
  if (record.package !== assessment.package) {
    const stated = assessment.package ? quote(assessment.package) : "none";
    report(["package"], `the package ${quote(record.package)}`, `the one that ${file} names, which is ${stated}`);
    return { assessment, starter: null };
  }
  const observed = {
    ...assessment,
    dimensions: assessment.dimensions.map((dimension) => ({
      ...dimension,
      findings: dimension.findings.map((finding) => ({ ...finding, observed: observedIn(record, finding.control) })),
    })),
  };
  problems.push(...contradictions(file, observed, current.file, rubric));
  return { assessment: observed, starter: starterOf(slug, record, readPrograms(current, lab.programs, slug)) };
}
