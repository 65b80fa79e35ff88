// Builds the invented frameworks' site under a base path, for a plain file server.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import sirv from "sirv";
import { INVENTED_FILES } from "../../testing/catalog";
import { writeFiles } from "../../testing/files";

export async function plainServer(folder, notFoundPage) {
  const onNoMatch = (_request, response) =>
    response.writeHead(404, { "content-type": "text/html" }).end(readFileSync(notFoundPage));
  // As in serveSite, no timer closes a connection that a test is about to use again.
  const server = createServer({ keepAliveTimeout: 0 }, sirv(folder, { onNoMatch }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export function addressOf(server) {
  return `http://127.0.0.1:${server.address().port}`;
}

export async function build(...args) {
  const command = spawn(process.execPath, ["bin/bydefault.mjs", "build", ...args], { stdio: "inherit" });
  const [code, signal] = await once(command, "exit");
  if (code !== 0) throw new Error(`bydefault build ${args.join(" ")} ended with ${signal ?? code}`);
}

export default async function setUp() {
  const folder = mkdtempSync(path.join(tmpdir(), "bydefault-e2e-"));
  const assessments = `${folder}/assessments`;
  writeFiles(assessments, INVENTED_FILES);
  await build(
    assessments,
    "--out",
    `${folder}/host/agents`,
    "--base-path",
    "/agents",
    "--site-url",
    "https://example.org",
    "--issues-url",
    "https://example.org/issues",
  );
  const server = await plainServer(`${folder}/host`, `${folder}/host/agents/404.html`);
  process.env.BASE_PATH_SITE = `${addressOf(server)}/agents/`;
  return () => {
    server.close();
    rmSync(folder, { recursive: true });
  };
}
