import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";

/** A process and its descendants, in bytes of proportional set size. Only Linux tells this; elsewhere it is 0. */
function memoryOf(pid: number | string): number {
  try {
    const own = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1]) * 1024;
    const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
      readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" ").filter(Boolean),
    );
    return children.reduce((sum, child) => sum + memoryOf(child), own || 0);
  } catch {
    return 0;
  }
}

export function timeCommand(...args: string[]): Promise<{ seconds: number; peakBytes: number }> {
  return measure(args, 500);
}

/** Reading a process's memory holds it up, which shows in a command of a few seconds. */
export async function measure(args: string[], sampleEveryMs: number): Promise<{ seconds: number; peakBytes: number }> {
  const start = performance.now();
  const child = spawn(process.execPath, ["bin/bydefault.mjs", ...args], { stdio: "ignore" });
  let peakBytes = 0;
  const sampler = setInterval(() => (peakBytes = Math.max(peakBytes, memoryOf(child.pid ?? 0))), sampleEveryMs);
  const [code] = (await once(child, "exit")) as [number];
  clearInterval(sampler);
  if (code !== 0) throw new Error(`bydefault ${args.join(" ")} failed`);
  return { seconds: (performance.now() - start) / 1000, peakBytes };
}
