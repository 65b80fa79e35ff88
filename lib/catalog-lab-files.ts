/** Reads the lab's files for one framework, and names the line of anything that the lab would not have written. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { isNode, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { TOO_LARGE } from "./ingest/source";
import { expectOneOf } from "./ingest/spelling";
import { LIMITS } from "./model/limits";
import { quote, type Problem } from "./model/problem";
import {
  RELEASES_FILE,
  releasesSchema,
  schemaOfRecord,
  type LabRecord,
  type PlainRecord,
  type ReleaseList,
} from "./model/record";
import { controlsOf, idsOf } from "./model/rubric";
import type { Rubric } from "./model/schema";

export interface LabFile<Data> {
  file: string;
  data: Data;
  /** Records a problem at the line of a value. */
  report: (keys: readonly PropertyKey[], found: string, expected: string) => void;
}

const AS_WRITTEN = "a record as `bydefault` writes it";

export function isFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}

/** JSON is YAML, whose parser knows where each value stands. A missing value takes the line of what should hold it. */
function lineAt(json: string, keys: readonly PropertyKey[]): number {
  const lineCounter = new LineCounter();
  const document = parseDocument(json, { lineCounter });
  const node = keys.map((_, depth) => document.getIn(keys.slice(0, depth + 1), true)).findLast(isNode);
  return lineCounter.linePos(node?.range?.[0] ?? 0).line;
}

/** Null exactly where there are problems. */
export function readJsonFile<Data>(
  file: string,
  schemaOf: (data: unknown) => z.ZodType<Data>,
  problems: Problem[],
): LabFile<Data> | null {
  if (statSync(file).size > LIMITS.fileBytes) {
    problems.push({ file, line: 1, ...TOO_LARGE });
    return null;
  }
  const json = readFileSync(file, "utf8");
  let given: unknown;
  try {
    given = JSON.parse(json);
  } catch {
    const line = parseDocument(json, { schema: "json" }).errors[0]?.linePos?.[0].line ?? 1;
    problems.push({ file, line, found: "text that is not JSON", expected: AS_WRITTEN });
    return null;
  }
  const report: LabFile<Data>["report"] = (keys, found, expected) =>
    problems.push({ file, line: lineAt(json, keys), found, expected });
  const { data, error } = schemaOf(given).safeParse(given);
  for (const { path: keys, message } of error?.issues ?? [])
    report(keys, `a bad ${keys.join(".") || "record"} (${message})`, AS_WRITTEN);
  return error ? null : { file, data, report };
}

function checkConsistency({ file, data: record, report }: LabFile<LabRecord | PlainRecord>, rubric: Rubric): void {
  const named = path.basename(file, ".json");
  if (record.version !== named)
    report(["version"], `the version ${quote(record.version)}`, `${quote(named)}, as in the file's name`);
  const requireHash = (keys: PropertyKey[], program: string | null): void => {
    if (program && !record.programs[program]) report(keys, `no hash of ${program}`, "one under programs");
  };
  if ("starter" in record) {
    record.starter.forEach((program, index) => requireHash(["starter", index], program));
    record.observations.forEach(({ variant }, index) => requireHash(["observations", index, "variant"], variant));
  } else requireHash(["program"], record.program);
  const known = idsOf(controlsOf(rubric.dimensions));
  const controls = record.observations.map(({ control }) => control);
  controls.forEach((control, index) => {
    const keys = ["observations", index, "control"];
    if (!known.includes(control))
      report(keys, `the control ${quote(control)}`, expectOneOf(control, known, "a control id"));
    else if (controls.indexOf(control) < index)
      report(keys, `a second observation of ${control}`, "one for each control");
  });
}

/** Only the files that have no problem. */
export function readLabFiles(
  folder: string,
  rubric: Rubric,
  problems: Problem[],
): { records: LabFile<LabRecord | PlainRecord>[]; releases: LabFile<ReleaseList> | null } {
  const files = (existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder).sort() : [])
    .filter((name) => /^[^.].*\.json$/.test(name))
    .map((name) => path.join(folder, name))
    .filter(isFile);
  const list = files.find((file) => path.basename(file) === RELEASES_FILE);
  const records = files.flatMap((file) => {
    const before = problems.length;
    const record = file === list ? null : readJsonFile(file, schemaOfRecord, problems);
    if (record) checkConsistency(record, rubric);
    return record && problems.length === before ? [record] : [];
  });
  return { records, releases: list ? readJsonFile(list, () => releasesSchema, problems) : null };
}
