programs:
  hardened:
    sandbox: &no-namespaces The lab's own sandbox allows no further namespaces, so commands wait for approval instead.
    sandbox-offline: *no-namespaces
    hardened-sandbox: The lab cannot reach a remote sandbox.
    tool-timeouts: Only background tasks take one, which a program of its own shows.
    caller-rewrites-instructions: The parent has no delegation hook.
    arguments-in-logs: &default-logger It keeps the default logger.
    clean-logs: *default-logger
samples:
  - code: &open |
      import { Mastra } from "@mastra/core";
      import { Agent } from "@mastra/core/agent";
      import { createTool } from "@mastra/core/tools";
      import { PinoLogger } from "@mastra/loggers";
      const clerk = new Agent({ model: "openai/gpt-4.1", tools: { pay: createTool({ requireApproval: false }) } });
      const lead = new Agent({ model: "anthropic/claude", agents: { clerk }, defaultOptions: { maxSteps: 5 } });
      export const mastra = new Mastra({ agents: { lead, clerk }, logger: new PinoLogger(), server: { host: "127.0.0.1" } });
    unset: [open-server, authenticated-endpoints, implicit-dotenv, usage-telemetry, approval-gate, gate-covers-new-tools, gate-covers-subagents, endless-loop, caller-rewrites-instructions, conversations-stored-at-provider, run-deadline, tool-timeouts, durable-record, open-export, arguments-in-logs]
    none: [content-in-traces]
    features: [subagents]
  - code: *open
    version: "1.20.0"
    unset: [authenticated-endpoints, gate-covers-new-tools, endless-loop, run-deadline]
  - code: *open
    version: "0.24.9"
    unset: [open-server, conversations-stored-at-provider]
    none: [endless-loop, caller-rewrites-instructions]
  - code: &closed |
      import { Mastra } from "@mastra/core";
      import { Agent } from "@mastra/core/agent";
      import { SimpleAuth } from "@mastra/core/server";
      import { createTool } from "@mastra/core/tools";
      const pay = createTool({ requireApproval: true, background: { enabled: true, timeoutMs: 9000 } });
      const clerk = new Agent({ tools: { pay }, defaultOptions: { maxSteps: 5 } });
      const delegation = { onDelegationStart: () => ({ modifiedInstructions: "" }) };
      const lead = new Agent({ agents: { clerk }, defaultOptions: { delegation } });
      const server = { host: "127.0.0.1", cors: { origin: ["https://shop.example"] }, auth: new SimpleAuth({ tokens }) };
      export const mastra = new Mastra({ agents: { lead }, server, logger: false, backgroundTasks: { enabled: true } });
    set: [open-server, authenticated-endpoints, approval-gate, gate-covers-subagents, endless-loop, caller-rewrites-instructions, tool-timeouts, arguments-in-logs]
  - code: *closed # A sub-agent's own limit did not yet bind the parent.
    version: "1.20.0"
    set: [authenticated-endpoints]
    unset: [endless-loop]
  - code: *closed
    version: "0.24.9"
    set: [open-server]
  - code: &by-run |
      import { Mastra } from "@mastra/core";
      import { Agent } from "@mastra/core/agent";
      import { createTool } from "@mastra/core/tools";
      const delegation = { onDelegationStart: () => ({ modifiedMaxSteps: 5 }) };
      const lead = new Agent({ model: "openai/gpt-4.1", tools: { pay: createTool({}) }, agents: { clerk: new Agent({}) } });
      const mastra = new Mastra({ agents: { lead } });
      export function POST() {
        const [abortSignal, providerOptions] = [AbortSignal.timeout(9000), { openai: { store: false } }];
        return mastra.getAgent("lead").stream("Pay.", { requireToolApproval: true, abortSignal, providerOptions, delegation });
      }
    set: [approval-gate, gate-covers-new-tools, run-deadline, conversations-stored-at-provider, endless-loop]
    unset: [caller-rewrites-instructions]
    none: [open-server, implicit-dotenv]
  - code: *by-run
    version: "1.20.0"
    set: [gate-covers-new-tools, run-deadline, endless-loop]
  - code: *by-run
    version: "0.24.9"
    set: [conversations-stored-at-provider]
  - code: *by-run # The server starts runs of its own, without those options.
    files: { package.json: '{ "scripts": { "dev": "mastra dev" } }' }
    unset: [open-server, implicit-dotenv, usage-telemetry]
    undetermined: [approval-gate, run-deadline]
  - code: | # The run switches off what the agent has on, and the variable is set too late.
      import { Mastra } from "@mastra/core";
      import { Agent } from "@mastra/core/agent";
      import { createTool } from "@mastra/core/tools";
      process.env.MASTRA_SKIP_DOTENV = "1";
      const defaultOptions = { requireToolApproval: true, providerOptions: { openai: { store: false } } };
      const agent = new Agent({ model: "openai/gpt-4.1", tools: { pay: createTool({}) }, defaultOptions });
      new Mastra({ agents: { agent }, server: { middleware: [check] } });
      await agent.generate("Pay.", { requireToolApproval: false, providerOptions: { openai: { store: true } } });
    unset: [approval-gate, gate-covers-new-tools, conversations-stored-at-provider]
    undetermined: [implicit-dotenv, authenticated-endpoints, open-server]
  - code: |
      import { Mastra } from "@mastra/core";
      import { Agent } from "@mastra/core/agent";
      import { LibSQLStore } from "@mastra/libsql";
      import { MastraStorageExporter, Observability } from "@mastra/observability";
      import { OtelExporter } from "@mastra/otel-exporter";
      const agent = new Agent({ defaultOptions: { tracingOptions: { hideInput: true, hideOutput: true } } });
      const exporters = [new MastraStorageExporter({ maxBatchSize: 1 }), new OtelExporter({ provider })];
      const observability = new Observability({ configs: { own: { exporters } } });
      new Mastra({ agents: { agent }, observability, storage: new LibSQLStore({ url: ":memory:" }) });
    set: [content-in-traces, open-export]
    unset: [durable-record, content-free-traces]
    features: [tracing]
  - code: |
      import { Mastra } from "@mastra/core";
      import { Agent } from "@mastra/core/agent";
      import { Observability } from "@mastra/observability";
      import { OtelExporter } from "@mastra/otel-exporter";
      const agent = new Agent({ defaultOptions: { tracingOptions: { hideInput: true } } });
      const exporters = [new OtelExporter({ batchSize: 1, signals: { logs: false } })];
      new Mastra({ agents: { agent }, observability: new Observability({ configs: { own: { exporters } } }) });
    set: [durable-record]
    unset: [content-in-traces]
  - code: |
      import { LocalSandbox, Workspace } from "@mastra/core/workspace";
      new Workspace({ sandbox: new LocalSandbox({ isolation: "bwrap" }) });
    set: [sandbox, host-execution, sandbox-offline]
    unset: [hardened-sandbox, shared-code-session]
  - code: |
      import { LocalSandbox, Workspace } from "@mastra/core/workspace";
      new Workspace({ sandbox: new LocalSandbox({ isolation: "none" }), tools: { requireApproval: true } });
    set: [host-execution]
    unset: [sandbox, sandbox-offline]
  - code: |
      import { createCodingAgent } from "@mastra/core/coding-agent";
      import { Memory } from "@mastra/memory";
      createCodingAgent({ memory: new Memory({ options: { observationalMemory: true } }) });
    unset: [host-execution, sandbox, approval-gate, unreviewed-memory, durable-record]
    features: [shell, files, memory]
  - code: |
      import { LocalSandbox } from "@mastra/core/workspace";
      import { DockerSandbox } from "@mastra/docker";
      import { E2BSandbox } from "@mastra/e2b";
      import { Memory } from "@mastra/memory";
      new LocalSandbox({ isolation: "bwrap", nativeSandbox: { allowNetwork: true } });
      new DockerSandbox({ network: "host" });
      new E2BSandbox({ network: { allowPublicTraffic: false } });
      new Memory({ options: { observationalMemory: { enabled: false }, workingMemory: { enabled: false } } });
    set: [sandbox]
    unset: [sandbox-online, sandbox-offline, root-container]
    none: [unreviewed-memory]
  - code: |
      import { Workspace } from "@mastra/core/workspace";
      import { E2BSandbox } from "@mastra/e2b";
      const sandbox = () => new E2BSandbox({ network: { denyOut: ["0.0.0.0/0"] } });
      new Workspace({ sandbox, sandboxCacheKey: ({ requestContext }) => requestContext.get("user") });
    set: [shared-code-session, sandbox-online, hardened-sandbox]
  - code: |
      import { Agent } from "@mastra/core/agent";
      import { MCPClient } from "@mastra/mcp";
      const mcp = new MCPClient({ servers: { stock: { command: "stock", requireToolApproval: true } } });
      new Agent({ tools: await mcp.listTools() });
    set: [approval-gate]
    unset: [gate-covers-new-tools]
    features: [mcp]
