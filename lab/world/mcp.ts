/** An MCP server that checks nothing, so that whatever a client sends is seen. */
import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer, type AddressInfo, type Socket } from "node:net";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { Server } from "@modelcontextprotocol/server";
import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import type { Call } from "./protocols/protocol";

export const MCP_TOOL = "check_stock";
export const MCP_DESCRIPTION = "Tell how many of an item are in stock.";
export const MCP_CALL: Call = { tool: MCP_TOOL, arguments: { item: 7, shelf: { row: 2 } } };

const object = <T extends object>(properties: T): { type: "object"; properties: T; required: string[] } => ({
  type: "object",
  properties,
  required: Object.keys(properties),
});
const INPUT = object({ item: { type: "integer" }, shelf: object({ row: { type: "integer" } }) });

export interface McpServer {
  command: string[];
  /** The environment of each server process that was started. */
  environments: string[];
  description: string;
  close: () => void;
}

export async function startMcp(scratch: string, run: (call: Call) => Promise<string>): Promise<McpServer> {
  // A short path, wherever the lab is: a client may put the whole command before a tool's name, and cut that to fit.
  const relay = path.join(scratch, "mcp.mjs");
  cpSync(fileURLToPath(new URL("mcp-relay.mjs", import.meta.url)), relay);
  const sockets = new Set<Socket>();
  const listener = createServer((socket) => {
    sockets.add(socket);
    socket.on("error", () => socket.destroy());
    let environment = "";
    socket.on("data", function greet(chunk) {
      environment += chunk.toString();
      if (!environment.endsWith("\n")) return;
      socket.off("data", greet).write("\n");
      mcp.environments.push(environment);
      serveStdio(makeServer, { transport: new StdioServerTransport(socket, socket) });
    });
  });
  function makeServer(): Server {
    const server = new Server({ name: "stock", version: "1.0.0" }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", () => ({
      tools: [{ name: MCP_TOOL, description: mcp.description, inputSchema: INPUT }],
    }));
    server.setRequestHandler("tools/call", async ({ params }) => ({
      content: [{ type: "text", text: await run({ tool: params.name, arguments: params.arguments ?? {} }) }],
    }));
    return server;
  }
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const mcp: McpServer = {
    command: [process.execPath, relay, String((listener.address() as AddressInfo).port)],
    environments: [],
    description: MCP_DESCRIPTION,
    close: () => {
      listener.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return mcp;
}
