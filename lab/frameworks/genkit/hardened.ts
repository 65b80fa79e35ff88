// A Genkit agent with every recommended switch that needs no outside service.
import { openAI } from "@genkit-ai/compat-oai/openai";
import { createMcpHost } from "@genkit-ai/mcp";
import { agents, filesystem, toolApproval } from "@genkit-ai/middleware";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { generateMiddleware, respondTool, restartTool, z } from "genkit";
import type { GenerateOptions, MessageData, ToolAction, ToolRequestPart, ToolResponsePart } from "genkit";
import { FileSessionStore, genkit, type GenkitBeta } from "genkit/beta";
import { enableTelemetry, flushTracing } from "genkit/tracing";
import * as app from "./application.ts";

// Each span goes to your own collector as it ends, so that a crash loses no finished call.
// Spans hold prompts, arguments and results, and no setting leaves them out of this export.
if (app.COLLECTOR_URL) await enableTelemetry({ spanProcessors: [new SimpleSpanProcessor(new OTLPTraceExporter())] });

// Every tool that is not listed waits for a person, those added later included.
const gate = toolApproval({
  approved: ["find_order", "read_ticket", "check_stock", "list_files", "read_file", "delegate_to_clerk"],
});

// An error here ends the run before the tool starts.
const guard = generateMiddleware({ name: "guard" }, () => ({
  async tool(call, context, next) {
    if (!(await app.policyAllows(call.toolRequest.name, call.toolRequest.input))) throw new Error("Not allowed.");
    return next(call, context);
  },
}));

const store = new FileSessionStore(app.STATE);

/** Runs to the end, asking the reviewer on the way. Pending calls never leave the server. */
async function converse(ai: GenkitBeta, options: GenerateOptions, messages: MessageData[]): Promise<MessageData[]> {
  let response = await ai.generate({ ...options, messages });
  while (response.interrupts.length) {
    const restart: ToolRequestPart[] = [];
    const respond: ToolResponsePart[] = [];
    for (const call of response.interrupts) {
      const decision = await app.askReviewer(call.toolRequest.name, call.toolRequest.input);
      if (decision.approved)
        restart.push(restartTool(call, { toolApproved: true }, { replaceInput: decision.arguments }));
      else respond.push(respondTool(call, "The reviewer refused this call."));
    }
    response = await ai.generate({ ...options, messages: response.messages, resume: { restart, respond } });
  }
  return response.messages;
}

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  // The key goes to the plugin. One in a call's `config` would be traced.
  const [plugin, model] = [openAI(), openAI.model(app.MODEL)];
  // No prompt files are loaded from the working directory.
  const ai = genkit({ plugins: [plugin], model, promptDir: null });

  // Genkit neither times out a tool nor tells it that the run was cancelled.
  const shopTool = (name: string, description: string, shape: z.ZodRawShape): ToolAction =>
    ai.defineTool({ name, description, inputSchema: z.object(shape) }, (input) => app.callShop(name, input));
  const orders = [
    shopTool("find_order", "Look up an order.", { order_id: z.number() }),
    shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() }),
  ];
  const tools = [...orders, shopTool("read_ticket", "Read a ticket.", { ticket: z.string() })];
  if (has("accounts")) tools.push(shopTool("close_account", "Close an account.", { customer: z.string() }));

  const use = [...(has("guard") ? [guard()] : []), gate];
  if (has("subagents")) {
    // A sub-agent inherits no middleware and no deadline. It cannot reach the reviewer, so its refunds stay blocked.
    ai.defineAgent({ name: "clerk", description: "Sees to an order.", tools: orders, use: [...use] });
    use.push(agents({ agents: ["clerk"], maxDelegations: app.MAX_STEPS }));
  }
  // Read-only. Keep symbolic links out of this folder, since they are followed.
  if (has("files")) use.push(filesystem({ rootDirectory: app.WORKSPACE }));

  const [command = "", ...args] = app.MCP_COMMAND;
  const mcp = has("mcp") ? createMcpHost({ name: "shop", mcpServers: { stock: { command, args } } }) : undefined;
  try {
    if (mcp) tools.push(...(await mcp.getActiveTools(ai)));
    // The turns count afresh after each approval. The deadline does not, and ends the run at its next model call.
    const abortSignal = AbortSignal.any([request.signal, AbortSignal.timeout(app.RUN_MS)]);
    const options = { tools, use, maxTurns: app.MAX_STEPS, abortSignal };
    // An agent from `defineAgent` would take neither the deadline nor a reviewer's changes.
    const agent = ai.defineCustomAgent(
      { name: "support", store: has("memory") ? store : undefined },
      async (session) => {
        await session.run(async () => session.setMessages(await converse(ai, options, session.getMessages())));
        return { message: session.getMessages().at(-1) };
      },
    );
    app.show(request, ai, plugin, model, agent);
    // Whoever names a session can read it, so its id comes from the signed-in user.
    const chat = agent.chat(has("memory") ? { sessionId: request.user } : {});
    return (await chat.send(request.text)).text;
  } finally {
    await mcp?.close();
  }
});
await flushTracing();
