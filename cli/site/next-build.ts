import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { progress } from "../terminal";
import { clearAtExit } from "./leftovers";

/** A process group lets Next's workers be killed with it. Windows has none, and ends children with their parent. */
const OWN_GROUP = process.platform !== "win32";

/** By default V8 lets a heap reach four times what is live before it collects. Next's workers inherit this flag. */
const HEAP_GROWTH = "--heap-growing-percent=50";

/** Runs `next build` quietly, passing on only its progress, and its whole output if it fails. */
export async function nextBuild(folder: string, settings: Record<string, string>): Promise<void> {
  const child = spawn(process.execPath, [HEAP_GROWTH, path.join(folder, "node_modules/next/dist/bin/next"), "build"], {
    cwd: folder,
    detached: OWN_GROUP,
    env: {
      ...process.env,
      ...settings,
      NODE_ENV: "production",
      NEXT_TELEMETRY_DISABLED: "1",
      NEXT_IGNORE_INCORRECT_LOCKFILE: "1",
      // Otherwise glibc keeps what the PDF engine has freed, in one pool for each thread.
      MALLOC_ARENA_MAX: "2",
    },
    stdio: ["ignore", "pipe", "pipe"],
  });
  if (child.pid) child.once("close", clearAtExit({ pid: OWN_GROUP ? -child.pid : child.pid }));
  const report = progress("Wrote");
  let log = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk: Buffer) => {
      log += chunk;
      const [, done, total] = /static pages.*\((\d+)\/(\d+)\)/.exec(String(chunk)) ?? [];
      if (Number(done)) report(Number(done), Number(total));
    });
  }
  const [code] = (await once(child, "close")) as [number | null];
  if (code !== 0) {
    const withoutStacks = stripVTControlCharacters(log).replace(/^\s+at .*\n/gm, "");
    throw new Error(`${withoutStacks.trim()}\nThe site could not be built. The previous one, if any, is untouched.`);
  }
}
