import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { failing } from "../../lib/analysis/scan-gate";
import { loadScannable } from "../../lib/catalog-scan";
import { sarifOf } from "../../lib/export/sarif";
import { FORMAT_VERSION } from "../../lib/model/limits";
import { Problems } from "../../lib/model/problem";
import type { Scan } from "../../lib/model/scan";
import type { Severity } from "../../lib/model/schema";
import { count } from "../../lib/model/wording";
import { CONTENT, USUAL_PORT, VERSION } from "../package";
import { scanLines } from "../scan-report";
import { scanFolder } from "../scanning";
import { print, tell } from "../terminal";
import { cannotWrite, replaceFile } from "../writing";

interface Options {
  json?: boolean;
  all?: boolean;
  sarif?: string;
  failOn?: Severity;
  baseline?: string;
  siteUrl?: URL;
  dir?: string[];
}

/** GitHub looks for a result's file from the root of the repository. */
function pathInRepository(folder: string): string {
  const real = realpathSync(folder);
  for (let root = real; root !== path.dirname(root); root = path.dirname(root))
    if (existsSync(path.join(root, ".git"))) return path.relative(root, real).replaceAll(path.sep, "/");
  return "";
}

function writeSarif(file: string, scan: Scan, folder: string): void {
  try {
    replaceFile(file, `${JSON.stringify(sarifOf(scan, VERSION, pathInRepository(folder)), null, 2)}\n`);
  } catch (error) {
    throw new Problems([cannotWrite(file, error, "a file in a folder that exists")]);
  }
}

/** 1 is for results that fail, and 2 for a scan that could not tell. */
function conclude(scan: Scan, folder: string, failOn: Severity | undefined): number {
  if (!scan.frameworks.length) {
    tell(
      `No framework found: none of ${count(scan.files, "source file")} in ${folder} imports one that ByDefault knows. Nothing was checked.`,
    );
    return 2;
  }
  if (!failOn) return 0;
  const failed = failing(scan, failOn);
  if (failed.length) {
    const level = failOn === "high" ? "high" : "medium or high";
    tell(`Failed on ${count(failed.length, `${failed[0]?.new ? "new " : ""}result`)} of ${level} severity.`);
    return 1;
  }
  const missed = scan.skipped.filter(({ matters }) => matters);
  if (missed.length)
    tell(`No pass: ${count(missed.length, "skipped file")} may hold agents. Mend or exclude what was skipped.`);
  return missed.length ? 2 : 0;
}

export async function run(folder: string, options: Options): Promise<void> {
  const site = options.siteUrl
    ? (options.siteUrl.origin + options.siteUrl.pathname).replace(/\/$/, "")
    : `http://localhost:${USUAL_PORT}`;
  const scan = await scanFolder(folder, loadScannable(CONTENT, options.dir), { site, baseline: options.baseline });
  if (options.sarif) writeSarif(options.sarif, scan, folder);
  if (options.json) console.log(JSON.stringify({ formatVersion: FORMAT_VERSION, ...scan }, null, 2));
  else scanLines(scan, { folder, all: Boolean(options.all), local: !options.siteUrl }).forEach(print);
  for (const { path: file, why } of scan.skipped)
    tell(`Skipped ${path.join(folder, file)}: ${why.replace(/\.?$/, ".")}`);
  scan.notices.forEach(tell);
  process.exitCode = conclude(scan, folder, options.failOn);
}
