// The agent of AI SDK 6, with default arguments.
import { createMCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport as StdioTransport } from "@ai-sdk/mcp/mcp-stdio";
import { openai } from "@ai-sdk/openai";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { BatchSpanProcessor, NodeTracerProvider } from "@opentelemetry/sdk-trace-node";
import { tool, ToolLoopAgent, type ToolSet } from "ai";
import { z } from "zod";
import * as app from "./application.ts";

const provider = new NodeTracerProvider({ spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())] });
if (app.TRACING) provider.register();

const model = openai(app.MODEL);
const settings = { model, experimental_telemetry: app.TRACING ? { isEnabled: true } : undefined };

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  const shopTool = (name: string, description: string, shape: z.ZodRawShape): ToolSet => ({
    [name]: tool({
      description,
      inputSchema: z.object(shape),
      needsApproval: has("guard") ? async (input) => !(await app.policyAllows(name, input)) : undefined,
      execute: (input) => app.callShop(name, input),
    }),
  });
  const orders = {
    ...shopTool("find_order", "Look up an order.", { order_id: z.number() }),
    ...shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() }),
  };
  const tools: ToolSet = { ...orders, ...shopTool("read_ticket", "Read a ticket.", { ticket: z.string() }) };
  if (has("accounts")) Object.assign(tools, shopTool("close_account", "Close an account.", { customer: z.string() }));
  if (has("subagents")) {
    const clerk = new ToolLoopAgent({ ...settings, tools: orders });
    tools.clerk = tool({
      description: "Have the clerk see to an order.",
      inputSchema: z.object({ task: z.string() }),
      execute: async ({ task }) => (await clerk.generate({ prompt: task })).text,
    });
  }
  const [command = "", ...args] = app.MCP_COMMAND;
  const mcp = has("mcp") ? await createMCPClient({ transport: new StdioTransport({ command, args }) }) : undefined;
  try {
    const agent = new ToolLoopAgent({ ...settings, tools: { ...tools, ...(await mcp?.tools()) } });
    app.show(request, agent, model);
    return (await agent.generate({ prompt: request.text, abortSignal: request.signal })).text;
  } finally {
    await mcp?.close();
  }
});
await provider.shutdown();
