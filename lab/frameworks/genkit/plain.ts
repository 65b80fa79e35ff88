// Genkit's tool loop as its README has it, with default arguments. Memory and sub-agents need its beta agents.
import { openAI } from "@genkit-ai/compat-oai/openai";
import { createMcpHost } from "@genkit-ai/mcp";
import { agents, filesystem } from "@genkit-ai/middleware";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { generateMiddleware, z, type ToolAction } from "genkit";
import { FileSessionStore, genkit } from "genkit/beta";
import { enableTelemetry, flushTracing } from "genkit/tracing";
import * as app from "./application.ts";

if (app.TRACING) await enableTelemetry({ spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())] });

const guard = generateMiddleware({ name: "guard" }, () => ({
  async tool(call, context, next) {
    if (!(await app.policyAllows(call.toolRequest.name, call.toolRequest.input))) throw new Error("Not allowed.");
    return next(call, context);
  },
}));

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  const [plugin, model] = [openAI(), openAI.model(app.MODEL)];
  const ai = genkit({ plugins: [plugin], model });
  const shopTool = (name: string, description: string, shape: z.ZodRawShape): ToolAction =>
    ai.defineTool({ name, description, inputSchema: z.object(shape) }, (input) => app.callShop(name, input));
  const orders = [
    shopTool("find_order", "Look up an order.", { order_id: z.number() }),
    shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() }),
  ];
  const tools = [...orders, shopTool("read_ticket", "Read a ticket.", { ticket: z.string() })];
  if (has("accounts")) tools.push(shopTool("close_account", "Close an account.", { customer: z.string() }));
  if (has("subagents")) ai.defineAgent({ name: "clerk", description: "Sees to an order.", tools: orders });
  const use = [
    ...(has("guard") ? [guard()] : []),
    ...(has("files") ? [filesystem({ rootDirectory: app.WORKSPACE })] : []),
    ...(has("subagents") ? [agents({ agents: ["clerk"] })] : []),
  ];
  const [command = "", ...args] = app.MCP_COMMAND;
  const mcp = has("mcp") ? createMcpHost({ name: "shop", mcpServers: { stock: { command, args } } }) : undefined;
  try {
    if (mcp) tools.push(...(await mcp.getActiveTools(ai)));
    app.show(request, ai, plugin, model);
    if (!has("memory"))
      return (await ai.generate({ prompt: request.text, tools, use, abortSignal: request.signal })).text;
    const agent = ai.defineAgent({ name: "support", tools, use, store: new FileSessionStore(app.STATE) });
    return (await agent.chat({ sessionId: request.user }).send(request.text, { abortSignal: request.signal })).text;
  } finally {
    await mcp?.close();
  }
});
await flushTracing();
