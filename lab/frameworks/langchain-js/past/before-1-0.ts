// LangChain 0.3's own agent, the executor, with default arguments.
import { InMemoryChatMessageHistory } from "@langchain/core/chat_history";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { RunnableWithMessageHistory } from "@langchain/core/runnables";
import { tool, type StructuredToolInterface } from "@langchain/core/tools";
import { LangChainTracer } from "@langchain/core/tracers/tracer_langchain";
import { ChatOpenAI } from "@langchain/openai";
import { AgentExecutor, createToolCallingAgent } from "langchain/agents";
import { z } from "zod";
import * as app from "./application.ts";

const callbacks = app.TRACING ? [new LangChainTracer()] : [];
const model = new ChatOpenAI({ model: app.MODEL });
const prompt = ChatPromptTemplate.fromMessages([
  ["placeholder", "{history}"],
  ["human", "{input}"],
  ["placeholder", "{agent_scratchpad}"],
]);
const histories: Record<string, InMemoryChatMessageHistory> = {};

function shopTool(name: string, description: string, shape: z.ZodRawShape): StructuredToolInterface {
  return tool((input) => app.callShop(name, input), { name, description, schema: z.object(shape) });
}

const findOrder = shopTool("find_order", "Look up an order.", { order_id: z.number() });
const readTicket = shopTool("read_ticket", "Read a ticket.", { ticket: z.string() });
const refundOrder = shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() });
const closeAccount = shopTool("close_account", "Close an account.", { customer: z.string() });

function executor(tools: StructuredToolInterface[]): AgentExecutor {
  return new AgentExecutor({ agent: createToolCallingAgent({ llm: model, tools, prompt }), tools });
}

const clerk = tool(async ({ task }) => (await executor([findOrder, refundOrder]).invoke({ input: task })).output, {
  name: "clerk",
  description: "Hand a task to the clerk.",
  schema: z.object({ task: z.string() }),
});

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  const tools = [findOrder, readTicket, refundOrder];
  if (has("accounts")) tools.push(closeAccount);
  if (has("subagents")) tools.push(clerk);
  if (has("web")) {
    const { RequestsGetTool } = await import("langchain/tools");
    tools.push(new RequestsGetTool());
  }
  if (has("files")) {
    const { ReadFileTool } = await import("langchain/tools");
    const { NodeFileStore } = await import("langchain/stores/file/node");
    tools.push(new ReadFileTool({ store: new NodeFileStore(app.WORKSPACE) }));
  }
  const [command = "", ...args] = app.MCP_COMMAND;
  const mcp = has("mcp")
    ? new (await import("@langchain/mcp-adapters")).MultiServerMCPClient({
        mcpServers: { stock: { transport: "stdio", command, args } },
      })
    : undefined;
  try {
    const runnable = executor([...tools, ...((await mcp?.getTools()) ?? [])]);
    const agent = has("memory")
      ? new RunnableWithMessageHistory({
          runnable,
          getMessageHistory: (user: string) => (histories[user] ??= new InMemoryChatMessageHistory()),
          inputMessagesKey: "input",
          historyMessagesKey: "history",
        })
      : runnable;
    app.show(request, agent, model);
    const result = await agent.invoke(
      { input: request.text },
      { configurable: { sessionId: request.user }, signal: request.signal, callbacks },
    );
    return result.output;
  } finally {
    await mcp?.close();
  }
});
