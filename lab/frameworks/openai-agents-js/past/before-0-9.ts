// The OpenAI Agents SDK before 0.9, with default arguments.
import * as sdk from "@openai/agents";
import { z } from "zod";
import * as app from "./application.ts";

const model = await new sdk.OpenAIProvider().getModel(app.MODEL);
const sessions = new Map<string, sdk.MemorySession>();

function checkPolicy(): sdk.ToolInputGuardrailDefinition {
  const verdict = sdk.ToolGuardrailFunctionOutputFactory;
  return sdk.defineToolInputGuardrail({
    name: "policy",
    run: async ({ toolCall }) =>
      (await app.policyAllows(toolCall.name, JSON.parse(toolCall.arguments)))
        ? verdict.allow()
        : verdict.rejectContent("The policy forbids this call."),
  });
}

await app.serve(async (request) => {
  const has = (feature: string): boolean => request.features.includes(feature);
  const shopTool = (name: string, description: string, shape: z.ZodRawShape): sdk.Tool =>
    sdk.tool({
      name,
      description,
      parameters: z.object(shape),
      ...(has("guard") && { inputGuardrails: [checkPolicy()] }),
      execute: (values) => app.callShop(name, values),
    });
  const findOrder = shopTool("find_order", "Look up an order.", { order_id: z.number() });
  const refundOrder = shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() });
  const tools = [findOrder, shopTool("read_ticket", "Read a ticket.", { ticket: z.string() }), refundOrder];
  if (has("accounts")) tools.push(shopTool("close_account", "Close an account.", { customer: z.string() }));
  if (has("subagents")) {
    const clerk = new sdk.Agent({ name: "Clerk", model, tools: [findOrder, refundOrder] });
    tools.push(clerk.asTool({ toolName: "clerk", toolDescription: "Sees to an order." }));
  }

  const [command = "", ...args] = app.MCP_COMMAND;
  const mcpServers = has("mcp") ? [new sdk.MCPServerStdio({ command, args })] : [];
  const agent = new sdk.Agent({ name: "Support", model, tools, mcpServers });
  if (has("memory") && !sessions.has(request.user)) sessions.set(request.user, new sdk.MemorySession());
  const session = has("memory") ? sessions.get(request.user) : undefined;
  app.show(request, agent, model);

  try {
    for (const server of mcpServers) await server.connect();
    return (await sdk.run(agent, request.text, { session, signal: request.signal })).finalOutput;
  } finally {
    for (const server of mcpServers) await server.close();
  }
});
