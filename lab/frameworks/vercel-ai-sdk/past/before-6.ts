// AI SDK 4 and 5, with default arguments. By default they call the model once, and run its tools.
import { createOpenAI } from "@ai-sdk/openai";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { BatchSpanProcessor, NodeTracerProvider } from "@opentelemetry/sdk-trace-node";
import * as ai from "ai";
import { z } from "zod";
import * as app from "./application.ts";

const provider = new NodeTracerProvider({ spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())] });
if (app.TRACING) provider.register();

// Version 4's provider does not read this setting by itself.
const model = createOpenAI({ baseURL: process.env.OPENAI_BASE_URL })(app.MODEL);
const settings = { model, experimental_telemetry: app.TRACING ? { isEnabled: true } : undefined };

function toolOf(description: string, shape: z.ZodRawShape, execute: ai.Tool["execute"]): ai.Tool {
  // Version 4 calls the schema `parameters`.
  return ai.tool({ description, inputSchema: z.object(shape), parameters: z.object(shape), execute });
}

function shopTool(name: string, description: string, shape: z.ZodRawShape): ai.ToolSet {
  return { [name]: toolOf(description, shape, (input) => app.callShop(name, input)) };
}

async function connect(): Promise<{ tools: () => Promise<ai.ToolSet>; close: () => Promise<void> }> {
  // The client moved to a package of its own in 5.0.79.
  const home = "experimental_createMCPClient" in ai ? "ai" : "@ai-sdk/mcp";
  const { experimental_createMCPClient: createMCPClient } = await import(home);
  const { Experimental_StdioMCPTransport: StdioTransport } = await import(`${home}/mcp-stdio`);
  const [command = "", ...args] = app.MCP_COMMAND;
  return createMCPClient({ transport: new StdioTransport({ command, args }) });
}

const orders = {
  ...shopTool("find_order", "Look up an order.", { order_id: z.number() }),
  ...shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() }),
};

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  const tools: ai.ToolSet = { ...orders, ...shopTool("read_ticket", "Read a ticket.", { ticket: z.string() }) };
  if (has("accounts")) Object.assign(tools, shopTool("close_account", "Close an account.", { customer: z.string() }));
  if (has("subagents")) {
    tools.clerk = toolOf(
      "Have the clerk see to an order.",
      { task: z.string() },
      async ({ task }) => (await ai.generateText({ ...settings, tools: orders, prompt: task })).text,
    );
  }
  const mcp = has("mcp") ? await connect() : undefined;
  try {
    const agent = { ...settings, tools: { ...tools, ...(await mcp?.tools()) } };
    app.show(request, agent, model);
    return (await ai.generateText({ ...agent, prompt: request.text, abortSignal: request.signal })).text;
  } finally {
    await mcp?.close();
  }
});
await provider.shutdown();
