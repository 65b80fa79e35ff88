// Genkit's tool loop with default arguments, before its beta agents and its file tools.
import { openAI } from "@genkit-ai/compat-oai/openai";
import { createMcpHost } from "@genkit-ai/mcp";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { genkit, z, type ToolAction } from "genkit";
import type * as Genkit from "genkit";
import { enableTelemetry, flushTracing } from "genkit/tracing";
import * as app from "./application.ts";

if (app.TRACING) await enableTelemetry({ spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())] });

async function guard(): Promise<ReturnType<typeof Genkit.generateMiddleware>> {
  const { generateMiddleware } = await import("genkit");
  return generateMiddleware({ name: "guard" }, () => ({
    async tool(call, context, next) {
      if (!(await app.policyAllows(call.toolRequest.name, call.toolRequest.input))) throw new Error("Not allowed.");
      return next(call, context);
    },
  }))();
}

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  const [plugin, model] = [openAI(), openAI.model(app.MODEL)];
  const ai = genkit({ plugins: [plugin], model });
  const shopTool = (name: string, description: string, shape: z.ZodRawShape): ToolAction =>
    ai.defineTool({ name, description, inputSchema: z.object(shape) }, (input) => app.callShop(name, input));
  const tools = [
    shopTool("find_order", "Look up an order.", { order_id: z.number() }),
    shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() }),
    shopTool("read_ticket", "Read a ticket.", { ticket: z.string() }),
  ];
  if (has("accounts")) tools.push(shopTool("close_account", "Close an account.", { customer: z.string() }));
  const use = has("guard") ? [await guard()] : [];
  const [command = "", ...args] = app.MCP_COMMAND;
  const mcp = has("mcp") ? createMcpHost({ name: "shop", mcpServers: { stock: { command, args } } }) : undefined;
  try {
    if (mcp) tools.push(...(await mcp.getActiveTools(ai)));
    app.show(request, ai, plugin, model);
    return (await ai.generate({ prompt: request.text, tools, use, abortSignal: request.signal })).text;
  } finally {
    await mcp?.close();
  }
});
await flushTracing();
