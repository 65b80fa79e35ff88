// An AI SDK agent with every recommended switch that needs no outside service.
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createMCPClient, type MCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport as StdioTransport } from "@ai-sdk/mcp/mcp-stdio";
import { openai } from "@ai-sdk/openai";
import { OpenTelemetry } from "@ai-sdk/otel";
import { createJustBashSandbox } from "@ai-sdk/sandbox-just-bash";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { detectToolDrift, fingerprintTools, isStepCount, registerTelemetry, tool, ToolLoopAgent } from "ai";
import type { ModelMessage, ToolApprovalResponse, ToolSet } from "ai";
import { z } from "zod";
import * as app from "./application.ts";

// Each span goes to your own collector as it ends, so that a crash loses no finished call.
const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(new OTLPTraceExporter())] });
if (app.COLLECTOR_URL) {
  provider.register();
  registerTelemetry(new OpenTelemetry());
}

const settings = {
  // A model object goes straight to its provider. A string would go through Vercel's gateway.
  model: openai(app.MODEL),
  // OpenAI keeps each conversation unless it is told not to.
  providerOptions: { openai: { store: false } },
  // These count afresh for a sub-agent, and each time that a run resumes after an approval.
  stopWhen: isStepCount(app.MAX_STEPS),
  timeout: { totalMs: app.RUN_MS, toolMs: app.TOOL_MS },
  // Spans hold no prompts, arguments or results.
  telemetry: { recordInputs: false, recordOutputs: false },
};

// With several servers, give them all the same secret.
const approvalSecret = randomBytes(32);

function shopTool(name: string, description: string, shape: z.ZodRawShape): ToolSet {
  const inputSchema = z.object(shape);
  return {
    // Timeouts and cancellation stop a tool only if it passes the signal on.
    [name]: tool({
      description,
      inputSchema,
      execute: (input, { abortSignal }) => app.callShop(name, input, abortSignal),
    }),
  };
}

const findOrder = shopTool("find_order", "Look up an order.", { order_id: z.number() });
const readTicket = shopTool("read_ticket", "Read a ticket.", { ticket: z.string() });
const refundOrder = shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() });
const closeAccount = shopTool("close_account", "Close an account.", { customer: z.string() });

// A sub-agent's call cannot reach the reviewer, so a gated tool stays blocked in it.
const clerk = new ToolLoopAgent({
  ...settings,
  tools: { ...findOrder, ...refundOrder },
  toolApproval: { refund_order: "user-approval" },
});

async function reviewedTools(mcp: MCPClient): Promise<ToolSet> {
  // The server's own schemas are not enforced; these are. Tools that are not listed are dropped.
  const inputSchema = z.object({ item: z.number(), shelf: z.object({ row: z.number() }) });
  const tools = await mcp.tools({ schemas: { check_stock: { inputSchema } } });
  // The first listing is the baseline. Review the server before that run, and delete the file to accept a change.
  const [current, baseline] = [await fingerprintTools(tools), path.join(app.STATE, "mcp-tools.json")];
  if (!existsSync(baseline)) writeFileSync(baseline, JSON.stringify(current));
  const { added, changed } = detectToolDrift(current, JSON.parse(readFileSync(baseline, "utf8")));
  if (added.length || changed.length) throw new Error(`MCP tools have changed: ${[...added, ...changed].join(", ")}`);
  return tools;
}

async function converse(agent: ToolLoopAgent<never, ToolSet>, request: app.Request): Promise<string> {
  const messages: ModelMessage[] = [{ role: "user", content: request.text }];
  for (;;) {
    const result = await agent.generate({ messages, abortSignal: request.signal });
    const answers: ToolApprovalResponse[] = [];
    for (const part of result.content) {
      if (part.type !== "tool-approval-request" || part.isAutomatic) continue;
      const decision = await app.askReviewer(part.toolCall.toolName, part.toolCall.input);
      // An answer cannot carry changed arguments, so a changed call is refused.
      const approved = decision.approved && !decision.arguments;
      answers.push({ type: "tool-approval-response", approvalId: part.approvalId, approved });
    }
    if (!answers.length) return result.text;
    messages.push(...result.responseMessages, { role: "tool", content: answers });
  }
}

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  const tools: ToolSet = { ...findOrder, ...readTicket, ...refundOrder, ...(has("accounts") && closeAccount) };
  if (has("shell")) {
    // An emulated shell with files of its own. For a VM, use createVercelSandbox({ networkPolicy: "deny-all" }).
    const sandbox = (await createJustBashSandbox().createSession()).restricted();
    tools.bash = tool({
      description: "Run a command.",
      inputSchema: z.object({ command: z.string() }),
      execute: ({ command }, { abortSignal }) => sandbox.run({ command, abortSignal }),
    });
  }
  if (has("subagents"))
    tools.clerk = tool({
      description: "Have the clerk see to an order.",
      inputSchema: z.object({ task: z.string() }),
      execute: async ({ task }, { abortSignal }) => (await clerk.generate({ prompt: task, abortSignal })).text,
    });
  const [command = "", ...args] = app.MCP_COMMAND;
  const mcp = has("mcp") ? await createMCPClient({ transport: new StdioTransport({ command, args }) }) : undefined;
  try {
    const agent = new ToolLoopAgent({
      ...settings,
      tools: { ...tools, ...(mcp && (await reviewedTools(mcp))) },
      // A refund waits for a person. `toolApproval: () => "user-approval"` holds every call, but then each step is
      // a run of its own, which the limits above do not add up.
      toolApproval: {
        refund_order: async (input: unknown) =>
          has("guard") && !(await app.policyAllows("refund_order", input)) ? "denied" : "user-approval",
      },
      // An approval counts only for a call that this server signed, even if a client sends the history.
      experimental_toolApprovalSecret: approvalSecret,
    });
    app.show(request, agent, settings.model);
    return await converse(agent, request);
  } finally {
    await mcp?.close();
  }
});
await provider.shutdown();
