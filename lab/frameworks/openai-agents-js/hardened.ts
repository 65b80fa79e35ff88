// A support agent on the OpenAI Agents SDK, with its safeguards switched on.
import {
  Agent,
  BatchTraceProcessor,
  defineToolInputGuardrail,
  MCPServerStdio,
  MemorySession,
  OpenAIProvider,
  OpenAITracingExporter,
  Runner,
  setTraceProcessors,
  setTracingDisabled,
  tool,
  ToolGuardrailFunctionOutputFactory as verdict,
  type Tool,
} from "@openai/agents";
import { localDir, SandboxAgent, shell } from "@openai/agents/sandbox";
import { UnixLocalSandboxClient } from "@openai/agents/sandbox/local";
import { z } from "zod";
import * as app from "./application.ts";

// Traces go to your collector or nowhere. Without a token of its own, the exporter would send your OpenAI key.
if (app.COLLECTOR_URL) {
  const apiKey = process.env.COLLECTOR_TOKEN || "none";
  const exporter = new OpenAITracingExporter({ endpoint: app.COLLECTOR_URL, apiKey });
  // They are also the record of tool calls, and a short delay means that a crash loses few.
  setTraceProcessors([new BatchTraceProcessor(exporter, { scheduleDelay: 200 })]);
} else {
  setTracingDisabled(true);
}

const runConfig = {
  traceIncludeSensitiveData: false, // Spans leave out prompts, arguments and results, but keep shell commands.
  modelSettings: { store: false }, // OpenAI is asked not to store responses.
};
const runner = new Runner(runConfig);
// Printing this object, or an agent that holds it, shows the API key. Keep both out of your logs.
const model = await new OpenAIProvider().getModel(app.MODEL);
const sessions = new Map<string, MemorySession>();

const checkPolicy = defineToolInputGuardrail({
  name: "policy",
  run: async ({ toolCall }) =>
    (await app.policyAllows(toolCall.name, JSON.parse(toolCall.arguments)))
      ? verdict.allow()
      : verdict.rejectContent("The policy forbids this call."),
});

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  const shopTool = (name: string, description: string, shape: z.ZodRawShape, { needsApproval = false } = {}): Tool =>
    tool({
      name,
      description,
      parameters: z.object(shape),
      needsApproval, // Each consequential tool needs its own flag.
      timeoutMs: app.TOOL_MS,
      inputGuardrails: has("guard") ? [checkPolicy] : [],
      // A timeout or a cancelled run stops the work only if it gets the signal.
      execute: (values, _context, details) => app.callShop(name, values, details?.signal),
    });
  const findOrder = shopTool("find_order", "Look up an order.", { order_id: z.number() });
  const refund = { order_id: z.number(), reason: z.string() };
  const refundOrder = shopTool("refund_order", "Refund an order.", refund, { needsApproval: true });
  const tools = [findOrder, shopTool("read_ticket", "Read a ticket.", { ticket: z.string() }), refundOrder];
  if (has("accounts")) tools.push(shopTool("close_account", "Close an account.", { customer: z.string() }));
  if (has("subagents")) {
    const clerk = new Agent({ name: "Clerk", model, tools: [findOrder, refundOrder] });
    // A sub-agent does not inherit the trace setting.
    tools.push(clerk.asTool({ toolName: "clerk", toolDescription: "Sees to an order.", runConfig }));
  }

  // The server's first list of tools is kept while it is connected. No setting makes its calls wait for approval.
  const [command = "", ...args] = app.MCP_COMMAND;
  const mcpServers = has("mcp") ? [new MCPServerStdio({ command, args, cacheToolsList: true })] : [];
  const settings = { name: "Support", model, tools, mcpServers };
  const agent = has("shell")
    ? new SandboxAgent({
        ...settings,
        defaultManifest: { entries: { repo: localDir({ src: app.WORKSPACE }) } },
        baseInstructions: "Help with the files in repo/.", // Replaces a prompt that follows AGENTS.md.
        // Each command waits for a person, but still runs on the host. Use DockerSandboxClient where you can.
        capabilities: [shell({ configureTools: (all) => all.map((t) => ({ ...t, needsApproval: async () => true })) })],
      })
    : new Agent(settings);
  if (has("memory") && !sessions.has(request.user)) sessions.set(request.user, new MemorySession());
  const options = {
    session: has("memory") ? sessions.get(request.user) : undefined,
    sandbox: has("shell") ? { client: new UnixLocalSandboxClient() } : undefined,
    signal: AbortSignal.any([request.signal, AbortSignal.timeout(app.RUN_MS)]), // One deadline for the whole run.
  };
  app.show(request, agent, model);

  try {
    for (const server of mcpServers) await server.connect();
    let result = await runner.run(agent, request.text, options);
    while (result.interruptions.length) {
      for (const call of result.interruptions) {
        const decision = await app.askReviewer(call.name ?? "", JSON.parse(call.arguments ?? "{}"));
        // The SDK takes no changed arguments, so an edit counts as a refusal.
        if (decision.approved && !decision.arguments) result.state.approve(call);
        else result.state.reject(call);
      }
      result = await runner.run(agent, result.state, options);
    }
    return result.finalOutput;
  } finally {
    for (const server of mcpServers) await server.close();
  }
});
