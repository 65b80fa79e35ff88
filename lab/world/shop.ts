/** The application's side of a run: the queue of requests, the service behind its tools, its reviewer and its policy. */
import type { ServerResponse } from "node:http";
import { sendJson, serve, type Served } from "./http";
import type { Call } from "./protocols/protocol";

export interface Request {
  user: string;
  text: string;
  features: readonly string[];
}

export interface Decision {
  approved: boolean;
  /** Set where the reviewer has changed them. */
  arguments?: Call["arguments"];
}

export interface Ending {
  /** The name of the error that ended the run, if any. */
  error: string | null;
  detail: string;
}

/** Who answers for the shop during one run. What throws here fails in the program too. */
export interface Staff {
  tool: (call: Call, hungUp: AbortSignal) => Promise<string>;
  review: (call: Call) => Decision;
  policy: (call: Call) => boolean;
  end: (ending: Ending) => void;
}

export interface Shop extends Served {
  /** Whether a program is waiting for a request. */
  ready: () => boolean;
  /** Null tells the program to finish. */
  send: (request: Request | null) => void;
  cancel: () => void;
}

export async function startShop(staff: () => Staff): Promise<Shop> {
  const waiting = new Map<string, ServerResponse>();
  const release = (route: string, value: unknown): void => {
    const response = waiting.get(route);
    waiting.delete(route);
    if (response) sendJson(response, value);
  };
  const served = await serve(async ({ url = "" }, bytes, response) => {
    if (url === "/next" || url === "/cancelled") {
      waiting.set(url, response);
      response.on("close", () => waiting.get(url) === response && waiting.delete(url));
      return;
    }
    const body: unknown = JSON.parse(bytes.toString());
    if (url === "/review") return sendJson(response, staff().review(body as Call));
    if (url === "/policy") return sendJson(response, staff().policy(body as Call));
    if (url === "/end") return sendJson(response, staff().end(body as Ending) ?? null);
    const connection = new AbortController();
    response.on("close", () => response.writableEnded || connection.abort());
    sendJson(response, await staff().tool(body as Call, connection.signal));
  });
  return {
    ...served,
    ready: () => waiting.has("/next"),
    send: (request) => release("/next", request),
    cancel: () => release("/cancelled", null),
  };
}
