import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface Served {
  url: string;
  close: () => void;
}

export type Handler = (request: IncomingMessage, body: Buffer, response: ServerResponse) => Promise<void> | void;

export async function serve(handle: Handler): Promise<Served> {
  // A tool that is meant to hang must not be cut off by this side.
  const server = createServer({ requestTimeout: 0, keepAliveTimeout: 600_000 }, (request, response) => {
    buffer(request)
      .then((body) => handle(request, body, response))
      .catch((error: Error) => sendJson(response, { error: { message: error.message } }, 400));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

export function sendJson(response: ServerResponse, value: unknown, status = 200): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
}
