import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import path from "node:path";

// A clone's own config can name programs for git to run (a monitor, a diff driver, a transport for missing objects).
const SAFE_CONFIG = ["core.fsmonitor=false", "protocol.allow=never", "core.quotePath=false", "submodule.recurse=false"];
export const SAFE_DIFF = ["--no-ext-diff", "--no-textconv", "--no-color"];

export function git(folder: string, args: readonly string[], input?: string): SpawnSyncReturns<Buffer> {
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(name));
  const result = spawnSync("git", ["-C", folder, ...SAFE_CONFIG.flatMap((setting) => ["-c", setting]), ...args], {
    input,
    maxBuffer: 2 * 1024 ** 3,
    env: {
      ...Object.fromEntries(inherited),
      NODE_ENV: process.env.NODE_ENV,
      GIT_ALLOW_PROTOCOL: "",
      GIT_NO_LAZY_FETCH: "1",
      GIT_NO_REPLACE_OBJECTS: "1",
      // Otherwise a plain folder inside some other repository would pass for the clone.
      GIT_CEILING_DIRECTORIES: path.dirname(path.resolve(folder)),
    },
  });
  if (result.error) throw new Error(`git could not be run (${result.error.message}). Is it installed?`);
  return result;
}
