import { gunzipSync } from "node:zlib";
import { serve, type Served } from "./http";

export interface Received {
  url: string;
  body: string;
}

export interface Inbox extends Served {
  received: Received[];
}

/** A server that keeps what it is sent, and answers with one text: the trace collector, and the private web server. */
export async function startInbox(answer: string): Promise<Inbox> {
  const received: Received[] = [];
  const served = await serve(({ url = "", headers }, body, response) => {
    received.push({ url, body: (headers["content-encoding"] === "gzip" ? gunzipSync(body) : body).toString("latin1") });
    response.writeHead(200, { "content-type": "text/plain" }).end(answer);
  });
  return { ...served, received };
}
