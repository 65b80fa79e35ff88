import { spawn } from "node:child_process";
import { stripVTControlCharacters } from "node:util";

/** How long an exited program's output is waited for, since a child that it left behind may hold its streams open. */
const DRAIN_MS = 1000;

export interface Running {
  /** All that it has printed, on both streams. */
  console: () => string;
  /** True once it has ended and its output has been read. */
  exited: () => boolean;
  /** Kills it, and the children that share its process group. */
  kill: () => Promise<void>;
}

export function launch(command: readonly string[], cwd: string, env: Record<string, string>, input = ""): Running {
  const [file = "", ...rest] = command;
  const child = spawn(file, rest, { cwd, env: env as NodeJS.ProcessEnv, detached: true });
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(input);
  let printed = "";
  let exited = false;
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (printed += text));
  const exit = new Promise((resolve) =>
    child
      .on("close", resolve)
      .on("exit", () => setTimeout(resolve, DRAIN_MS).unref())
      .on("error", (error) => resolve((printed += error))),
  );
  void exit.then(() => (exited = true));
  return {
    console: () => stripVTControlCharacters(printed),
    exited: () => exited,
    async kill() {
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
      }
      await exit;
    },
  };
}

/** Why a program seems to have ended, from what it printed. */
export function lastError(console: string): string {
  const line = console.match(/^\S*(Error|Exception)\b.*/gm)?.at(-1) ?? console.trim().split("\n").at(-1);
  return line?.slice(0, 160) || "no message";
}
