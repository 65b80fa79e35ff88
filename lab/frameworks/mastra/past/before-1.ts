// A Mastra 0.x agent as its quickstart has it, with default arguments.
import { createOpenAI } from "@ai-sdk/openai";
import { Mastra } from "@mastra/core";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { LibSQLStore } from "@mastra/libsql";
import { MCPClient } from "@mastra/mcp";
import { Memory } from "@mastra/memory";
import { z } from "zod";
import * as app from "./application.ts";

const model = createOpenAI({ baseURL: process.env.OPENAI_BASE_URL })(app.MODEL);
const instructions = "You help customers with their orders.";
const storage = new LibSQLStore({ url: ":memory:" });

const provider = { custom: { endpoint: app.COLLECTOR_URL, protocol: "http/protobuf" } } as const;
const exporter = app.TRACING ? new (await import("@mastra/otel-exporter")).OtelExporter({ provider }) : undefined;
const observability = exporter && { configs: { otel: { serviceName: "shop", exporters: [exporter] } } };

function shopTool(id: string, description: string, shape: z.ZodRawShape): Record<string, unknown> {
  const inputSchema = z.object(shape);
  return { [id]: createTool({ id, description, inputSchema, execute: ({ context }) => app.callShop(id, context) }) };
}

const orders = {
  ...shopTool("find_order", "Look up an order.", { order_id: z.number() }),
  ...shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() }),
};

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  const [command = "", ...args] = app.MCP_COMMAND;
  const mcp = has("mcp") ? new MCPClient({ servers: { stock: { command, args } } }) : undefined;
  const clerk = new Agent({ name: "Clerk", description: "Sees to an order.", instructions, model, tools: orders });
  try {
    const agent = new Agent({
      name: "Support",
      instructions,
      model,
      tools: {
        ...orders,
        ...shopTool("read_ticket", "Read a ticket.", { ticket: z.string() }),
        ...(has("accounts") && shopTool("close_account", "Close an account.", { customer: z.string() })),
        ...(await mcp?.getTools()),
      },
      ...(has("memory") && { memory: new Memory() }),
      ...(has("subagents") && { agents: { clerk } }),
    });
    const mastra = new Mastra({ agents: { agent }, observability, ...(has("memory") && { storage }) });
    const result = await mastra.getAgent("agent").generate(request.text, {
      abortSignal: request.signal,
      ...(has("memory") && { memory: { resource: request.user, thread: request.user } }),
    });
    app.show(request, agent, await agent.getModel());
    return result.text;
  } finally {
    await mcp?.disconnect();
  }
});
await exporter?.shutdown();
