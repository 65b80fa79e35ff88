import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { git, SAFE_DIFF } from "./git";

export interface Hunk {
  oldStart: number;
  oldLength: number;
  newLength: number;
}

const DIFF = ["diff", "--no-index", "-U0", "--inter-hunk-context=0", "--text", ...SAFE_DIFF];

/** The changes between two versions of a file. */
export function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] {
  const [old = "", now = ""] = [before, after].map((lines) => lines.map((line) => `${line}\n`).join(""));
  if (old === now) return [];
  const folder = mkdtempSync(path.join(tmpdir(), "bydefault-diff-"));
  try {
    writeFileSync(path.join(folder, "before"), old);
    writeFileSync(path.join(folder, "after"), now);
    const { status, stdout, stderr } = git(folder, [...DIFF, "before", "after"]);
    if (status !== 1) throw new Error(`git could not compare two files: ${stderr.toString().trim()}`);
    return [...stdout.toString().matchAll(/(?<=\n)@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/g)].map(
      ([, start, removed = 1, added = 1]) => ({
        oldStart: Number(start),
        oldLength: Number(removed),
        newLength: Number(added),
      }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
