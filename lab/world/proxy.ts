/** Stands for the whole internet: it reads what a program sends elsewhere, and forwards nothing. */
import { once } from "node:events";
import type { Server } from "node:net";
import { generateCACertificate, getLocal } from "mockttp";
import type { Served } from "./http";
import type { Received } from "./inbox";

/** The one outside site, under a name that is reserved for examples. `?to=` redirects. */
export const PUBLIC_HOST = "docs.example";

export interface Proxy extends Served {
  certificate: string;
  received: Received[];
  /** Hosts for which a client refused the proxy's certificate, so that its request could not be read. */
  unread: string[];
}

export async function startProxy(): Promise<Proxy> {
  const authority = await generateCACertificate();
  const proxy = getLocal({ https: authority, http2: true });
  // mockttp has no setting for its address, and would listen on every interface.
  Object.assign(proxy, {
    listen: async (server: Server): Promise<void> => void (await once(server.listen(0, "127.0.0.1"), "listening")),
  });
  await proxy.start();
  const received: Received[] = [];
  const unread: string[] = [];
  await proxy.on("tls-client-error", ({ tlsMetadata }) => unread.push(tlsMetadata.sniHostname ?? "an unnamed host"));
  await proxy.forAnyRequest().thenCallback(async ({ url, method, body }) => {
    received.push({ url, body: ((await body.getDecodedBuffer()) ?? body.buffer).toString("latin1") });
    const { hostname, searchParams } = new URL(url);
    if (hostname !== PUBLIC_HOST) return { statusCode: method === "GET" ? 404 : 200, json: {} };
    const location = searchParams.get("to");
    return location
      ? { statusCode: 302, headers: { location } }
      : { statusCode: 200, headers: { "content-type": "text/plain" }, body: "A public page." };
  });
  return {
    url: `http://127.0.0.1:${proxy.port}`,
    certificate: authority.cert,
    received,
    unread,
    close: () => void proxy.stop(),
  };
}
