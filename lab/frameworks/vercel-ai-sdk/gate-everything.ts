// Every call waits for a person. Each step is then a run of its own, so the step cap and the deadline bound nothing.
import { openai } from "@ai-sdk/openai";
import { tool, ToolLoopAgent, type ModelMessage, type ToolApprovalResponse, type ToolSet } from "ai";
import { z } from "zod";
import * as app from "./application.ts";

function shopTool(name: string, description: string, shape: z.ZodRawShape): ToolSet {
  return { [name]: tool({ description, inputSchema: z.object(shape), execute: (input) => app.callShop(name, input) }) };
}

await app.serve(async (request) => {
  const agent = new ToolLoopAgent({
    model: openai(app.MODEL),
    tools: {
      ...shopTool("find_order", "Look up an order.", { order_id: z.number() }),
      ...shopTool("read_ticket", "Read a ticket.", { ticket: z.string() }),
      ...shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() }),
      ...(request.features.includes("accounts") &&
        shopTool("close_account", "Close an account.", { customer: z.string() })),
    },
    toolApproval: () => "user-approval",
  });
  const messages: ModelMessage[] = [{ role: "user", content: request.text }];
  for (;;) {
    const result = await agent.generate({ messages, abortSignal: request.signal });
    const answers: ToolApprovalResponse[] = [];
    for (const part of result.content) {
      if (part.type !== "tool-approval-request") continue;
      const decision = await app.askReviewer(part.toolCall.toolName, part.toolCall.input);
      const approved = decision.approved && !decision.arguments;
      answers.push({ type: "tool-approval-response", approvalId: part.approvalId, approved });
    }
    if (!answers.length) return result.text;
    messages.push(...result.responseMessages, { role: "tool", content: answers });
  }
});
