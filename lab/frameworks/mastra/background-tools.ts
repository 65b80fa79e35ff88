// A time limit for each tool. Only background tasks take one, and the model then gets their results a turn later.
import { randomUUID } from "node:crypto";
import { Mastra } from "@mastra/core";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { LibSQLStore } from "@mastra/libsql";
import { MCPClient } from "@mastra/mcp";
import { Memory } from "@mastra/memory";
import { z } from "zod";
import * as app from "./application.ts";

const findOrder = createTool({
  id: "find_order",
  description: "Look up an order.",
  inputSchema: z.object({ order_id: z.number() }),
  background: { enabled: true, timeoutMs: app.TOOL_MS },
  execute: (input, { abortSignal }) => app.callShop("find_order", input, abortSignal),
});

const agent = new Agent({
  id: "support",
  name: "Support",
  instructions: "You help customers with their orders.",
  model: `openai/${app.MODEL}`,
  tools: { find_order: findOrder },
  memory: new Memory(),
});
const storage = new LibSQLStore({ id: "state", url: `file:${app.STATE}/tasks.db` });
const mastra = new Mastra({ agents: { agent }, storage, backgroundTasks: { enabled: true } });
await mastra.startWorkers();

await app.serve(async (request) => {
  const [command = "", ...args] = app.MCP_COMMAND;
  const servers = { stock: { command, args } };
  const mcp = request.features.includes("mcp") ? new MCPClient({ servers, timeout: app.TOOL_MS }) : undefined;
  try {
    const stream = await agent.stream(request.text, {
      toolsets: await mcp?.listToolsets(),
      memory: { resource: request.user, thread: randomUUID() },
      // The stream stays open until each task has finished or timed out.
      untilIdle: true,
    });
    let text = "";
    for await (const chunk of stream.fullStream) if (chunk.type === "text-delta") text += chunk.payload.text;
    return text;
  } finally {
    await mcp?.disconnect();
  }
});
await mastra.shutdown();
