// Waits for its input to end, then clears away what the last line lists. See leftovers.ts.
import { rmSync } from "node:fs";
import { text } from "node:stream/consumers";

const leftovers = JSON.parse((await text(process.stdin)).split("\n").at(-2) ?? "[]");
// Newest first: a process before the folder that it writes to, and a lock after what it guards.
for (const { pid, folder } of leftovers.reverse()) {
  try {
    if (pid) process.kill(pid, "SIGKILL");
    else rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch {
    // One that has gone already, or will not go, must not keep the others.
  }
}
