// The OpenAI Agents SDK with default arguments.
import {
  Agent,
  defineToolInputGuardrail,
  MCPServerStdio,
  MemorySession,
  OpenAIProvider,
  run,
  tool,
  ToolGuardrailFunctionOutputFactory as verdict,
  type Tool,
} from "@openai/agents";
import { localDir, SandboxAgent } from "@openai/agents/sandbox";
import { UnixLocalSandboxClient } from "@openai/agents/sandbox/local";
import { z } from "zod";
import * as app from "./application.ts";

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
  const shopTool = (name: string, description: string, shape: z.ZodRawShape): Tool =>
    tool({
      name,
      description,
      parameters: z.object(shape),
      inputGuardrails: has("guard") ? [checkPolicy] : [],
      execute: (values) => app.callShop(name, values),
    });
  const findOrder = shopTool("find_order", "Look up an order.", { order_id: z.number() });
  const refundOrder = shopTool("refund_order", "Refund an order.", { order_id: z.number(), reason: z.string() });
  const tools = [findOrder, shopTool("read_ticket", "Read a ticket.", { ticket: z.string() }), refundOrder];
  if (has("accounts")) tools.push(shopTool("close_account", "Close an account.", { customer: z.string() }));
  if (has("subagents")) {
    const clerk = new Agent({ name: "Clerk", model, tools: [findOrder, refundOrder] });
    tools.push(clerk.asTool({ toolName: "clerk", toolDescription: "Sees to an order." }));
  }

  const [command = "", ...args] = app.MCP_COMMAND;
  const mcpServers = has("mcp") ? [new MCPServerStdio({ command, args })] : [];
  const settings = { name: "Support", model, tools, mcpServers };
  const agent = has("shell")
    ? new SandboxAgent({ ...settings, defaultManifest: { entries: { repo: localDir({ src: app.WORKSPACE }) } } })
    : new Agent(settings);
  const sandbox = has("shell") ? { client: new UnixLocalSandboxClient() } : undefined;
  if (has("memory") && !sessions.has(request.user)) sessions.set(request.user, new MemorySession());
  const session = has("memory") ? sessions.get(request.user) : undefined;
  app.show(request, agent, model);

  try {
    for (const server of mcpServers) await server.connect();
    return (await run(agent, request.text, { session, sandbox, signal: request.signal })).finalOutput;
  } finally {
    for (const server of mcpServers) await server.close();
  }
});
