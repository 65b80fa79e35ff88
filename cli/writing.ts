import { randomUUID } from "node:crypto";
import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { getSystemErrorMap } from "node:util";
import type { Problem } from "../lib/model/problem";

/** Starts the name of whatever is written beside its destination, to be renamed once it is whole. */
export const UNFINISHED = ".bydefault-new-";

/**
 * The file is either as it was or whole. write-file-atomic and atomically do not give that: they ignore a short write,
 * which is how a disk fills up, and rename the stump over the old file.
 */
export function replaceFile(file: string, text: string): void {
  const old = existsSync(file) ? statSync(file) : null;
  const target = old ? realpathSync(file) : file;
  const unfinished = path.join(path.dirname(target), UNFINISHED + randomUUID());
  try {
    writeFileSync(unfinished, text, { mode: old?.mode, flush: true });
    renameSync(unfinished, target);
  } finally {
    if (existsSync(unfinished)) rmSync(unfinished);
  }
}

/** The system's refusal to write at `place`, in plain words. Any other error is thrown again. */
export function cannotWrite(place: string, error: unknown, expected: string): Problem {
  const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  if (!cause) throw error;
  return { file: place, line: null, found: `a place that cannot be written (${cause})`, expected };
}
