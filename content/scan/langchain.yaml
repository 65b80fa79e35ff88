packages: [pkg:pypi/langchain]
imports: [langchain, langchain_classic.agents]
companions: ["langchain_*", langgraph, langgraph_supervisor, langgraph_swarm]

define:
  - &executors ["AgentExecutor", "AgentExecutor.from_agent_and_tools", initialize_agent]
  - &agents [create_agent, AgentExecutor, "AgentExecutor.from_agent_and_tools", initialize_agent]
  - &runs "**.{invoke,ainvoke,stream,astream,stream_events,astream_events,batch,abatch}"
  - &async-runs "**.{ainvoke,astream,astream_events,abatch}"
  - &served { file: langgraph.json }
  # The server runs a graph with its default limit, unless a client asks for another.
  - &run-here { any: [{ some: *runs }, { not: *served }] }
  - &interrupts { uses: "langgraph:interrupt" }
  - &tool-node { any: [{ is: "*" }, { has: { is: tools } }] }
  - &run-pauses { all: [{ some: *runs }, { every: *runs, where: { arg: interrupt_before, all: [*tool-node] } }] }
  - &databases "lang*:{,Async}{,Shallow}{Sqlite,Postgres,Redis,MongoDB}Saver**"
  - &volatile "langgraph:{InMemorySaver,MemorySaver}"
  - &saves { arg: checkpointer, all: [{}, { not: { is: true } }] }
  - &durable
    any:
      - all: [{ arg: checkpointer, made: *databases }, { not: { some: *runs, where: { arg: durability, is: exit } } }]
      - unsure: { arg: checkpointer, all: [{}, { not: { made: [*volatile, *databases] } }] }
      # A sub-agent uses its parent's, and LangGraph's server supplies one.
      - unsure: { all: [{ not: { arg: checkpointer, any: [{}, { is: false }] } }, { any: [{ uses: *databases }, *served] }] }
  - &listed { arg: allowed_msgpack_modules, any: [{ is: null }, { type: collection }] }
  - &strict
    any:
      - all:
          - { env: LANGGRAPH_STRICT_MSGPACK, is: ["true", "True", "TRUE", "1", "yes"], beforeImport: true }
          - not: { calls: "langgraph:JsonPlusSerializer", where: { arg: allowed_msgpack_modules, is: true } }
      - arg: checkpointer
        made: "lang*:*Saver**"
        where: { arg: serde, made: "langgraph:JsonPlusSerializer", where: *listed }
  - &secret-in-config
    arg: [1.configurable, config.configurable]
    all:
      - arg: [api_key, openai_api_key, anthropic_api_key, token, access_token, auth_token, user_token, jwt, password, secret]
        type: written
  - &env-traces { env: [LANGSMITH_TRACING, LANGSMITH_TRACING_V2, LANGCHAIN_TRACING, LANGCHAIN_TRACING_V2], is: "true" }
  - &switches ["langsmith:{configure,tracing_context}"]
  - &tracers ["langchain*:{LangChainTracer,tracing_v2_enabled}"]
  - &traces { any: [*env-traces, { calls: *switches, where: { arg: enabled } }, { calls: *tracers }] }
  - &env-hides
    all:
      - { env: [LANGSMITH_HIDE_INPUTS, LANGCHAIN_HIDE_INPUTS], is: "true" }
      - { env: [LANGSMITH_HIDE_OUTPUTS, LANGCHAIN_HIDE_OUTPUTS], is: "true" }
      - any: [{ env: [LANGSMITH_HIDE_METADATA, LANGCHAIN_HIDE_METADATA], is: "true" }, { unsure: {} }]
      - not: { calls: "langsmith:Client", where: { arg: [hide_inputs, hide_outputs, hide_metadata], is: false } }
  - &client-hides
    any:
      - all: [{ arg: client.hide_inputs, is: true }, { arg: client.hide_outputs, is: true }, { arg: client.hide_metadata, is: true }]
      - unsure: { any: [{ arg: client.anonymizer }, { all: [{ arg: client.hide_inputs }, { arg: client.hide_outputs }] }] }
  - &all-hidden { any: [*env-hides, { calls: "langsmith:configure", where: *client-hides }] }
  - &own-hidden { any: [*client-hides, *env-hides, { all: [{ not: { arg: client } }, *all-hidden] }] }
  - &exports
    any:
      - all:
          - *traces
          - any:
              - { calls: "langsmith:configure", where: &otel { any: [{ arg: client.tracing_mode, is: [otel, hybrid] }, { arg: client.otel_enabled }] } }
              - { env: LANGSMITH_TRACING_MODE, is: [otel, hybrid] }
              - { env: LANGSMITH_OTEL_ENABLED, is: "true" }
              - unsure: { calls: ["langsmith:tracing_context", "langchain*:{LangChainTracer,tracing_v2_enabled}"], where: *otel }
      - unsure: { uses: ["*:Lang{C,c}hainInstrumentor", "langfuse:CallbackHandler", "traceloop:Traceloop", "mlflow:autolog", "phoenix:register"] }
  - &deadline
    any:
      - all:
          - { some: *runs }
          - every: *runs
            where:
              any:
                - { some: "asyncio:wait_for", where: { arg: [1, timeout], atMost: 86400 } }
                - made: *async-runs
                  inside:
                    any:
                      - { made: "langgraph:entrypoint", where: { arg: timeout, atMost: 86400 } }
                      - { made: ["asyncio:timeout", "anyio:{fail_after,move_on_after}"], where: { arg: [0, delay], atMost: 86400 } }
      - unsure:
          all:
            - any: [{ some: *async-runs }, { not: { some: *runs } }]
            - any: [{ calls: "langgraph:entrypoint", where: { arg: timeout } }, { uses: ["asyncio:timeout", "anyio:{fail_after,move_on_after}"] }]
  # A synchronous run notices the limit only when the tool returns.
  - &step-timeout { all: [{ arg: step_timeout, atMost: 3600 }, { every: *runs, where: { made: *async-runs } }] }
  - &responses
    all:
      - not: { arg: use_responses_api, is: false }
      - any:
          - { arg: [use_responses_api, use_previous_response_id, reasoning, include, truncation, context_management] }
          - { arg: output_version, is: responses/v1 }
          - all:
              - not: { arg: [base_url, openai_api_base], type: written }
              - { arg: [0, model, model_name], contains: [codex, gpt-5-pro, gpt-5.2-pro, gpt-5.4-pro, gpt-5.5-pro, gpt-5.6-sol, gpt-6] }
  - &openai-model
    any:
      - { made: "langchain_openai:ChatOpenAI" }
      - { made: "langchain:init_chat_model", where: { any: [{ arg: [0, model], startsWith: ["openai:", gpt-] }, { arg: model_provider, is: openai }] } }
  - &held { any: [{ is: true }, { arg: allowed_decisions }] }
  - &editable { any: [{ is: true }, { arg: allowed_decisions, has: { is: edit } }] }
  - &limits
    any:
      - { made: ModelCallLimitMiddleware, where: &low { arg: [run_limit, thread_limit], atMost: 100 } }
      # By default this one refuses the calls and lets the model go on.
      - made: ToolCallLimitMiddleware
        where: { all: [*low, { not: { arg: tool_name } }, { arg: exit_behavior, is: [end, error] }] }
      - unsure: { made: ["{before,after}_model"], where: { arg: can_jump_to } }
      - unsure: { all: [{ made: AgentMiddleware }, { uses: hook_config }] }
  - &custom { made: [AgentMiddleware, before_model, "wrap_{model,tool}_call"] }
  - &redacts { any: [{ made: PIIMiddleware, where: { arg: apply_to_tool_results } }, { unsure: *custom }] }
  - &offline
    any:
      - made: DockerExecutionPolicy
        where: { all: [{ not: { arg: network_enabled } }, { any: [{ not: { arg: extra_run_args, has: { startsWith: --net } } }, { unsure: {} }] }] }
      - unsure: { made: ["{Base,CodexSandbox}ExecutionPolicy"] }
  - &web ["langchain_community:{Requests*Tool,RequestsToolkit,PlayWrightBrowserToolkit,NavigateTool}"]
  - &has-tools
    any:
      - { arg: [1, tools], type: written, not: { any: [{ is: null }, { all: [{ type: collection }, { not: {} }] }] } }
      - { all: [{ uses: &tool-middleware ["{ShellTool,FilesystemFileSearch}Middleware"] }, { arg: middleware, has: { made: *tool-middleware } }] }
  - &pauses { any: [{ arg: interrupt_before, all: [*tool-node] }, *run-pauses] }
  - &gated
    any:
      - { arg: middleware, has: { made: HumanInTheLoopMiddleware, where: { arg: [0, interrupt_on], has: *held } } }
      - *pauses
      - unsure: *interrupts
  - &sandboxed
    arg: execution_policy
    any: [{ made: "{Docker,CodexSandbox}ExecutionPolicy" }, { unsure: { made: BaseExecutionPolicy } }]
  - &old-shells ["langchain*:{ShellTool,PythonREPLTool,PythonAstREPLTool}"]
  - &code-agents ["langchain_experimental:create_{python,csv,pandas_dataframe,spark_dataframe,xorbits}_agent"]
  - &old-files ["langchain*:{FileManagementToolkit,ListDirectoryTool,FileSearchTool}", "langchain*:{Read,Write,Copy,Move,Delete}FileTool"]
  - &capped { arg: [1.recursion_limit, config.recursion_limit], atMost: 200 }
  - &quiet { made: "logging:{WARN,WARNING,ERROR,CRITICAL}" }
  - &verbose { any: [{ made: "logging:{INFO,DEBUG}" }, { not: *quiet, is: [INFO, DEBUG, 10, 20] }] }
  - &delegated { any: [{ some: ["**.as_tool", "create_{supervisor,swarm}"] }, { some: *runs, where: { inside: { made: tool } } }] }

features:
  shell: [{ each: ShellToolMiddleware }, { each: *old-shells }, { each: *code-agents }]
  files: [{ each: ["Filesystem{FileSearch,ClaudeTextEditor}Middleware"] }, { each: *old-files }]
  web: { each: *web }
  memory:
    - { each: *agents, when: { arg: [checkpointer, store, memory] } }
    - { each: [RunnableWithMessageHistory, "*ClaudeMemoryMiddleware"] }
  subagents: { each: *agents, when: *delegated }
  mcp: { each: ["langchain:MCPAdapter", "langchain_mcp_adapters:{MultiServerMCPClient,load_mcp_tools}"] }
  tracing: [{ each: *agents, when: *env-traces }, { each: *switches, when: { arg: enabled } }, { each: *tracers }]

rules:
  - { ids: [host-execution, sandbox], each: ShellToolMiddleware, set: *sandboxed }
  - ids: no-host-execution
    each: ShellToolMiddleware
    set:
      any:
        - *sandboxed
        - all:
            - { some: create_agent }
            - every: create_agent
              where:
                any:
                  - arg: middleware
                    has: { made: HumanInTheLoopMiddleware, where: { arg: [0.shell, interrupt_on.shell], all: [*held] } }
                  - { arg: interrupt_before, all: [*tool-node] }
  - { ids: sandbox-offline, each: ShellToolMiddleware, set: { arg: execution_policy, all: [*offline] } }
  - ids: [root-container, hardened-sandbox]
    each: DockerExecutionPolicy
    set:
      any:
        - all:
            - { arg: user, all: [{}, { not: { any: [{ is: [root, "0"] }, { startsWith: ["root:", "0:"] }] } }] }
            - { arg: memory_bytes }
        - unsure: { arg: extra_run_args, has: { startsWith: [--user, -u, --memory, -m, --runtime] } }

  - ids: [host-execution, sandbox, scrubbed-shell-env]
    each: *old-shells
    fix: &replace Replace the tool with `ShellToolMiddleware(execution_policy=DockerExecutionPolicy(), shell_command="/bin/sh")`, which needs LangChain 1.0 or later.
  - { ids: [host-execution, sandbox], each: *code-agents, fix: *replace }
  - { ids: path-confinement, each: *old-files, set: { arg: root_dir } }

  - ids: arguments-in-logs
    each: ShellToolMiddleware
    when:
      any:
        - { calls: "logging:basicConfig", where: { arg: level, all: [*verbose] } }
        - calls: "logging:getLogger().setLevel"
          where:
            all:
              - { arg: 0, all: [*verbose] }
              - { arg: $on.0, any: [{ not: {} }, { is: [langchain, langchain.agents, langchain.agents.middleware, langchain.agents.middleware.shell_tool] }] }
    set:
      calls: "logging:getLogger().setLevel"
      where:
        all:
          - { arg: $on.0, is: [langchain, langchain.agents, langchain.agents.middleware, langchain.agents.middleware.shell_tool] }
          - { arg: 0, any: [*quiet, { is: [WARNING, ERROR, CRITICAL, 30, 40, 50] }] }

  - { ids: summary-as-user-message, each: "langchain:SummarizationMiddleware" }

  - ids: [endless-loop, step-cap]
    each: create_agent
    set:
      any:
        - { arg: middleware, has: *limits }
        - all: [*run-here, { every: *runs, where: *capped }]
        - all:
            - { some: "**.with_config", where: { arg: [recursion_limit, 0.recursion_limit, config.recursion_limit], atMost: 200 } }
            - not: { some: &direct "create_agent().{invoke,ainvoke,stream,astream,stream_events,astream_events,batch,abatch}" }
            - not: { some: *runs, where: { all: [{ arg: [1.recursion_limit, config.recursion_limit] }, { not: *capped }] } }
  # The executor stops after 15 rounds unless told otherwise.
  - ids: [endless-loop, step-cap]
    each: *executors
    set: { arg: max_iterations, any: [{ not: { type: written } }, { atMost: 100 }] }
    fix: Pass `AgentExecutor(max_iterations=15)`, or leave it at that default.

  - { ids: approval-gate, each: create_agent, when: *has-tools, set: *gated }
  - { ids: gate-covers-subagents, each: create_agent, when: { all: [*delegated, *has-tools] }, set: *gated }
  - { ids: gate-covers-new-tools, each: create_agent, when: *has-tools, set: *pauses }
  - ids: edit-before-approval
    each: create_agent
    when: *has-tools
    set:
      any:
        - { arg: middleware, has: { made: HumanInTheLoopMiddleware, where: { arg: [0, interrupt_on], has: *editable } } }
        - unsure: { any: [*pauses, *interrupts] }
  - ids: approval-gate
    each: *executors
    set: { unsure: { any: [{ uses: "{,Async}HumanApprovalCallbackHandler" }, { calls: ShellTool, where: { arg: ask_human_input } }] } }
    fix: 'Move to `create_agent(model, tools, middleware=[HumanInTheLoopMiddleware(interrupt_on={"send_email": True})], checkpointer=saver)`, which needs LangChain 1.0 or later.'

  - { ids: redaction, each: *agents, set: { arg: middleware, has: *redacts } }
  - { ids: durable-record, each: *agents, set: *durable }

  - { ids: run-deadline, each: create_agent, set: *deadline }
  - ids: run-deadline
    each: *executors
    set: { any: [{ arg: max_execution_time, atMost: 86400 }, *deadline] }
    fix: Pass `AgentExecutor(max_execution_time=300)`, and run with `ainvoke`.
  - { ids: tool-timeouts, each: create_agent, when: *has-tools, set: *step-timeout }

  - { ids: permissive-checkpoint-loading, each: create_agent, when: *saves, set: *strict }

  - ids: config-in-checkpoints
    each: *direct
    when: { all: [{ arg: $on, all: [*saves] }, *secret-in-config] }

  - ids: [content-in-traces, content-free-traces]
    each: *agents
    when: *env-traces
    set: { any: [*all-hidden, { unsure: { calls: ["langsmith:tracing_context", "langchain*:LangChainTracer"], where: *client-hides } }] }
  - ids: [content-in-traces, content-free-traces]
    each: *switches
    when: { all: [{ arg: enabled }, { uses: *agents }] }
    set: *own-hidden
  - { ids: [content-in-traces, content-free-traces], each: *tracers, when: { uses: *agents }, set: *own-hidden }

  - { ids: open-export, each: *agents, set: *exports }

  - ids: conversations-stored-at-provider
    each: ["langchain_openai:ChatOpenAI", "langchain:init_chat_model"]
    when: { all: [{ uses: *agents }, *openai-model, *responses] }
    set: { arg: [store, model_kwargs.store, extra_body.store], is: false }

  # The command reads the variable before any of the application's code runs.
  - ids: usage-telemetry
    each: *agents
    when: { command: [langgraph dev, langgraph up, langgraph build] }
    set: { unsure: { env: LANGGRAPH_CLI_NO_ANALYTICS, is: "1" } }

unscanned:
  clean-stop: It depends on how each tool is written.
