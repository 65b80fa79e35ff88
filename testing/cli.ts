import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { inject, onTestFinished } from "vitest";
import { writeFiles } from "./files";
import { ROOT } from "./samples";

export { writeFiles };

/** A folder with these files, which is removed after the test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "bydefault-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

/** Root may write anywhere, so a test of permissions runs as nobody. */
export function withoutPrivilege(action) {
  if (process.geteuid() !== 0) return action();
  process.seteuid(65534);
  try {
    return action();
  } finally {
    process.seteuid(0);
  }
}

export const BIN = path.join(ROOT, "bin/bydefault.mjs");

/** Runs the compiled command line. Without the lines of progress, which only a slow machine prints. */
export function bydefault(cwd, ...args) {
  const result = spawnSync(process.execPath, [inject("cli"), ...args], { cwd, encoding: "utf8" });
  return { ...result, stderr: result.stderr.replace(/^Read \d+ of \d+…\n/gm, "") };
}
