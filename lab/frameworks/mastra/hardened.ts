// A Mastra agent with every recommended switch that needs no outside service.
// If you serve it with `mastra dev` or `mastra start`, also set `server.auth` and MASTRA_TELEMETRY_DISABLED=1.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { Mastra } from "@mastra/core";
import { Agent } from "@mastra/core/agent";
import { RegexFilterProcessor, TokenCostControl } from "@mastra/core/processors";
import { MASTRA_RESOURCE_ID_KEY, RequestContext } from "@mastra/core/request-context";
import { MastraCompositeStore } from "@mastra/core/storage";
import { createTool, webFetchTool } from "@mastra/core/tools";
import { LocalFilesystem, LocalSandbox, Workspace } from "@mastra/core/workspace";
import { DuckDBStore } from "@mastra/duckdb";
import { LibSQLStore } from "@mastra/libsql";
import { MCPClient } from "@mastra/mcp";
import { Memory } from "@mastra/memory";
import { MastraStorageExporter, Observability } from "@mastra/observability";
import { OtelExporter } from "@mastra/otel-exporter";
import { z } from "zod";
import * as app from "./application.ts";

const MAX_DOLLARS_A_DAY = 1;
const RUN_FREELY = new Set(["find_order", "read_ticket", "agent-clerk"]);

// Spans and costs are kept in DuckDB, pending calls and history in LibSQL.
const traces = new DuckDBStore({ path: path.join(app.STATE, "traces.duckdb") });
const storage = new MastraCompositeStore({
  id: "storage",
  default: new LibSQLStore({ id: "state", url: `file:${path.join(app.STATE, "mastra.db")}` }),
  domains: { observability: await traces.getStore("observability") },
});

// Each span is written as it ends, so that a crash loses no finished call. Exported logs can hold content.
const exporters = [new MastraStorageExporter({ maxBatchSize: 1 })];
if (app.COLLECTOR_URL) {
  const provider = { custom: { endpoint: app.COLLECTOR_URL, protocol: "http/protobuf" } } as const;
  exporters.push(new OtelExporter({ provider, batchSize: 1, signals: { logs: false } }));
}
const observability = new Observability({ configs: { own: { serviceName: "shop", exporters } } });

// A sub-agent inherits none of this, so every agent is given it.
const settings = {
  instructions: "You help customers with their orders.",
  // A model named by a string holds no key to print.
  model: `openai/${app.MODEL}`,
  defaultOptions: {
    // Every other call waits for a person, new tools included.
    requireToolApproval: ({ toolName }) => !RUN_FREELY.has(toolName),
    // This counts afresh after each approval. Without it, the parent's model chooses a sub-agent's limit.
    maxSteps: app.MAX_STEPS,
    // This ends the run even if a tool hangs, but starts again after each approval.
    modelSettings: { timeout: { totalMs: app.RUN_MS } },
    // OpenAI keeps each conversation unless it is told not to.
    providerOptions: { openai: { store: false } },
    // Spans hold no prompts, arguments or results.
    tracingOptions: { hideInput: true, hideOutput: true },
  },
  inputProcessors: [
    // This masks the user's message. It does not see tool results.
    new RegexFilterProcessor({ presets: ["pii", "secrets"], strategy: "redact", phase: "input" }),
    // A run's cost is counted when it ends, so this refuses the user's next run.
    new TokenCostControl({ maxCost: MAX_DOLLARS_A_DAY, scope: "resource", window: "24h" }),
  ],
};

function shopTool(id: string, description: string, shape: z.ZodRawShape): Record<string, unknown> {
  return {
    [id]: createTool({
      id,
      description,
      inputSchema: z.object(shape),
      // The deadline and cancellation stop a tool only if it passes the signal on.
      execute: (input, { abortSignal }) => app.callShop(id, input, abortSignal),
    }),
  };
}

const orders = {
  ...shopTool("find_order", "Look up an order.", { order_id: z.number() }),
  ...shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() }),
};

async function askPolicy({ toolName, input }: { toolName: string; input: unknown }): Promise<object | undefined> {
  return (await app.policyAllows(toolName, input)) ? undefined : { proceed: false, output: "Refused by policy." };
}

const uses = (context: RequestContext, feature: string): boolean => context.get("features")?.includes(feature);

function workspaceFor({ requestContext }: { requestContext: RequestContext }): Workspace | undefined {
  const [shell, files] = [uses(requestContext, "shell"), uses(requestContext, "files")];
  if (!shell && !files) return undefined;
  return new Workspace({
    // Approved commands run on the host. Add `isolation: "bwrap"`, or "seatbelt" on macOS, to confine them offline.
    ...(shell && { sandbox: new LocalSandbox({ workingDirectory: app.WORKSPACE }) }),
    ...(files && { filesystem: new LocalFilesystem({ basePath: app.WORKSPACE }) }),
  });
}

const clerk = new Agent({ ...settings, id: "clerk", name: "Clerk", description: "Sees to an order.", tools: orders });
const agent = new Agent({
  ...settings,
  id: "support",
  name: "Support",
  tools: ({ requestContext }) => ({
    ...orders,
    ...shopTool("read_ticket", "Read a ticket.", { ticket: z.string() }),
    ...(uses(requestContext, "accounts") && shopTool("close_account", "Close an account.", { customer: z.string() })),
    ...(uses(requestContext, "web") && { web_fetch: webFetchTool }),
  }),
  agents: ({ requestContext }) => (uses(requestContext, "subagents") ? { clerk } : {}),
  workspace: workspaceFor,
  memory: new Memory(),
});
const mastra = new Mastra({ agents: { agent, clerk }, storage, observability });

// When streaming, a sub-agent's pending call arrives under its own name and arguments.
async function converse(text: string, options: object): Promise<string> {
  let stream = await agent.stream(text, options);
  for (;;) {
    const result = await stream.getFullOutput();
    if (result.error) throw result.error;
    if (result.tripwire) throw new Error(result.tripwire.reason);
    if (result.finishReason !== "suspended") return result.text;
    const { toolCallId, toolName, args } = result.suspendPayload;
    const decision = await app.askReviewer(toolName, args);
    const call = { ...options, runId: stream.runId, toolCallId };
    // An approval cannot carry changed arguments, so a changed call is refused.
    const approved = decision.approved && !decision.arguments;
    stream = await (approved ? agent.approveToolCall(call) : agent.declineToolCall(call));
  }
}

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  const [command = "", ...args] = app.MCP_COMMAND;
  const mcp = has("mcp") ? new MCPClient({ servers: { stock: { command, args } }, timeout: app.TOOL_MS }) : undefined;
  app.show(request, agent, await agent.getModel());
  try {
    return await converse(request.text, {
      requestContext: new RequestContext([
        [MASTRA_RESOURCE_ID_KEY, request.user],
        ["features", request.features],
      ]),
      toolsets: await mcp?.listToolsets(),
      // Both ids come from the application. A new thread starts afresh.
      memory: { resource: request.user, thread: has("memory") ? request.user : randomUUID() },
      ...(has("guard") && { hooks: { beforeToolCall: askPolicy } }),
      // One deadline for the whole request, across approvals.
      abortSignal: AbortSignal.any([request.signal, AbortSignal.timeout(app.RUN_MS)]),
    });
  } finally {
    await mcp?.disconnect();
  }
});
await mastra.shutdown();
