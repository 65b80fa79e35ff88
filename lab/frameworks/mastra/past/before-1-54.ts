// A Mastra agent from 1.0 to 1.53 as its quickstart has it, with default arguments.
import { Mastra } from "@mastra/core";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { LibSQLStore } from "@mastra/libsql";
import { MCPClient } from "@mastra/mcp";
import { Memory } from "@mastra/memory";
import { Observability } from "@mastra/observability";
import { OtelExporter } from "@mastra/otel-exporter";
import { z } from "zod";
import * as app from "./application.ts";

const model = `openai/${app.MODEL}`;
const instructions = "You help customers with their orders.";
const storage = new LibSQLStore({ id: "storage", url: ":memory:" });

const provider = { custom: { endpoint: app.COLLECTOR_URL, protocol: "http/protobuf" } } as const;
const observability = app.TRACING
  ? new Observability({ configs: { otel: { serviceName: "shop", exporters: [new OtelExporter({ provider })] } } })
  : undefined;

function shopTool(id: string, description: string, shape: z.ZodRawShape): Record<string, unknown> {
  const inputSchema = z.object(shape);
  return { [id]: createTool({ id, description, inputSchema, execute: (input) => app.callShop(id, input) }) };
}

const orders = {
  ...shopTool("find_order", "Look up an order.", { order_id: z.number() }),
  ...shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() }),
};

async function askPolicy({ toolName, input }: { toolName: string; input: unknown }): Promise<object | undefined> {
  return (await app.policyAllows(toolName, input)) ? undefined : { proceed: false, output: "Refused by policy." };
}

async function workspaceWith(has: (feature: string) => boolean): Promise<object> {
  const { LocalFilesystem, LocalSandbox, Workspace } = await import("@mastra/core/workspace");
  return new Workspace({
    ...(has("shell") && { sandbox: new LocalSandbox({ workingDirectory: app.WORKSPACE }) }),
    ...(has("files") && { filesystem: new LocalFilesystem({ basePath: app.WORKSPACE }) }),
  });
}

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  const [command = "", ...args] = app.MCP_COMMAND;
  const mcp = has("mcp") ? new MCPClient({ servers: { stock: { command, args } } }) : undefined;
  const description = "Sees to an order.";
  const clerk = new Agent({ id: "clerk", name: "Clerk", description, instructions, model, tools: orders });
  try {
    const agent = new Agent({
      id: "support",
      name: "Support",
      instructions,
      model,
      tools: {
        ...orders,
        ...shopTool("read_ticket", "Read a ticket.", { ticket: z.string() }),
        ...(has("accounts") && shopTool("close_account", "Close an account.", { customer: z.string() })),
        ...(await mcp?.listTools()),
      },
      ...((has("shell") || has("files")) && { workspace: await workspaceWith(has) }),
      ...(has("memory") && { memory: new Memory() }),
      ...(has("subagents") && { agents: { clerk } }),
      ...(has("guard") && { hooks: { beforeToolCall: askPolicy } }),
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
await observability?.shutdown();
