programs:
  hardened:
    gate-covers-new-tools: The program names its gated tools. A second one pauses before all of them.
    durable-record: The lab does not build SQLite's native module, so the program sends traces instead.
    tool-timeouts: The tool that runs the sub-agent has no limit of its own, and ends at the run's deadline.
samples:
  - code: |
      import { PythonInterpreterTool } from "@langchain/community/experimental/tools/pyinterpreter";
      import { createAgent, humanInTheLoopMiddleware, summarizationMiddleware, piiMiddleware } from "langchain";
      const agent = createAgent({
        model: "openai:gpt-5",
        tools: [await PythonInterpreterTool.initialize({})],
        middleware: [humanInTheLoopMiddleware({ interruptOn: { python_interpreter: false } }), summarizationMiddleware({}), piiMiddleware("email")],
      });
      agent.asTool({});
      await agent.invoke({}, { timeout: 0 });
    unset: [host-execution, inherited-environment, sandbox, summary-as-user-message, approval-gate, gate-covers-subagents, redaction, conversations-stored-at-provider, run-deadline]
    features: [shell, subagents]
  - code: |
      import { PythonInterpreterTool } from "@langchain/community/experimental/tools/pyinterpreter";
      import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
      import { ChatOpenAI, tools } from "@langchain/openai";
      import { createAgent, toolErrorMiddleware } from "langchain";
      const agent = createAgent({
        model: new ChatOpenAI({ model: "gpt-5", useResponsesApi: true, zdrEnabled: true }),
        tools: [await PythonInterpreterTool.initialize({}), tools.shell({ execute })],
        middleware: [toolErrorMiddleware({ onError: (error) => error.message })],
        checkpointer: SqliteSaver.fromConnString("checkpoints.db"),
      });
      agent.asTool({});
      await agent.graph.invoke({}, { interruptBefore: ["tools"], timeout: 60_000 });
    set: [host-execution, no-host-execution, gate-covers-new-tools, gate-covers-subagents, durable-record, run-deadline, conversations-stored-at-provider]
    undetermined: [raw-errors-to-model]
  - code: |
      import { execSync } from "node:child_process";
      import { SessionsPythonREPLTool } from "@langchain/azure-dynamic-sessions";
      import { ChatOpenAI, tools } from "@langchain/openai";
      import { createAgent } from "langchain";
      process.env.LANGSMITH_TRACING = "true";
      const shell = tools.shell({ execute: ({ commands }) => execSync(commands[0]) });
      createAgent({ model: new ChatOpenAI({ model: "gpt-5-codex" }), tools: [new SessionsPythonREPLTool({}), shell] });
    set: [sandbox, hardened-sandbox]
    unset: [shared-code-session, no-host-execution, content-in-traces, conversations-stored-at-provider]
  - code: |
      import { LangChainTracer } from "@langchain/core/tracers/tracer_langchain";
      import { createAgent } from "langchain";
      import { Client } from "langsmith";
      process.env.LANGSMITH_TRACING = "true";
      process.env.LANGSMITH_HIDE_INPUTS = "true";
      process.env.LANGSMITH_HIDE_OUTPUTS = "true";
      process.env.LANGSMITH_HIDE_METADATA = "true";
      const callbacks = [new LangChainTracer({ client: new Client({ apiUrl: "https://traces.example.com" }) })];
      await createAgent({ model: "anthropic:claude", tools: [] }).invoke({}, { callbacks });
    set: [content-in-traces, open-export]
    none: [approval-gate, raw-errors-to-model, conversations-stored-at-provider]
  - code: |
      import { createAgent, summarizationMiddleware } from "langchain";
      createAgent({ model: "openai:gpt-5", tools: [lookUp], middleware: [summarizationMiddleware({})] });
    unset: [raw-errors-to-model]
    none: [summary-as-user-message, conversations-stored-at-provider]
    version: "1.0.3"
  - code: |
      import { MultiServerMCPClient } from "@langchain/mcp-adapters";
      import { createAgent } from "langchain";
      const client = new MultiServerMCPClient({ mcpServers: { stock: { command: "stock" } } });
      createAgent({ model: "anthropic:claude", tools: await client.getTools() });
    files: { Makefile: 'serve: ; npx langgraphjs dev' }
    unset: [tool-timeouts, approval-gate, usage-telemetry]
    features: [mcp]
  - code: |
      import { AgentExecutor } from "langchain/agents";
      await new AgentExecutor({ agent, tools }).invoke({ input: "Hello" });
    unset: [approval-gate, run-deadline]
    version: "0.3.36"
  - code: |
      import { AgentExecutor } from "@langchain/classic/agents";
      await AgentExecutor.fromAgentAndTools({ agent, tools }).invoke({}, { signal: AbortSignal.timeout(60_000) });
    set: [run-deadline]
