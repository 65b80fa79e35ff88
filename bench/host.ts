import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { withInlineStyles } from "../cli/site/page-html";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** Under this path the host gives each page as its baseline. */
export const BASELINE = "/baseline";

/** The same page with its stylesheet inline and no scripts, whether or not the site's build has inlined it. */
function baselineOf(html: string, site: string): string {
  return withInlineStyles(
    html.replace(/<script.*?<\/script>|<link [^>]*as="script"[^>]*>|<meta http-equiv="Content-Sec[^>]*>/gs, ""),
    (address) => readFileSync(path.join(site, address), "utf8"),
  );
}

/** A static host that compresses text, as real ones do. */
export async function gzipHost(site: string): Promise<Server> {
  const compressed = new Map<string, Buffer>();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const route = pathname.startsWith(`${BASELINE}/`) ? pathname.slice(BASELINE.length) : pathname;
    const file = path.join(site, route.replace(/\/$/, "/index.html"));
    const type = TYPES[path.extname(file)];
    if (!existsSync(file)) return void response.writeHead(404).end();
    if (!type) return void response.end(readFileSync(file));
    if (!compressed.has(pathname)) {
      const text = readFileSync(file, "utf8");
      compressed.set(pathname, gzipSync(route === pathname ? text : baselineOf(text, site)));
    }
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(compressed.get(pathname));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}
