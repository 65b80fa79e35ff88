/** The lab's files in `content/observations/`. */
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { RELEASES_FILE, schemaOfRecord, type LabRecord, type PlainRecord, type ReleaseList } from "../lib/model/record";

const folderOf = (content: string, slug: string): string => path.join(content, "observations", slug);

/** Whole or not at all, so that a run can be stopped at any moment. */
function write(content: string, slug: string, name: string, json: string): string {
  const folder = folderOf(content, slug);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, `.${name}`), `${json}\n`);
  renameSync(path.join(folder, `.${name}`), path.join(folder, name));
  return path.join(folder, name);
}

/** A line for each field and each observation, since there are hundreds of these. */
function compact(data: object): string {
  const fields = Object.entries(data).map(([key, value]) =>
    Array.isArray(value) && value.length
      ? `"${key}": [\n${value.map((item) => JSON.stringify(item)).join(",\n")}\n]`
      : `"${key}": ${JSON.stringify(value)}`,
  );
  return `{\n${fields.join(",\n")}\n}`;
}

export function writeRecord(content: string, slug: string, record: LabRecord | PlainRecord): string {
  const json = "starter" in record ? JSON.stringify(record, null, 2) : compact(record);
  return write(content, slug, `${record.version}.json`, json);
}

export function writeReleases(content: string, slug: string, list: ReleaseList): void {
  write(content, slug, RELEASES_FILE, compact(list));
}

export function readRecords(content: string, slug: string): (LabRecord | PlainRecord)[] {
  const folder = folderOf(content, slug);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^\d.*\.json$/.test(name))
    .map((name) => JSON.parse(readFileSync(path.join(folder, name), "utf8")) as unknown)
    .map((data) => schemaOfRecord(data).parse(data));
}
