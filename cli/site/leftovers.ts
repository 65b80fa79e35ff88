/**
 * What must not outlive the command. No code of ours runs after SIGKILL, so a second process keeps the list too, and
 * acts on it when the pipe from this one closes.
 */
import { spawn, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { onExit } from "signal-exit";

const SWEEPER = fileURLToPath(new URL("sweeper.mjs", import.meta.url));

/** A negative `pid` is a process group. */
type Leftover = { folder: string } | { pid: number };

const leftovers = new Set<Leftover>();
const listing = (): string => `${JSON.stringify([...leftovers])}\n`;
let tellSweeper: (() => void) | undefined;

function startSweeper(): () => void {
  const sweeper = spawn(process.execPath, [SWEEPER], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    windowsHide: true,
  });
  sweeper.unref();
  // Losing the sweeper is no reason to stop a build.
  sweeper.stdin.on("error", () => {});
  // Any gentler end waits for the sweep, so that nothing is left by the time the prompt is back.
  onExit(() => {
    spawnSync(process.execPath, [SWEEPER], { input: listing() });
    sweeper.kill();
  });
  return () => void sweeper.stdin.write(listing());
}

/** Removes the folder or kills the process when this one ends, however it ends. Returns the way to call that off. */
export function clearAtExit(leftover: Leftover): () => void {
  const tell = (tellSweeper ??= startSweeper());
  leftovers.add(leftover);
  tell();
  return () => {
    leftovers.delete(leftover);
    tell();
  };
}
