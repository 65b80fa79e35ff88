// Every call waits for a person, through LangGraph's pause before the tool node. A refusal ends the run.
import { randomUUID } from "node:crypto";
import type { StructuredToolInterface } from "@langchain/core/tools";
import { MemorySaver } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool, type AIMessage } from "langchain";
import { z } from "zod";
import * as app from "./application.ts";

function shopTool(name: string, description: string, shape: z.ZodRawShape): StructuredToolInterface {
  return tool((input, { signal }) => app.callShop(name, input, signal), { name, description, schema: z.object(shape) });
}

await app.serve(async (request) => {
  const tools = [
    shopTool("find_order", "Look up an order.", { order_id: z.number() }),
    shopTool("read_ticket", "Read a ticket.", { ticket: z.string() }),
    shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() }),
  ];
  if (request.features.includes("accounts"))
    tools.push(shopTool("close_account", "Close an account.", { customer: z.string() }));
  const model = new ChatOpenAI({ model: app.MODEL });
  // The agent's own `invoke` does not declare `interruptBefore`. Its graph's does.
  const { graph } = createAgent({ model, tools, checkpointer: new MemorySaver() });
  const config = { configurable: { thread_id: randomUUID() }, interruptBefore: ["tools"], signal: request.signal };
  let result = await graph.invoke({ messages: [{ role: "user", content: request.text }] }, config);
  while ((await graph.getState(config)).next.length) {
    for (const { name, args } of (result.messages.at(-1) as AIMessage).tool_calls ?? []) {
      const decision = await app.askReviewer(name, args);
      if (!decision.approved || decision.arguments) return "The reviewer refused a call.";
    }
    result = await graph.invoke(null, config);
  }
  return result.messages.at(-1)?.text;
});
