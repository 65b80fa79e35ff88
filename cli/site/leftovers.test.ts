import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createConnection } from "node:net";
import { expect, test, vi } from "vitest";
import { folderWith } from "../../testing/cli";
import { ROOT } from "../../testing/samples";

// In place of Next: it starts a worker, whose socket closes when it dies.
const NEXT = `require("child_process").spawn(process.execPath, ["-e",
  "require('net').createServer().listen('../worker'); setTimeout(process.exit, 60000)"])`;

const COMMAND = `
  import { clearAtExit } from "./cli/site/leftovers.ts";
  import { nextBuild } from "./cli/site/next-build.ts";
  const folder = process.argv[1];
  clearAtExit({ folder: folder + "/kept" })();
  clearAtExit({ folder: folder + "/work" });
  await nextBuild(folder + "/work", {});`;

test.each(["SIGINT", "SIGTERM", "SIGKILL"])("a build ended by %s leaves no process and no folder", async (signal) => {
  const folder = folderWith({ "work/node_modules/next/dist/bin/next": NEXT, "kept/file": "" });
  const command = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", COMMAND, folder], {
    cwd: ROOT,
  });
  await vi.waitFor(() => expect(readdirSync(folder)).toContain("worker"), 30_000);
  const worker = createConnection(`${folder}/worker`).on("error", () => {});
  await once(worker, "connect");
  command.kill(signal);
  await vi.waitFor(() => expect([worker.closed, readdirSync(folder)]).toEqual([true, ["kept", "worker"]]), 20_000);
});
