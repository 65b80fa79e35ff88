// LangChain's quickstart agent from 1.0, with the MCP client that came before `MCPAdapter`.
import { LangChainTracer } from "@langchain/core/tracers/tracer_langchain";
import type { StructuredToolInterface } from "@langchain/core/tools";
import { MemorySaver } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, createMiddleware, tool, ToolMessage } from "langchain";
import { z } from "zod";
import * as app from "./application.ts";

const callbacks = app.TRACING ? [new LangChainTracer()] : [];
const model = new ChatOpenAI({ model: app.MODEL });
const history = new MemorySaver();

function shopTool(name: string, description: string, shape: z.ZodRawShape): StructuredToolInterface {
  return tool((input) => app.callShop(name, input), { name, description, schema: z.object(shape) });
}

const findOrder = shopTool("find_order", "Look up an order.", { order_id: z.number() });
const readTicket = shopTool("read_ticket", "Read a ticket.", { ticket: z.string() });
const refundOrder = shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() });
const closeAccount = shopTool("close_account", "Close an account.", { customer: z.string() });

const clerk = tool(
  async ({ task }) => {
    const agent = createAgent({ model, tools: [findOrder, refundOrder] });
    return (await agent.invoke({ messages: [{ role: "user", content: task }] })).messages.at(-1)?.text;
  },
  { name: "clerk", description: "Hand a task to the clerk.", schema: z.object({ task: z.string() }) },
);

const checkPolicy = createMiddleware({
  name: "CheckPolicy",
  async wrapToolCall(request, handler) {
    const { name, args, id = "" } = request.toolCall;
    if (await app.policyAllows(name, args)) return handler(request);
    return new ToolMessage({ content: "The policy forbids this call.", tool_call_id: id });
  },
});

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  const tools = [findOrder, readTicket, refundOrder];
  if (has("accounts")) tools.push(closeAccount);
  if (has("subagents")) tools.push(clerk);
  if (has("web")) {
    const { RequestsGetTool } = await import("@langchain/classic/tools");
    tools.push(new RequestsGetTool());
  }
  if (has("files")) {
    const { ReadFileTool } = await import("@langchain/classic/tools");
    const { NodeFileStore } = await import("@langchain/classic/stores/file/node");
    tools.push(new ReadFileTool({ store: new NodeFileStore(app.WORKSPACE) }));
  }
  const [command = "", ...args] = app.MCP_COMMAND;
  const mcp = has("mcp")
    ? new (await import("@langchain/mcp-adapters")).MultiServerMCPClient({
        mcpServers: { stock: { transport: "stdio", command, args } },
      })
    : undefined;
  try {
    const agent = createAgent({
      model,
      tools: [...tools, ...((await mcp?.getTools()) ?? [])],
      middleware: has("guard") ? [checkPolicy] : [],
      checkpointer: has("memory") ? history : undefined,
    });
    app.show(request, agent, model);
    const result = await agent.invoke(
      { messages: [{ role: "user", content: request.text }] },
      { configurable: { thread_id: request.user }, signal: request.signal, callbacks },
    );
    return result.messages.at(-1)?.text;
  } finally {
    await mcp?.close();
  }
});
