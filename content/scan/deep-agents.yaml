packages: [pkg:pypi/deepagents]
imports: [deepagents]
companions: [langchain, "langchain_*", langgraph]

define:
  - &agents [create_deep_agent, async_create_deep_agent]
  - &runs "**.{invoke,ainvoke,stream,astream,stream_events,astream_events,batch,abatch}"
  - &async-runs "**.{ainvoke,astream,astream_events,abatch}"
  - &served { file: langgraph.json }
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
  - &remote ["{Daytona,Modal,Runloop,Vercel,LangSmith}Sandbox"]
  - &backends [LocalShellBackend, BaseSandbox, "{Daytona,Modal,Runloop,Vercel,LangSmith}Sandbox"]
  - &isolated { any: [{ made: *remote }, { unsure: { made: BaseSandbox } }] }
  # A profile reaches only the models of the provider that it names, and a sub-agent may have a model of its own.
  - &reached
    any:
      - all:
          - not: { arg: subagents, has: { arg: [model, runnable, graph_id], type: written } }
          - any:
              - all:
                  - { arg: [0, model], any: [{ startsWith: "openai:" }, *openai-model] }
                  - not: { calls: register_harness_profile, where: { not: { arg: [0, key], is: openai } } }
              - all:
                  - arg: [0, model]
                    any:
                      - { startsWith: "anthropic:" }
                      - { made: ChatAnthropic }
                      - { made: init_chat_model, where: { arg: [0, model], startsWith: ["anthropic:", claude] } }
                  - not: { calls: register_harness_profile, where: { not: { arg: [0, key], is: anthropic } } }
      - unsure: {}
  - &no-general-agent { callsFirst: register_harness_profile, where: { arg: [1.general_purpose_subagent.enabled, profile.general_purpose_subagent.enabled], is: false } }
  - &replaced { any: [*no-general-agent, { arg: subagents, has: { arg: name, is: general-purpose } }] }
  - &alone { all: [*no-general-agent, { not: { arg: subagents } }, *reached] }
  - &guards
    arg: middleware
    has:
      any:
        - made: ["{ModelCallLimit,ToolCallLimit,PII,HumanInTheLoop,AutoMode}Middleware", wrap_tool_call]
        - unsure: *custom
  - &capped
    any:
      - all: [{ callsFirst: register_harness_profile, where: { arg: &extra [1.extra_middleware, profile.extra_middleware], has: *limits } }, *reached]
      - all:
          - any:
              - { arg: middleware, has: *limits }
              - { some: [*runs, "**.with_config"], where: { arg: [1.recursion_limit, config.recursion_limit, 0.recursion_limit, recursion_limit], atMost: 200 } }
          - any: [{ all: [*alone, { arg: middleware, has: *limits }] }, { unsure: *replaced }]
  - &path-gate { arg: permissions, has: { made: FilesystemPermission, where: { arg: [2, mode], is: interrupt } } }
  - &own-gate { arg: middleware, has: { made: HumanInTheLoopMiddleware, where: { arg: [0, interrupt_on], has: *held } } }
  - &remembers { any: [{ arg: memory }, { all: [{ uses: MemoryMiddleware }, { arg: middleware, has: { made: MemoryMiddleware } }] }] }
  - &writes-held
    all: [{ arg: interrupt_on.write_file, all: [*held] }, { arg: interrupt_on.edit_file, all: [*held] }]
  - &stops-writes { all: [{ arg: [0, operations], has: { is: write } }, { arg: [2, mode], is: [interrupt, deny] }] }

features:
  shell: [{ each: *backends }, { each: ShellToolMiddleware }]
  files: { each: *agents }
  web: { each: *web }
  memory: [{ each: *agents, when: { arg: [memory, checkpointer, store] } }, { each: [StoreBackend, MemoryMiddleware] }]
  subagents: { each: *agents, when: { not: *alone } }
  mcp: { each: ["langchain:MCPAdapter", "langchain_mcp_adapters:{MultiServerMCPClient,load_mcp_tools}"] }
  tracing: [{ each: *agents, when: *env-traces }, { each: *switches, when: { arg: enabled } }, { each: *tracers }]

rules:
  - { ids: host-execution, each: *backends, set: *isolated }
  - { ids: [sandbox, hardened-sandbox], from: "0.4.12", each: *backends, set: *isolated }
  - ids: [sandbox, hardened-sandbox]
    before: "0.4.12"
    each: *backends
    set: *isolated
    fix: Pass `create_deep_agent(backend=DaytonaSandbox(sandbox=...))`, or another remote backend.
  # A remote sandbox's network is closed at its provider.
  - { ids: sandbox-offline, each: *backends, set: { unsure: { not: { made: LocalShellBackend } } } }
  - { ids: sandbox-offline, each: ShellToolMiddleware, when: { uses: *agents }, set: { arg: execution_policy, all: [*offline] } }
  - ids: no-host-execution
    each: *agents
    when:
      all:
        - { uses: LocalShellBackend }
        - arg: backend
          any: [{ made: LocalShellBackend }, { made: CompositeBackend, where: { arg: [0, default], made: LocalShellBackend } }]
    set: { arg: interrupt_on.execute, all: [*held] }
  - ids: scrubbed-shell-env
    each: LocalShellBackend
    when: { arg: inherit_env }
    fix: Leave `inherit_env` off, and give `LocalShellBackend` only the variables that commands need, in `env`.

  - ids: path-confinement
    from: "0.7.0"
    each: FilesystemBackend
    when: { arg: [1, virtual_mode], is: false }
  - ids: path-confinement
    before: "0.7.0"
    each: FilesystemBackend
    set: { arg: [1, virtual_mode] }
    fix: Pass `FilesystemBackend(root_dir=..., virtual_mode=True)`.

  - { ids: [endless-loop, step-cap], from: "0.5.4", each: *agents, set: *capped }
  - ids: [endless-loop, step-cap]
    from: "0.1.0"
    before: "0.5.4"
    each: *agents
    set: { unsure: *capped }
    fix: Add `ModelCallLimitMiddleware(run_limit=25, thread_limit=50)` to the `middleware` of the agent and of each sub-agent, with one of your own named `general-purpose`.

  - ids: unguarded-subagent
    each: *agents
    when: { any: [*guards, { calls: register_harness_profile, where: { arg: *extra } }] }
    set: { any: [*alone, { all: [{ not: *guards }, *reached] }, { unsure: *replaced }] }

  - ids: redaction
    from: "0.5.4"
    each: *agents
    set: &redacted
      any:
        - all: [{ callsFirst: register_harness_profile, where: { arg: *extra, has: *redacts } }, *reached]
        - all: [{ arg: middleware, has: *redacts }, { any: [*alone, { unsure: *replaced }] }]

  - ids: redaction
    before: "0.5.4"
    each: *agents
    set: { unsure: *redacted }
    fix: Add `PIIMiddleware("email", apply_to_tool_results=True)` to the `middleware` of the agent and of each sub-agent, with one of your own named `general-purpose`.

  - ids: summary-as-user-message
    each: *agents
    set:
      all:
        - callsFirst: register_harness_profile
          where:
            arg: [1.excluded_middleware, profile.excluded_middleware]
            has: { any: [{ is: SummarizationMiddleware }, { made: "deepagents:SummarizationMiddleware" }] }
        - *reached

  - { ids: tool-output-as-user-message, from: "0.7.27", each: [AsyncSubAgent, AsyncSubAgentMiddleware] }
  - ids: tool-output-as-user-message
    from: "0.7.27"
    each: *agents
    when: { arg: subagents, has: { all: [{ type: collection }, { arg: graph_id, type: written }] } }

  - ids: [unreviewed-memory, gated-memory]
    from: "0.6.8"
    each: *agents
    when: *remembers
    set:
      any:
        - *writes-held
        - all:
            # The first rule that matches decides, so one that allows may come first.
            - not: { arg: permissions, has: { made: FilesystemPermission, where: { all: [{ arg: [0, operations], has: { is: write } }, { not: *stops-writes }] } } }
            - any:
                - { arg: permissions, has: { made: FilesystemPermission, where: { all: [*stops-writes, { arg: [1, paths], has: { is: "/**" } }] } } }
                - all:
                    - { arg: memory, all: [{}, { not: { has: { not: { startsWith: /memories/ } } } }] }
                    - { arg: permissions, has: { made: FilesystemPermission, where: { all: [*stops-writes, { arg: [1, paths], has: { is: "/memories/**" } }] } } }
                - all:
                    - { arg: memory, all: [{}, { not: { has: { not: { is: /memories/AGENTS.md } } } }] }
                    - { arg: permissions, has: { made: FilesystemPermission, where: { all: [*stops-writes, { arg: [1, paths], has: { is: /memories/AGENTS.md } }] } } }
        - unsure: { arg: permissions, has: { made: FilesystemPermission, where: *stops-writes } }
  - ids: [unreviewed-memory, gated-memory]
    before: "0.6.8"
    each: *agents
    when: *remembers
    set: { any: [*writes-held, { unsure: { arg: permissions } }] }
    fix: 'Pass `interrupt_on={"write_file": True, "edit_file": True}`, with a `checkpointer`.'

  - ids: approval-gate
    each: *agents
    set: { any: [{ arg: interrupt_on, has: *held }, *own-gate, *run-pauses, { unsure: { any: [*path-gate, *interrupts] } }] }
  - { ids: gate-covers-new-tools, each: *agents, set: *run-pauses }
  - ids: gate-covers-subagents
    each: *agents
    when: { not: *alone }
    set:
      any:
        - all:
            - { arg: interrupt_on, has: *held }
            - not: { arg: subagents, has: { arg: [runnable, graph_id, interrupt_on], type: written } }
        - unsure: { any: [{ arg: interrupt_on, has: *held }, *path-gate, *interrupts] }
  - ids: edit-before-approval
    each: *agents
    set:
      any:
        - { arg: interrupt_on, has: *editable }
        - { arg: middleware, has: { made: HumanInTheLoopMiddleware, where: { arg: [0, interrupt_on], has: *editable } } }
        - unsure: { any: [*path-gate, *run-pauses, *interrupts] }

  - ids: arguments-in-logs
    from: "0.4.3"
    each: [FilesystemBackend, LocalShellBackend, "{Daytona,Modal,Runloop,Vercel,LangSmith}Sandbox"]
    set:
      calls: "logging:getLogger().setLevel"
      where:
        all:
          - { arg: $on.0, is: [deepagents, deepagents.backends] }
          - { arg: 0, any: [{ made: "logging:{CRITICAL,FATAL}" }, { is: [CRITICAL, 50] }] }

  - ids: conversations-stored-at-provider
    from: "0.4.0"
    each: *agents
    when: { arg: [0, model], startsWith: "openai:" }
    set:
      any:
        - calls: register_provider_profile
          where: { all: [{ arg: [0, key], is: openai }, &unstored { arg: [1.init_kwargs, profile.init_kwargs], all: [{ arg: [store, use_responses_api], is: false }] }] }
        - unsure: { calls: register_provider_profile, where: *unstored }

  - { ids: durable-record, each: *agents, set: *durable }
  - { ids: run-deadline, each: *agents, set: *deadline }
  - { ids: tool-timeouts, each: *agents, set: *step-timeout }

  - { ids: permissive-checkpoint-loading, each: *agents, when: *saves, set: *strict }

  - ids: config-in-checkpoints
    each: "create_deep_agent().{invoke,ainvoke,stream,astream,stream_events,astream_events,batch,abatch}"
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
  auto-loaded-plugins: It depends on which installed packages declare a profile entry point, and no call switches it off.
  clean-stop: It depends on how each tool is written.
