import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../testing/cli";
import { ROOT } from "../../testing/samples";

// In place of Next: it starts a worker, whose connection to the test closes when it dies.
const NEXT = `require("child_process").spawn(process.execPath, ["-e", "require('net').connect('../socket')"])`;

const COMMAND = `
  import { clearAtExit } from "./cli/site/leftovers.ts";
  import { nextBuild } from "./cli/site/next-build.ts";
  const folder = process.argv[1];
  clearAtExit({ folder: folder + "/kept" })();
  clearAtExit({ folder: folder + "/work" });
  const build = nextBuild(folder + "/work", {});
  console.log("building");
  await build;`;

test.each(["SIGINT", "SIGTERM", "SIGKILL"])("a build ended by %s leaves no process and no folder", async (signal) => {
  const folder = folderWith({ "work/node_modules/next/dist/bin/next": NEXT, "kept/file": "" });
  const server = createServer();
  onTestFinished(() => void server.close());
  await once(server.listen(`${folder}/socket`), "listening");
  const command = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", COMMAND, folder], {
    cwd: ROOT,
  });
  const [[worker]] = await Promise.all([once(server, "connection"), once(command.stdout, "data")]);
  onTestFinished(() => void worker.destroy());
  command.kill(signal);
  await vi.waitFor(() => expect([worker.closed, readdirSync(folder)]).toEqual([true, ["kept", "socket"]]), 20_000);
});
