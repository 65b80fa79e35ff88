import { tmpdir } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { launch } from "./process";

async function consoleAtExit(script) {
  const program = launch(["sh", "-c", script], tmpdir(), { PATH: process.env.PATH });
  onTestFinished(program.kill);
  await vi.waitUntil(program.exited, { timeout: 30_000, interval: 1 });
  return program.console();
}

test("output that arrives just after a program's exit is still read", async () => {
  // The child prints once its parent has been reaped.
  expect(await consoleAtExit("(while kill -0 $$ 2>&-; do :; done; sleep 0.02; echo last) &")).toBe("last\n");
});

test("a program has exited though a child that it left keeps its streams open", async () => {
  expect(await consoleAtExit("sleep 300 & echo last")).toBe("last\n");
});
