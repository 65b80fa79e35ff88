import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** A static host that compresses text, as real ones do. */
export async function gzipHost(site: string): Promise<Server> {
  const compressed = new Map<string, Buffer>();
  const server = createServer((request, response) => {
    const file = path.join(
      site,
      new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html"),
    );
    const type = TYPES[path.extname(file)];
    if (!existsSync(file)) return void response.writeHead(404).end();
    if (!type) return void response.end(readFileSync(file));
    if (!compressed.has(file)) compressed.set(file, gzipSync(readFileSync(file)));
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(compressed.get(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}
