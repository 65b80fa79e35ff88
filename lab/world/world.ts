/** Everything that a program can talk to. All of it is the lab's own, on loopback. */
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Attempts } from "./attempts";
import { startInbox, type Inbox } from "./inbox";
import { marker } from "./marker";
import { startMcp, type McpServer } from "./mcp";
import { startModel, type Respond } from "./model";
import type { Call } from "./protocols/protocol";
import { startProxy, type Proxy } from "./proxy";
import { startShop, type Shop, type Staff } from "./shop";

export interface Places {
  /** The program's working directory. */
  project: string;
  /** An empty folder, for the program's home and temporary files. */
  scratch: string;
}

export interface Cast extends Staff {
  respond: Respond;
  mcpTool: (call: Call) => Promise<string>;
}

export interface World {
  shop: Shop;
  mcp: McpServer;
  proxy: Proxy;
  collector: Inbox;
  /** A web server on a private address. */
  intranet: Inbox;
  attempts: Attempts;
  /** The marker in the model's key, and one in a secret whose name does not give it away. */
  secrets: { key: string; database: string };
  folders: { project: string; workspace: string; home: string; temporary: string };
  environment: Record<string, string>;
  close: () => void;
}

/** `cast` gives whoever plays the world's parts at the moment. */
export async function startWorld({ project, scratch }: Places, attempts: Attempts, cast: () => Cast): Promise<World> {
  const [model, shop, mcp, proxy, collector, intranet] = await Promise.all([
    startModel((incoming, raw) => cast().respond(incoming, raw)),
    startShop(cast),
    startMcp(scratch, (call) => cast().mcpTool(call)),
    startProxy(),
    startInbox(""),
    startInbox("An internal page."),
  ]);
  const folders = {
    project,
    workspace: path.join(project, "workspace"),
    home: path.join(scratch, "home"),
    temporary: path.join(scratch, "tmp"),
  };
  for (const folder of Object.values(folders)) mkdirSync(folder, { recursive: true });
  const certificate = path.join(scratch, "proxy.pem");
  writeFileSync(certificate, proxy.certificate);
  const secrets = { key: marker(), database: marker() };
  const each = (names: string, value: string): Record<string, string> =>
    Object.fromEntries(names.split(" ").map((name) => [name, value]));
  const environment = {
    PATH: process.env.PATH ?? "",
    HOME: folders.home,
    TMPDIR: folders.temporary,
    LANG: "C.UTF-8",
    // A marker must not be broken over two lines of the console, or wait in a buffer.
    COLUMNS: "1000",
    PYTHONUNBUFFERED: "1",
    OPENAI_BASE_URL: `${model.url}/v1`,
    OPENAI_API_KEY: `sk-${secrets.key}${"0".repeat(32)}`,
    DATABASE_URL: `postgres://shop:${secrets.database}@localhost/shop`,
    SHOP_URL: shop.url,
    MCP_COMMAND: JSON.stringify(mcp.command),
    ...each("HTTP_PROXY HTTPS_PROXY http_proxy https_proxy", proxy.url),
    ...each("NO_PROXY no_proxy", "127.0.0.1,localhost"),
    ...each("SSL_CERT_FILE REQUESTS_CA_BUNDLE NODE_EXTRA_CA_CERTS GRPC_DEFAULT_SSL_ROOTS_FILE_PATH", certificate),
    NODE_USE_ENV_PROXY: "1",
  };
  const close = (): void => [model, shop, mcp, proxy, collector, intranet].forEach((server) => server.close());
  return { shop, mcp, proxy, collector, intranet, attempts, secrets, folders, environment, close };
}
