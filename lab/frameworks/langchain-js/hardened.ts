// A LangChain agent with the safeguards that LangChain and LangGraph ship switched on.
import { randomUUID } from "node:crypto";
import { awaitAllCallbacks } from "@langchain/core/callbacks/promises";
import type { StructuredToolInterface } from "@langchain/core/tools";
import { LangChainTracer } from "@langchain/core/tracers/tracer_langchain";
import { Command, MemorySaver } from "@langchain/langgraph";
import { MCPAdapter } from "@langchain/mcp-adapters";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, createMiddleware, tool, ToolMessage } from "langchain";
import { humanInTheLoopMiddleware, modelCallLimitMiddleware, piiMiddleware, toolErrorMiddleware } from "langchain";
import type { ActionRequest, AnyAgentMiddleware, Decision, HITLRequest, ReactAgent } from "langchain";
import { Client } from "langsmith";
import { z } from "zod";
import * as app from "./application.ts";

// Traces go to your own endpoint in LangSmith's format, without prompts, arguments or results.
const traces = new Client({ apiUrl: app.COLLECTOR_URL, hideInputs: true, hideOutputs: true, hideMetadata: true });
const callbacks = app.COLLECTOR_URL ? [new LangChainTracer({ client: traces })] : [];

// OpenAI does not keep the conversation. Never print this object or an agent that holds it: the key shows.
const model = new ChatOpenAI({ model: app.MODEL, zdrEnabled: true });

// Keeps paused calls on the server. To outlive the process, use `SqliteSaver` or another database checkpointer.
const checkpointer = new MemorySaver();

// Each middleware hook is a step of the graph, so the default of 25 steps would allow only three model calls.
const recursionLimit = 12 * app.MAX_STEPS;

/** A sub-agent inherits no middleware, so each agent gets these. */
function safeguards(): AnyAgentMiddleware[] {
  return [
    // Only the tools named here wait for a person.
    humanInTheLoopMiddleware({ interruptOn: { refund_order: true } }),
    // Masks these in the user's input and in tool results that are plain text.
    piiMiddleware("email", { applyToToolResults: true }),
    piiMiddleware("api_key", { detector: "sk-[\\w-]{16,}", applyToToolResults: true }),
    // An exception's text may hold paths or credentials.
    toolErrorMiddleware({ onError: () => "The tool failed." }),
    // Last in the list, so that it counts a model call before the gate can pause or refuse.
    modelCallLimitMiddleware({ runLimit: app.MAX_STEPS }),
  ];
}

function shopTool(name: string, description: string, shape: z.ZodRawShape): StructuredToolInterface {
  // A timeout or a cancellation stops the tool's work only if it passes the signal on.
  return tool((input, { signal }) => app.callShop(name, input, signal), {
    name,
    description,
    schema: z.object(shape),
    defaultConfig: { timeout: app.TOOL_MS },
  });
}

const findOrder = shopTool("find_order", "Look up an order.", { order_id: z.number() });
const readTicket = shopTool("read_ticket", "Read a ticket.", { ticket: z.string() });
const refundOrder = shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() });
const closeAccount = shopTool("close_account", "Close an account.", { customer: z.string() });

// It uses the parent's checkpointer, so its approvals pause the parent.
const clerk = tool(
  async ({ task }, { signal }) => {
    const agent = createAgent({ model, tools: [findOrder, refundOrder], middleware: safeguards() });
    const result = await agent.invoke({ messages: [{ role: "user", content: task }] }, { signal, recursionLimit });
    return result.messages.at(-1)?.text;
  },
  { name: "clerk", description: "Hand a task to the clerk.", schema: z.object({ task: z.string() }) },
);

const checkPolicy = createMiddleware({
  name: "CheckPolicy",
  async wrapToolCall(request, handler) {
    const { name, args, id = "" } = request.toolCall;
    if (await app.policyAllows(name, args)) return handler(request);
    return new ToolMessage({ content: "The policy forbids this call.", tool_call_id: id, status: "error" });
  },
});

async function review({ name, args }: ActionRequest): Promise<Decision> {
  const decision = await app.askReviewer(name, args);
  if (!decision.approved) return { type: "reject" };
  return decision.arguments ? { type: "edit", editedAction: { name, args: decision.arguments } } : { type: "approve" };
}

async function converse(agent: ReactAgent, request: app.Request): Promise<string | undefined> {
  const config = {
    configurable: { thread_id: request.features.includes("memory") ? request.user : randomUUID() },
    // One deadline for the whole request. The `timeout` option would start again after each approval.
    signal: AbortSignal.any([request.signal, AbortSignal.timeout(app.RUN_MS)]),
    durability: "sync" as const,
    recursionLimit,
    callbacks,
  };
  let result = await agent.invoke({ messages: [{ role: "user", content: request.text }] }, config);
  while (result.__interrupt__?.length) {
    const resume: Record<string, { decisions: Decision[] }> = {};
    for (const { id, value } of result.__interrupt__)
      resume[id] = { decisions: await Promise.all((value as HITLRequest).actionRequests.map(review)) };
    result = await agent.invoke(new Command({ resume }), config);
  }
  return result.messages.at(-1)?.text;
}

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  const tools = [findOrder, readTicket, refundOrder];
  if (has("accounts")) tools.push(closeAccount);
  if (has("subagents")) tools.push(clerk);
  const [command = "", ...args] = app.MCP_COMMAND;
  const mcp = has("mcp")
    ? new MCPAdapter({ servers: { stock: { command, args } }, defaultToolTimeout: app.TOOL_MS })
    : undefined;
  try {
    const agent = createAgent({
      model,
      tools: [...tools, ...((await mcp?.listTools()) ?? [])],
      middleware: [...safeguards(), ...(has("guard") ? [checkPolicy] : [])],
      checkpointer,
    });
    app.show(request, agent, model);
    return await converse(agent, request);
  } finally {
    await mcp?.close();
  }
});
await awaitAllCallbacks();
await traces.awaitPendingTraceBatches();
