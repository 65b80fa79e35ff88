import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { readAssessment } from "../lib/ingest/read";
import { writeAssessment } from "../lib/ingest/write";
import type { Problem } from "../lib/model/problem";
import type { Assessment, Rubric } from "../lib/model/schema";
import { PACKAGE_ROOT } from "./package";
import { cannotWrite, replaceFile } from "./writing";

const TAKEN = { found: "a file there already", expected: "--force to replace it, or another folder with --to" };

export interface SaveOptions {
  to?: string;
  force?: boolean;
}

interface Saved {
  target: string;
  /** False where there are problems, or the file held the same text already. */
  written: boolean;
  problems: Problem[];
}

/** Writes `SLUG.md`, if it would open again. If it would not, the problems name `source`, or else the target. */
export function saveAssessment(
  assessment: Assessment,
  rubric: Rubric,
  source: string | undefined,
  { to, force }: SaveOptions,
): Saved {
  const folder = to ?? (process.cwd() === PACKAGE_ROOT ? path.join("content", "frameworks") : "assessments");
  const target = path.join(folder, `${assessment.slug}.md`);
  const unwritten = (problems: Problem[]): Saved => ({ target, written: false, problems });
  const markdown = writeAssessment(assessment, rubric);
  // Headings add bytes, so a file just under a limit can be over it once it is structured.
  const { problems } = readAssessment(target, new TextEncoder().encode(markdown), rubric);
  if (problems.length)
    return unwritten(
      problems.map(({ found, expected }) => ({
        file: source ?? target,
        line: 1,
        found: `${found} once it is structured`,
        expected,
      })),
    );
  try {
    const old = existsSync(target) ? readFileSync(target, "utf8") : null;
    if (old === markdown) return unwritten([]);
    if (old !== null && !force) return unwritten([{ file: target, line: null, ...TAKEN }]);
    mkdirSync(folder, { recursive: true });
    replaceFile(target, markdown);
    return { target, written: true, problems: [] };
  } catch (error) {
    return unwritten([cannotWrite(target, error, "a folder that you can write to, for --to")]);
  }
}
