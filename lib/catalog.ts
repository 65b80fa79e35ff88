/** The one place that reads content from disk, with catalog-records.ts. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { filesIn, listAssessments, recordFolders } from "./catalog-files";
import { withMinimums } from "./catalog-minimums";
import { withRecord, type Recorded } from "./catalog-records";
import { checkRules, rulesFile } from "./catalog-scan-rules";
import { readStandards } from "./catalog-standards";
import { readAssessment, type Reading } from "./ingest/read";
import { readRubric, readScenarios, type TextFile } from "./ingest/rubric";
import { refusalByName, TOO_LARGE } from "./ingest/source";
import { LIMITS } from "./model/limits";
import { Problems, type Problem } from "./model/problem";
import type { Catalog, Rubric } from "./model/schema";

export { distinctFiles, listAssessments } from "./catalog-files";

function readTextFile(file: string): TextFile {
  return { file, text: readFileSync(file, "utf8") };
}

/** The rubric and the scenarios. `content` is the package's content folder. */
export function loadRubric(content: string): Pick<Catalog, "rubric" | "scenarios"> {
  const problems: Problem[] = [];
  const texts = (folder: string): TextFile[] => filesIn(path.join(content, folder)).map(readTextFile);
  const rubric = readRubric(
    readTextFile(path.join(content, "rubric.yaml")),
    readTextFile(path.join(content, "method.md")),
    texts("dimensions"),
    problems,
  );
  const scenarios = rubric && !problems.length ? readScenarios(texts("scenarios"), rubric, problems) : [];
  const mapped = rubric && !problems.length && existsSync(path.join(content, "standards"));
  const standards = mapped ? readStandards(texts("standards"), rubric.dimensions, problems) : [];
  if (!rubric || problems.length) throw new Problems(problems);
  return { rubric: { ...rubric, standards }, scenarios };
}

export function loadAssessment(file: string, rubric: Rubric): Reading {
  const refuse = (found: string, expected: string): Reading => ({
    assessment: null,
    problems: [{ file, line: 1, found, expected }],
    warnings: [],
  });
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return refuse(stats.isDirectory() ? "a folder" : "a device or pipe", "a .md or .txt file");
    const refusal = refusalByName(file) ?? (stats.size > LIMITS.fileBytes ? TOO_LARGE : null);
    return refusal ? refuse(refusal.found, refusal.expected) : readAssessment(file, readFileSync(file), rubric);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    return refuse(
      code === "ENOENT" ? "no such file" : `a file that cannot be read (${code})`,
      "a readable .md or .txt file",
    );
  }
}

export function slugTaken(file: string, slug: string, other: string): Problem {
  return { file, line: 1, found: `the slug "${slug}", which ${other} has too`, expected: "a file name of its own" };
}

export interface Sources {
  content: string;
  /** The user's own folders. Without any, the bundled assessments are read. */
  folders?: readonly string[];
  bundled?: boolean;
  onNotice?: (notice: string) => void;
  onWarning?: (warning: Problem) => void;
  onProgress?: (done: number, total: number) => void;
}

/** Throws `Problems`, with those of every file. */
export function loadCatalog(sources: Sources): Catalog {
  const { content, folders = [], bundled = false, onNotice, onWarning, onProgress } = sources;
  const { rubric, scenarios } = loadRubric(content);
  const problems: Problem[] = [];
  const own = listAssessments(folders, problems, onNotice);
  const shipped = bundled || !folders.length ? listAssessments([path.join(content, "frameworks")], problems) : [];
  const files = [...own, ...shipped];
  const bySlug = new Map<string, Recorded & { file: string }>();
  const samePackages: Record<string, string[]> = {};
  files.forEach((file, index) => {
    const { assessment: whole, problems: found, warnings } = loadAssessment(file, rubric);
    for (const warning of warnings) onWarning?.(warning);
    for (const problem of found) problems.push(problem);
    onProgress?.(index + 1, files.length);
    if (!whole) return;
    const { comments: _comments, otherKeys: _otherKeys, ...assessment } = whole;
    const taken = bySlug.get(assessment.slug);
    if (!taken) {
      const records = recordFolders(file, content);
      const dated = withMinimums(assessment, records.minimums, problems);
      const source = rulesFile(records.scan, assessment.slug);
      const rules = source && checkRules(source, assessment, rubric, problems);
      if (rules) samePackages[assessment.slug] = rules.packages.slice(1);
      bySlug.set(assessment.slug, { file, ...withRecord(file, dated, records, rubric, problems) });
    } else if (index >= own.length && own.includes(taken.file))
      onNotice?.(`${taken.file} replaces the bundled ${assessment.slug}.`);
    else problems.push(slugTaken(file, assessment.slug, taken.file));
  });
  if (problems.length) throw new Problems(problems);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const entries = [...bySlug.values()].sort(
    ({ assessment: a }, { assessment: b }) => compare(a.name, b.name) || compare(a.slug, b.slug),
  );
  return {
    rubric,
    scenarios,
    assessments: entries.map(({ assessment }) => assessment),
    starters: entries.flatMap(({ starter }) => starter ?? []),
    histories: entries.flatMap(({ history }) => history ?? []),
    samePackages,
  };
}

let snapshot: Catalog | undefined;
let edited: { stamp: string; catalog: Catalog } | undefined;

/**
 * The catalogue for the site's pages. A build reads the snapshot that the command line has checked and written. In
 * development the content folder is read again whenever a file in it has changed.
 */
export function siteCatalog(): Catalog {
  const file = process.env.BYDEFAULT_CATALOG;
  if (file) return (snapshot ??= JSON.parse(readFileSync(file, "utf8")) as Catalog);
  const content = path.resolve("content");
  const stamp = readdirSync(content, { recursive: true, encoding: "utf8" })
    .map((name) => `${name} ${statSync(path.join(content, name), { throwIfNoEntry: false })?.mtimeMs}`)
    .join();
  if (edited?.stamp !== stamp) edited = { stamp, catalog: loadCatalog({ content }) };
  return edited.catalog;
}
