// Builds the invented frameworks' site twice: for `bydefault serve`'s own server, and under a base path for a plain file server.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import sirv from "sirv";
import { serveSite } from "../../cli/site/server";
import { INVENTED_FILES } from "../../testing/catalog";
import { writeFiles } from "../../testing/files";

export async function plainServer(folder, notFoundPage) {
  const onNoMatch = (_request, response) =>
    response.writeHead(404, { "content-type": "text/html" }).end(readFileSync(notFoundPage));
  const server = createServer(sirv(folder, { onNoMatch }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export function addressOf(server) {
  return `http://127.0.0.1:${server.address().port}`;
}

export function build(...args) {
  execFileSync(process.execPath, ["bin/bydefault.mjs", "build", ...args], { stdio: "inherit" });
}

export default async function setUp() {
  const folder = mkdtempSync(path.join(tmpdir(), "bydefault-e2e-"));
  const assessments = `${folder}/assessments`;
  writeFiles(assessments, INVENTED_FILES);
  build(assessments, "--out", `${folder}/root`);
  build(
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
  const servers = [
    await serveSite(`${folder}/root`, "", 0),
    await plainServer(`${folder}/host`, `${folder}/host/agents/404.html`),
  ];
  process.env.ROOT_SITE = `${addressOf(servers[0])}/`;
  process.env.BASE_PATH_SITE = `${addressOf(servers[1])}/agents/`;
  return () => {
    for (const server of servers) server.close();
    rmSync(folder, { recursive: true });
  };
}
