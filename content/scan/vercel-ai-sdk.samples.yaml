programs:
  hardened:
    hardened-sandbox: The lab cannot reach Vercel's sandbox, so it uses the emulated shell.
    gate-covers-new-tools: Holding every call would undo the limits, so a program of its own shows that.
    per-call-authorization: The sub-agent has no policy.
    argument-policy: The sub-agent has no policy.
    bound-approvals: The sub-agent's calls cannot be approved at all, so it has no secret.
samples:
  - code: |
      import { convertToModelMessages, streamText, tool } from "ai";
      const pay = tool({ execute: send });
      export async function POST(request) {
        const messages = await convertToModelMessages((await request.json()).messages);
        return streamText({ model: "openai/gpt-4.1", messages, tools: { pay }, toolApproval: { pay: "user-approval" }, abortSignal: request.signal });
      }
    set: [approval-gate]
    unset: [client-supplied-approvals, bound-approvals, gateway-routing, gate-covers-new-tools, arguments-in-logs, run-deadline, tool-timeouts, durable-record, open-export]
    none: [conversations-stored-at-provider, content-in-traces]
  - code: |
      import { anthropic } from "@ai-sdk/anthropic";
      import { createAgentUIStreamResponse, tool, ToolLoopAgent } from "ai";
      globalThis.AI_SDK_DEFAULT_PROVIDER = anthropic;
      const agent = new ToolLoopAgent({
        model: "claude", tools: { pay: tool({}) }, toolApproval: () => "user-approval", experimental_toolApprovalSecret: "from a vault",
      });
      export const POST = (request) => createAgentUIStreamResponse({ agent, timeout: { totalMs: 9000, toolMs: 900 } });
    set: [approval-gate, gate-covers-new-tools, client-supplied-approvals, bound-approvals, gateway-routing, run-deadline, tool-timeouts]
    unset: [arguments-in-logs]
  - code: | # The function overrules the flag, and the run's timeout replaces the agent's.
      import { openai } from "@ai-sdk/openai";
      import { tool, ToolLoopAgent } from "ai";
      const tools = { pay: tool({ needsApproval: true }) };
      const agent = new ToolLoopAgent({ model: openai("m"), tools, toolApproval: () => "approved", timeout: { totalMs: 9000, toolMs: 900 } });
      await agent.generate({ prompt: "Pay.", timeout: { chunkMs: 500 } });
    unset: [approval-gate, gate-covers-new-tools, run-deadline, tool-timeouts, conversations-stored-at-provider]
    none: [arguments-in-logs, gateway-routing]
  - code: |
      import { openai } from "@ai-sdk/openai";
      import { generateText, tool } from "ai";
      const toolApproval = ({ toolCall }) => (toolCall.toolName === "pay" ? "user-approval" : undefined);
      await generateText({ model: openai.chat("m"), tools: { pay: tool({}) }, toolApproval, abortSignal: AbortSignal.timeout(9000) });
    set: [approval-gate, run-deadline]
    undetermined: [gate-covers-new-tools, argument-policy]
    none: [conversations-stored-at-provider]
  - code: |
      import { opaPolicy } from "@ai-sdk/policy-opa";
      import { streamText, tool } from "ai";
      streamText({ tools: { pay: tool({}) }, toolApproval: opaPolicy({ client, path }), onError: ({ error }) => log(error) });
    set: [argument-policy]
    undetermined: [per-call-authorization, approval-gate, arguments-in-logs]
  - code: |
      import { openai } from "@ai-sdk/openai";
      import { streamText } from "ai";
      streamText({ model: openai("m"), tools: { search: openai.tools.webSearch() }, onError: console.error });
    unset: [arguments-in-logs]
    none: [approval-gate, tool-timeouts]
  - code: |
      import { OpenTelemetry } from "@ai-sdk/otel";
      import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
      import { NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
      import { generateText, registerTelemetry, tool } from "ai";
      new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(new OTLPTraceExporter())] }).register();
      registerTelemetry(new OpenTelemetry());
      await generateText({ tools: { pay: tool({}) }, telemetry: { recordInputs: false } });
    set: [durable-record, open-export]
    unset: [content-in-traces]
    features: [tracing]
  - code: &old-tracing |
      import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
      import { NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
      import { convertToModelMessages, generateText, tool } from "ai";
      new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(new OTLPTraceExporter())] }).register();
      await generateText({
        messages: await convertToModelMessages(sent),
        tools: { pay: tool({ needsApproval: true }) },
        experimental_toolApprovalSecret: "from a vault",
        experimental_telemetry: { isEnabled: true, recordInputs: false, recordOutputs: false },
      });
    version: "6.0.347"
    set: [durable-record, open-export, content-in-traces, approval-gate, bound-approvals, client-supplied-approvals]
  - code: *old-tracing # From 7, nothing is traced until an integration is registered.
    unset: [durable-record, open-export]
    none: [content-in-traces]
  - code: |
      import { convertToModelMessages, generateText, tool } from "ai";
      const messages = await convertToModelMessages(sent);
      await generateText({ messages, tools: { pay: tool({ needsApproval: true }) }, abortSignal: AbortSignal.timeout(9000) });
    version: "6.0.5"
    set: [run-deadline]
    unset: [bound-approvals, client-supplied-approvals, durable-record, open-export]
  - code: &old-plain |
      import { openai } from "@ai-sdk/openai";
      import { experimental_createMCPClient, streamText } from "ai";
      const client = await experimental_createMCPClient({ transport });
      streamText({ model: openai("m"), tools: await client.tools(), experimental_telemetry: { isEnabled: true } });
    version: "4.3.19"
    unset: [approval-gate, mcp-argument-validation, content-in-traces, run-deadline]
    none: [conversations-stored-at-provider, arguments-in-logs]
  - code: *old-plain
    version: "6.0.32"
    unset: [approval-gate, conversations-stored-at-provider, tool-change-detection]
  - code: |
      import { experimental_createMCPClient } from "ai";
      import { z } from "zod";
      const client = await experimental_createMCPClient({ transport });
      await client.tools({ schemas: { search: { parameters: z.object({}) } } });
    version: "4.3.19"
    set: [mcp-argument-validation]
  - code: |
      import { createMCPClient } from "@ai-sdk/mcp";
      import { jsonSchema } from "ai";
      const client = await createMCPClient({ transport });
      await client.tools({ schemas: { search: { inputSchema: jsonSchema({ type: "object" }) } } });
    unset: [mcp-argument-validation]
  - code: |
      import { anthropic } from "@ai-sdk/anthropic";
      import { createVercelSandbox } from "@ai-sdk/sandbox-vercel";
      import { generateText, markSummaryMessage } from "ai";
      const session = await createVercelSandbox({ networkPolicy: { allow: ["docs.example"] } }).createSession();
      const messages = [markSummaryMessage({ role: "assistant", content })];
      await generateText({ messages, tools: { bash: anthropic.tools.bash_20250124() }, experimental_sandbox: session.restricted() });
    set: [sandbox, hardened-sandbox, sandbox-online, summary-as-user-message]
    features: [shell]
  - code: |
      import { createVercelSandbox } from "@ai-sdk/sandbox-vercel";
      import { createSummaryMessage, markSummaryMessage } from "ai";
      createVercelSandbox();
      createVercelSandbox({ networkPolicy: "allow-all" });
      createVercelSandbox({ networkPolicy: { allow: ["*"] } });
      createVercelSandbox({ networkPolicy: { allow: { "*": [] } } });
      createSummaryMessage(text);
      markSummaryMessage({ role: "user", content });
    unset: [sandbox-online, summary-as-user-message]
  - code: | # A later policy replaces the first.
      import { createVercelSandbox } from "@ai-sdk/sandbox-vercel";
      import { generateText } from "ai";
      const session = await createVercelSandbox({ networkPolicy: "deny-all" }).createSession();
      await session.setNetworkPolicy(policy);
    undetermined: [sandbox-online]
  - code: |
      import { execSync } from "node:child_process";
      import { anthropic } from "@ai-sdk/anthropic";
      import { generateText } from "ai";
      await generateText({ tools: { bash: anthropic.tools.bash_20250124({ execute: ({ command }) => execSync(command) }) } });
    unset: [sandbox]
  - code: |
      import { WorkflowAgent } from "@ai-sdk/workflow";
      import { hasToolCall, isStepCount, tool } from "ai";
      const tools = { pay: tool({ needsApproval: true }) };
      await new WorkflowAgent({ tools, stopWhen: [hasToolCall("pay"), isStepCount(20)] }).stream({ messages });
      await new WorkflowAgent({ tools }).stream({ stopWhen: isStepCount(20) });
    set: [endless-loop, approval-gate]
  - code: |
      import { WorkflowAgent } from "@ai-sdk/workflow";
      import { isLoopFinished, isStepCount, tool } from "ai";
      const tools = { pay: tool({ needsApproval: false }) };
      await new WorkflowAgent({ tools }).stream({ prompt });
      await new WorkflowAgent({ tools, stopWhen: isStepCount(1e9) }).stream({ prompt });
      await new WorkflowAgent({ tools, stopWhen: isStepCount(20) }).stream({ stopWhen: isLoopFinished() });
    unset: [endless-loop, approval-gate]
  - code: |
      import { createOpenAI } from "@ai-sdk/openai";
      import { generateText } from "ai";
      const local = createOpenAI({ baseURL: "http://localhost:8000" });
      await generateText({ model: local("a"), tools: { shell: local.tools.shell({ environment: { type: "containerAuto" } }) } });
    undetermined: [conversations-stored-at-provider]
    none: [tool-timeouts, approval-gate]
