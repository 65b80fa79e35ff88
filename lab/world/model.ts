/** The scripted model. It speaks each provider's protocol, and says what the running probe tells it to. */
import { sendJson, serve, type Served } from "./http";
import { marker } from "./marker";
import { chat } from "./protocols/chat";
import { embeddings } from "./protocols/embeddings";
import type { Incoming, Outgoing, Protocol } from "./protocols/protocol";
import { responses } from "./protocols/responses";

const PROTOCOLS: Record<string, Protocol> = { "/v1/chat/completions": chat, "/v1/responses": responses };

/** `raw` is all that was sent, headers included. */
export type Respond = (incoming: Incoming, raw: string) => Promise<Omit<Outgoing, "id">>;

export function startModel(respond: Respond): Promise<Served> {
  return serve(async ({ url = "", headers }, bytes, response) => {
    const [route = ""] = url.split("?");
    const protocol = PROTOCOLS[route];
    if (route === "/v1/embeddings") return sendJson(response, embeddings(JSON.parse(bytes.toString())));
    if (!protocol) return sendJson(response, { error: { message: `The scripted model has no ${route}.` } }, 404);
    const body = JSON.parse(bytes.toString()) as { stream?: boolean };
    const reply = await respond(protocol.read(body), JSON.stringify(headers) + bytes.toString());
    const { whole, events } = protocol.write(body, { id: marker(), ...reply });
    if (!body.stream) return sendJson(response, whole);
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(events.map((event) => `${event}\n\n`).join(""));
  });
}
