packages: [pkg:npm/langchain]
imports: [langchain, "@langchain/classic/agents"]
companions: ["@langchain/*"]

define:
  - &executors [AgentExecutor, "AgentExecutor.fromAgentAndTools", initializeAgentExecutorWithOptions]
  - &agents [createAgent, AgentExecutor, "AgentExecutor.fromAgentAndTools", initializeAgentExecutorWithOptions]
  - &runs "**.{invoke,stream,streamEvents,batch}"
  - &has-tools { arg: tools, type: written, not: { all: [{ type: collection }, { not: {} }] } }
  - &held { any: [{ is: true }, { arg: allowedDecisions }] }
  - &interrupts { uses: "@langchain/langgraph:interrupt" }
  - &pauses
    all: [{ some: *runs }, { every: *runs, where: { arg: 1.interruptBefore, any: [{ is: "*" }, { has: { is: tools } }] } }]
  - &gated
    any:
      - { arg: middleware, has: { made: humanInTheLoopMiddleware, where: { arg: interruptOn, has: *held } } }
      - *pauses
      # A run's context may supply the list.
      - unsure: { any: [*interrupts, { some: *runs, where: { arg: 1.context.interruptOn } }] }
  - &delegated { any: [{ some: ["**.{asTool,addNode}", "create{Supervisor,Swarm}"] }, { some: *runs, where: { inside: { made: tool } } }] }
  - &pyodide [PythonInterpreterTool, PythonInterpreterTool.initialize]
  - &provider-shells ["tools.{shell,localShell,bash_*}"]
  - &databases "{Sqlite,Postgres,Redis,ShallowRedis,MongoDB}Saver**"
  - &env-traces { env: [LANGSMITH_TRACING, LANGSMITH_TRACING_V2, LANGCHAIN_TRACING, LANGCHAIN_TRACING_V2], is: "true" }
  - &env-hides
    all:
      - { env: [LANGSMITH_HIDE_INPUTS, LANGCHAIN_HIDE_INPUTS], is: "true" }
      - { env: [LANGSMITH_HIDE_OUTPUTS, LANGCHAIN_HIDE_OUTPUTS], is: "true" }
      - any: [{ env: [LANGSMITH_HIDE_METADATA, LANGCHAIN_HIDE_METADATA], is: "true" }, { unsure: {} }]
      - not: { calls: "langsmith:Client", where: { arg: [hideInputs, hideOutputs, hideMetadata], is: false } }
  - &client-hides
    any:
      - all: [{ arg: client.hideInputs, is: true }, { arg: client.hideOutputs, is: true }, { arg: client.hideMetadata, is: true }]
      - unsure: { any: [{ arg: client.anonymizer }, { all: [{ arg: client.hideInputs }, { arg: client.hideOutputs }] }] }
  - &timed { made: "globalThis:AbortSignal.timeout", where: { arg: 0, atMost: 86400000 } }
  - &signal { any: [*timed, { made: "globalThis:AbortSignal.any", where: { arg: 0, has: *timed } }] }
  - &deadline
    any:
      - { every: *runs, where: { any: [{ arg: 1.timeout, atMost: 86400000 }, { arg: 1.signal, all: [*signal] }] } }
      - unsure: { some: *runs, where: { arg: 1.signal } }
      - unsure: { some: "**.withConfig", where: { arg: [timeout, signal] } }
  - &wraps { made: createMiddleware, where: { arg: wrapToolCall } }
  - &errors-hidden
    arg: middleware
    any:
      - all:
          - has: { made: toolErrorMiddleware, where: { all: [{ not: { arg: tools, type: written } }, { arg: onError, returns: { type: constant } }] } }
          # By default this one passes on the last error's text.
          - not: { has: { made: toolRetryMiddleware, where: { not: { arg: onFailure, is: [error, raise] } } } }
      - unsure:
          has:
            any:
              - *wraps
              - { made: [toolErrorMiddleware, "*{a,A}utoModeMiddleware", toolEmulatorMiddleware] }
              - { made: toolRetryMiddleware, where: { arg: onFailure, all: [{}, { not: { is: [continue, return_message] } }] } }
              - { made: humanInTheLoopMiddleware, where: { arg: interruptMode, is: per_call } }

features:
  shell: [{ each: *pyodide }, { each: *provider-shells }, { each: SessionsPythonREPLTool }]
  files: { each: "{Read,Write}FileTool" }
  web: { each: ["Requests{Get,Post}Tool", RequestsToolkit, WebBrowser] }
  mcp: { each: [MCPAdapter, MultiServerMCPClient, loadMcpTools] }
  memory: [{ each: *agents, when: { arg: [checkpointer, store, memory] } }, { each: RunnableWithMessageHistory }]
  subagents: { each: *agents, when: *delegated }
  tracing: [{ each: *agents, when: *env-traces }, { each: LangChainTracer }]

rules:
  - ids: [host-execution, no-host-execution]
    each: *pyodide
    set:
      all:
        - { some: createAgent }
        - every: createAgent
          where:
            any:
              - { arg: middleware, has: { made: humanInTheLoopMiddleware, where: { arg: interruptOn.python_interpreter, all: [*held] } } }
              - *pauses
  - { ids: inherited-environment, each: *pyodide }
  # Where a command runs depends on the function that the tool is given.
  - ids: no-host-execution
    each: *provider-shells
    set:
      any:
        - all:
            - { some: createAgent }
            - every: createAgent
              where:
                any:
                  - { arg: middleware, has: { made: humanInTheLoopMiddleware, where: { arg: [interruptOn.shell, interruptOn.local_shell, interruptOn.bash], all: [*held] } } }
                  - *pauses
        - unsure: { not: { uses: "child_process:*" } }
  - ids: [sandbox, hardened-sandbox]
    each: [PythonInterpreterTool, PythonInterpreterTool.initialize, SessionsPythonREPLTool]
    set: { made: SessionsPythonREPLTool }
    fix: Give the agent `new SessionsPythonREPLTool({ poolManagementEndpoint })` instead, with an Azure session pool and credentials for it.
  # A function may be called for each conversation, or once.
  - { ids: shared-code-session, each: SessionsPythonREPLTool, set: { unsure: { topLevel: false } } }

  - { ids: summary-as-user-message, from: "1.0.4", each: summarizationMiddleware }

  - { ids: raw-errors-to-model, from: "1.5.4", each: createAgent, when: *has-tools, set: *errors-hidden }
  - ids: raw-errors-to-model
    before: "1.5.4"
    each: createAgent
    when: *has-tools
    set: { unsure: *errors-hidden }
    fix: Add a `createMiddleware({ name, wrapToolCall })` that catches a tool's exception and returns a `ToolMessage` with fixed text.

  - { ids: approval-gate, each: createAgent, when: *has-tools, set: *gated }
  - { ids: approval-gate, each: *executors }
  - { ids: gate-covers-subagents, each: createAgent, when: { all: [*delegated, *has-tools] }, set: *gated }
  - { ids: gate-covers-new-tools, each: createAgent, when: *has-tools, set: *pauses }
  - ids: edit-before-approval
    each: createAgent
    when: *has-tools
    set:
      any:
        - arg: middleware
          has:
            made: humanInTheLoopMiddleware
            where: { arg: interruptOn, has: { any: [{ is: true }, { arg: allowedDecisions, has: { is: edit } }] } }
        - unsure: { any: [*pauses, *interrupts] }

  - ids: redaction
    each: *agents
    set:
      arg: middleware
      has:
        any:
          - { made: piiMiddleware, where: { arg: 1.applyToToolResults } }
          - unsure: { any: [{ made: piiRedactionMiddleware }, { made: createMiddleware, where: { arg: [beforeModel, wrapModelCall, wrapToolCall] } }] }

  - ids: durable-record
    each: *agents
    set:
      any:
        - all: [{ arg: checkpointer, made: *databases }, { not: { some: *runs, where: { arg: 1.durability, is: exit } } }]
        - unsure: { arg: checkpointer, all: [{}, { not: { made: [MemorySaver, *databases] } }] }
        # A sub-agent uses its parent's, and LangGraph's server supplies one.
        - unsure: { all: [{ not: { arg: checkpointer, type: written } }, { any: [{ uses: *databases }, { file: langgraph.json }] }] }

  - { ids: run-deadline, each: createAgent, set: *deadline }
  - ids: run-deadline
    each: *executors
    set: *deadline
    fix: "Run it with `executor.invoke(input, { signal: AbortSignal.timeout(300_000) })`."

  - ids: tool-timeouts
    each: [tool, DynamicTool, DynamicStructuredTool]
    when: { uses: *agents }
    set:
      any:
        - { made: tool, where: { arg: 1.defaultConfig.timeout, atMost: 3600000 } }
        - { made: "Dynamic*Tool", where: { arg: defaultConfig.timeout, atMost: 3600000 } }
  - ids: tool-timeouts
    each: [MCPAdapter, MultiServerMCPClient]
    when: { uses: *agents }
    set:
      any:
        - { arg: defaultToolTimeout, atMost: 3600000 }
        - unsure: { arg: [servers, mcpServers], has: { all: [{ type: collection }, { arg: defaultToolTimeout }] } }

  - ids: [content-in-traces, content-free-traces]
    each: *agents
    when: *env-traces
    set: { any: [*env-hides, { unsure: { calls: LangChainTracer, where: *client-hides } }] }
  - ids: [content-in-traces, content-free-traces]
    each: LangChainTracer
    set: { any: [*client-hides, *env-hides] }

  - ids: open-export
    each: *agents
    set:
      any:
        - all:
            - { some: *runs }
            - every: *runs
              where:
                arg: 1.callbacks
                has: { made: LangChainTracer, where: { arg: client.apiUrl, all: [{}, { not: { contains: smith.langchain.com } }] } }
        - unsure: { calls: LangChainTracer, where: { arg: client.apiUrl, all: [{}, { not: { contains: smith.langchain.com } }] } }
        - unsure: { all: [*env-traces, { env: [LANGSMITH_ENDPOINT, LANGCHAIN_ENDPOINT], not: { contains: smith.langchain.com } }] }
        - unsure: { uses: ["@langfuse/langchain:CallbackHandler", "langfuse-langchain:CallbackHandler", "@arizeai/*:LangChainInstrumentation"] }

  - { ids: conversations-stored-at-provider, from: "1.5.14", each: createAgent, when: { arg: model, startsWith: "openai:" } }
  - ids: conversations-stored-at-provider
    each: [ChatOpenAI, ChatOpenAIResponses]
    when:
      any:
        - { made: ChatOpenAIResponses }
        - { arg: [useResponsesApi, reasoning.summary, 1.useResponsesApi, 1.reasoning.summary] }
        - all:
            - not: { arg: configuration.baseURL, type: written }
            - { arg: [0, model, modelName], contains: [codex, gpt-5.2-pro, gpt-5.4-pro, gpt-5.5-pro, gpt-5.6] }
    set: { any: [{ arg: [zdrEnabled, 1.zdrEnabled] }, { arg: modelKwargs.store, is: false }] }

  # The command reads the variable before any of the application's code runs.
  - ids: usage-telemetry
    each: *agents
    when: { command: [langgraphjs dev, langgraphjs up, langgraphjs build, langgraph-cli dev] }
    set: { unsure: { env: LANGGRAPH_CLI_NO_ANALYTICS, is: "1" } }

unscanned:
  clean-stop: It depends on whether each tool hands the abort signal on to its work.
