/** Finds assessments and their records on disk, without loading the readers. */
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import type { LabFolders } from "./catalog-records";
import { LIMITS } from "./model/limits";
import { Problems, type Problem } from "./model/problem";
import { count, formatNumber } from "./model/wording";

const ASSESSMENT_FILE = /^(?![.]|~\$|readme\.).*\.(md|markdown|txt)$/i;

export function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && ASSESSMENT_FILE.test(entry.name))
    .map((entry) => path.join(folder, entry.name))
    .sort();
}

/** Names what a folder holds besides assessments, their records and hidden files, so that nobody takes it for checked. */
function passedOver(folder: string, named: ReadonlySet<string>): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !name.startsWith(".") && !named.has(path.resolve(folder, name)),
  );
  const subfolders = entries.filter(
    (entry) => entry.isDirectory() && !["observations", "minimums", "scan", "lab"].includes(entry.name),
  );
  const files = entries.filter((entry) => !entry.isDirectory() && !ASSESSMENT_FILE.test(entry.name));
  const notice = (names: string[], why: string): string[] =>
    names.length ? [`Passed over in ${folder} (${why}): ${names.sort().join(", ")}`] : [];
  return [
    ...notice(
      files.map(({ name }) => name),
      "only .md and .txt files are read, and no README",
    ),
    ...notice(
      subfolders.map(({ name }) => `${name}/`),
      "a subfolder is read only if you name it",
    ),
  ];
}

/** The assessment files in these folders. A file stands for itself. */
export function listAssessments(
  places: readonly string[],
  problems: Problem[],
  onNotice?: (notice: string) => void,
): string[] {
  const named = new Set(places.map((place) => path.resolve(place)));
  const files = places.flatMap((place) => {
    const refuse = (found: string): string[] => {
      problems.push({ file: place, line: null, found, expected: "a folder with .md or .txt assessments" });
      return [];
    };
    if (!existsSync(place)) return refuse("no such folder");
    if (!statSync(place).isDirectory()) return [place];
    for (const notice of passedOver(place, named)) onNotice?.(notice);
    const inside = filesIn(place);
    return inside.length ? inside : refuse("no assessments");
  });
  return distinctFiles(files, places);
}

/** Each file once. Throws `Problems` if there are more than the limit. */
export function distinctFiles(files: readonly string[], places: readonly string[]): string[] {
  const distinct = [...new Map(files.map((file) => [path.resolve(file), file])).values()];
  if (distinct.length <= LIMITS.assessments) return distinct;
  const found = count(distinct.length, "assessment");
  const named = places.slice(0, 3).join(", ") + (places.length > 3 ? ", …" : "");
  throw new Problems([{ file: named, line: null, found, expected: `at most ${formatNumber(LIMITS.assessments)}` }]);
}

/** Records go with the folder that a file is in, so one that replaces a bundled assessment has none of ours. */
export function recordFolders(file: string, content: string): LabFolders & { minimums: string; scan: string } {
  const folder = path.dirname(file);
  const bundled = path.resolve(folder) === path.resolve(content, "frameworks");
  const home = bundled ? content : folder;
  return {
    observations: path.join(home, "observations"),
    minimums: path.join(home, "minimums"),
    scan: path.join(home, "scan"),
    programs: path.join(home, bundled ? "../lab" : "lab"),
  };
}
