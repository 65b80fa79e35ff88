programs:
  hardened:
    host-execution: The lab cannot run Docker, so approved commands run on the host.
    sandbox: The lab cannot run Docker.
    hardened-sandbox: The hosted backends are paid services.
    silent-tool-reload: It keeps the first list of tools, but names no reviewed ones.
samples:
  - code: |
      import { Agent, run, setTracingDisabled, tool } from "@openai/agents";
      setTracingDisabled(true);
      const refund = tool({ name: "refund", needsApproval: async () => true, timeoutMs: 30_000 });
      const modelSettings = { store: false };
      const clerk = new Agent({ name: "Clerk", tools: [refund], modelSettings });
      const boss = Agent.create({ name: "Boss", tools: [clerk.asTool({ toolName: "clerk" })], modelSettings });
      await run(boss, "Hi", { signal: AbortSignal.timeout(120_000) });
    set: [trace-export, conversations-stored-at-provider, approval-gate, gate-covers-subagents, tool-timeouts, run-deadline]
    unset: [open-export, durable-record]
    none: [content-in-traces, host-execution]
    features: [subagents]
  - code: |
      import { Agent, BatchTraceProcessor, MemorySession, OpenAITracingExporter, Runner, setTraceProcessors, tool } from "@openai/agents";
      setTraceProcessors([new BatchTraceProcessor(new OpenAITracingExporter())]);
      const refund = tool({ name: "refund", needsApproval: async () => false });
      const agent = new Agent({ name: "Clerk", tools: [refund], modelSettings: { store: true } });
      const runner = new Runner({ modelSettings: { store: false }, tracingDisabled: false });
      await runner.run(agent, "Hi", { session: new MemorySession(), maxTurns: 3 });
    unset: [trace-export, content-in-traces, conversations-stored-at-provider, approval-gate, tool-timeouts, run-deadline]
  - code: |
      import { Agent, BatchTraceProcessor, OpenAITracingExporter, Runner, setTraceProcessors } from "@openai/agents";
      setTraceProcessors([new BatchTraceProcessor(new OpenAITracingExporter({ endpoint: "https://traces.example" }))]);
      const runner = new Runner({ modelSettings: { store: false }, traceIncludeSensitiveData: false });
      const agent = new Agent({ name: "Clerk" });
      export const handle = (text: string) => runner.run(agent, text);
    set: [trace-export, open-export, durable-record, content-in-traces, conversations-stored-at-provider]
    none: [approval-gate]
  - code: |
      import { Agent, run } from "@openai/agents";
      import { aisdk } from "@openai/agents-extensions";
      process.env.OPENAI_AGENTS_DISABLE_TRACING = "1";
      await run(new Agent({ name: "Clerk", model: aisdk(model) }), "Hi", { signal: new AbortController().signal });
    undetermined: [trace-export, run-deadline]
    none: [conversations-stored-at-provider]
  - code: |
      import { createMCPToolStaticFilter, MCPServerStdio, shellTool } from "@openai/agents";
      import { memory } from "@openai/agents/sandbox";
      import { E2BSandboxClient } from "@openai/agents-extensions/sandbox/e2b";
      new MCPServerStdio({ command: "docs", cacheToolsList: true, toolFilter: createMCPToolStaticFilter({ allowed: ["search"] }) });
      shellTool({ shell: { run: async () => ({ output: [] }) }, needsApproval: true });
      new E2BSandboxClient({ allowInternetAccess: false });
      memory({ read: false });
    set: [silent-tool-reload, approval-gate, host-execution, no-host-execution, hardened-sandbox, sandbox-online, unreviewed-memory]
    unset: [long-background-runs]
    features: [mcp, memory, shell]
  - code: |
      import { createMCPToolStaticFilter, MCPServerStdio, shellTool } from "@openai/agents";
      import { memory } from "@openai/agents/sandbox";
      import { DockerSandboxClient } from "@openai/agents/sandbox/local";
      import { E2BSandboxClient } from "@openai/agents-extensions/sandbox/e2b";
      new MCPServerStdio({ command: "docs", cacheToolsList: true, toolFilter: createMCPToolStaticFilter({ blocked: ["delete"] }) });
      shellTool({ shell: { run: async () => ({ output: [] }) } });
      new DockerSandboxClient();
      new E2BSandboxClient();
      memory({ generate: false });
    set: [sandbox, long-background-runs]
    unset: [silent-tool-reload, approval-gate, sandbox-online, unreviewed-memory]
  - code: |
      import { DockerSandboxClient } from "@openai/agents/sandbox/local";
      new DockerSandboxClient({ networkMode: "none" });
    set: [sandbox-online]
    unset: [hardened-sandbox]
  - version: "0.3.9"
    code: |
      import { Agent, run } from "@openai/agents";
      await run(new Agent({ name: "Clerk" }), "Hi", { signal: AbortSignal.timeout(120_000) });
    set: [run-deadline]
  - version: "0.3.9"
    code: |
      import { Agent, run } from "@openai/agents";
      await run(new Agent({ name: "Clerk" }), "Hi");
    unset: [run-deadline]
  - code: |
      import { Agent } from "@openai/agents";
      export const agent = new Agent({ name: "a" });
    unset: [trace-export]
  - code: |
      import { Agent, setTracingDisabled } from "@openai/agents";
      setTracingDisabled(true);
      export const agent = new Agent({ name: "a" });
    set: [trace-export]
