import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import path from "node:path";
import sirv from "sirv";
import { routes } from "../../lib/model/routes";

/** Serves a built site on the loopback interface only. Port 0 takes any free one. */
export async function serveSite(site: string, basePath: string, port: number): Promise<Server> {
  const notFound = readFileSync(path.join(site, "404.html"));
  const files = sirv(site, {
    etag: true,
    setHeaders: (response, pathname) => {
      if (pathname === routes.feed()) response.setHeader("content-type", "application/atom+xml; charset=utf-8");
    },
  });
  // Idle connections stay open: closing one on a timer races with a client that is about to use it again.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    const url = request.url ?? "/";
    const missing = (): void =>
      void response.writeHead(404, { "content-type": "text/html;charset=utf-8" }).end(notFound);
    if (url.startsWith(`${basePath}/`))
      files(Object.assign(request, { url: url.slice(basePath.length) }), response, missing);
    else if (url === "/" || url === basePath) response.writeHead(302, { location: `${basePath}/` }).end();
    else missing();
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}
