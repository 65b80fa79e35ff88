packages: [pkg:pypi/google-adk]
imports: [google.adk]
companions: [google.adk_community]

define:
  - &agents "{Agent,LlmAgent}"
  - &any-agent "{,Llm,Sequential,Parallel,Loop}Agent"
  - &runners "{,InMemory}Runner"
  - &runs "{,InMemory}Runner().{run,run_async,run_live,run_debug}"
  - &servers "{Mcp,MCP}Toolset"
  - &nodes [node, FunctionNode]
  - &sandboxes
    - "{Container,Gke,VertexAi,AgentEngineSandbox,CloudRunSandbox}CodeExecutor"
    - "{E2B,Daytona,OpenSandbox,AgentEngine}Environment"
  - &on-host [LocalEnvironment, UnsafeLocalCodeExecutor, ExecuteBashTool]
  - &preload [preload_memory, preload_memory_tool, PreloadMemoryTool]
  - &tops [*any-agent, BaseAgent, Workflow]
  - &root { not: { some: [*any-agent, BaseAgent, Workflow, AgentTool, node, "**.run_node"] } }
  - &no-run { not: { uses: *runs } }

  - &function { any: [{ type: function, not: { made: *nodes } }, { made: "*FunctionTool" }] }
  - &has-functions { arg: tools, has: *function }
  - &has-code { arg: tools, has: { any: [*function, { made: *nodes }] } }
  - &has-own-tools { arg: tools, has: { any: [*function, { made: [node, FunctionNode, *servers] }] } }
  - &gated
    any:
      - { arg: tools, has: { made: [FunctionTool, node, FunctionNode, *servers], where: { arg: require_confirmation } } }
      - unsure: { arg: before_tool_callback }
      - unsure: { arg: tools, has: { made: LongRunningFunctionTool } }
      - unsure: { uses: "{,Tool}Context().request_confirmation" }
  - &sub-agent { all: [*has-own-tools, { not: *root }] }
  - &gated-within { all: [*gated, { not: { some: AgentTool } }] }
  - &timed
    not:
      arg: tools
      has:
        any:
          - *function
          - { made: *nodes, where: { not: { arg: timeout, atMost: 86400 } } }
          # A timeout cannot stop a function that never awaits.
          - unsure: { any: [&blocking { type: function, not: { type: async } }, { made: *nodes, where: { arg: [0, func], all: [*blocking] } }] }

  - &cap { arg: run_config.max_llm_calls, atMost: 100 }
  - &cap-in-env { env: ADK_MAX_LLM_CALLS, atMost: 100 }
  - &capped { any: [*cap, { all: [{ not: { arg: run_config.max_llm_calls, type: written } }, *cap-in-env] }] }
  - &no-dotenv { env: ADK_DISABLE_LOAD_DOTENV, is: ["1", "true", "True", "TRUE"] }
  - &governed
    arg: plugins
    has: { made: AgentGovernancePlugin, where: { not: { arg: [fail_open, 2] } } }
  - &filtered
    any: [{ arg: tool_filter, type: collection, all: [{}] }, { unsure: { arg: tool_filter } }]

  - &exporters ["opentelemetry.exporter:*Exporter"]
  - &tracing [maybe_set_otel_providers, "opentelemetry:set_tracer_provider"]
  - &tracers [maybe_set_otel_providers, "opentelemetry:set_tracer_provider", get_fast_api_app, "vertexai:AdkApp"]
  - &traces { any: [{ made: *tracing }, { arg: [trace_to_cloud, otel_to_cloud, enable_tracing] }] }
  - &no-content
    any:
      - { env: ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS, is: ["false", "False", "FALSE", "0"] }
      - unsure: { uses: TelemetryConfig }

features:
  shell: [{ each: *on-host }, { each: *sandboxes }, { each: EnvironmentToolset }]
  files: { each: EnvironmentToolset }
  web:
    - { imported: [load_web_page, google_search, url_context] }
    - { each: [GoogleSearchTool, ComputerUseToolset, OpenAPIToolset] }
  mcp: { each: *servers }
  memory: [{ each: ["*MemoryService", "{Load,Preload}MemoryTool"] }, { imported: "{load,preload}_memory{,_tool}" }]
  subagents: [{ each: AgentTool }, { each: *any-agent, when: { arg: sub_agents } }]
  tracing: { each: *tracers, when: *traces }

rules:
  - ids: [endless-loop, step-cap]
    from: "2.8"
    each: *runs
    set: *capped
  - ids: [endless-loop, step-cap]
    before: "2.8"
    each: *runs
    set: *cap
    fix: Pass `run_config=RunConfig(max_llm_calls=25)` to every run.
  # The program has no run of its own, so a command or a server runs the agent.
  - ids: [endless-loop, step-cap]
    each: *tops
    when: { all: [*root, *no-run, { not: { uses: get_fast_api_app } }] }
    set: *cap-in-env
  - ids: [endless-loop, step-cap]
    each: get_fast_api_app
    set: { any: [{ arg: max_llm_calls, atMost: 100 }, { all: [{ not: { arg: max_llm_calls, type: number } }, *cap-in-env] }] }

  - ids: shared-budget
    each: *any-agent
    when: { all: [*root, { arg: sub_agents }] }
    set:
      any:
        - all: [{ uses: *runs }, { not: { ever: { calls: *runs, where: { not: *capped } } } }]
        - all: [*no-run, *cap-in-env]
    fix: Pass `run_config=RunConfig(max_llm_calls=25)` to every run. Agents in `sub_agents` share that count.
  - ids: shared-budget
    each: AgentTool
    fix: Put the agent in `sub_agents`, where it shares the run's `max_llm_calls`. From 2.0, `mode="single_turn"` keeps it a tool.

  # The command loads the file before it imports the agent, so the agent's own code sets the variable too late.
  - ids: [implicit-dotenv, workspace-config-ignored]
    each: *tops
    when: { all: [*root, { not: { uses: [*runners, to_a2a, get_fast_api_app, "vertexai:AdkApp"] } }] }
    set: { unsure: *no-dotenv }
  - ids: [implicit-dotenv, workspace-config-ignored]
    each: get_fast_api_app
    set: *no-dotenv

  - ids: authenticated-endpoints
    each: get_fast_api_app
    set: { any: [{ env: ADK_API_TOKEN }, &middleware { unsure: { some: "**.{add_middleware,middleware}" } }] }
  - ids: authenticated-endpoints
    each: to_a2a
    set: *middleware
    fix: This application takes no token. Put it behind your own authentication.

  - ids: inherited-environment
    each: *on-host

  # A toolset whose tools are picked by hand may have its `Execute` left out.
  - ids: [host-execution, no-host-execution]
    each: [UnsafeLocalCodeExecutor, EnvironmentToolset, "{Container,Gke,VertexAi,AgentEngineSandbox,CloudRunSandbox}CodeExecutor"]
    set:
      any:
        - { made: *sandboxes }
        - { arg: environment, made: *sandboxes }
        - unsure: { any: [{ some: "EnvironmentToolset().get_tools" }, { arg: environment, made: BaseEnvironment }] }
    fix: Use `ContainerCodeExecutor(image="python:3.13-slim")` or, from 2.3, `EnvironmentToolset(environment=E2BEnvironment())`. For files alone, leave `Execute` out of what `toolset.get_tools()` returns.

  - { ids: no-host-execution, each: ExecuteBashTool, set: { made: ExecuteBashTool } }

  - ids: sandbox
    each:
      - "{Container,Gke,VertexAi,AgentEngineSandbox,CloudRunSandbox,UnsafeLocal}CodeExecutor"
      - "{E2B,Daytona,OpenSandbox,AgentEngine,Local}Environment"
      - ExecuteBashTool
    set: { made: *sandboxes }

  - ids: [sandbox-online, sandbox-offline]
    each: E2BEnvironment
    fix: It has no setting for this. Use `ContainerCodeExecutor` from 2.4, or `OpenSandboxEnvironment` with a `network_policy` from 2.13.
  - ids: sandbox-offline
    each: ["{Daytona,OpenSandbox}Environment", "{Gke,CloudRunSandbox}CodeExecutor"]
    set:
      any:
        - { made: CloudRunSandboxCodeExecutor, where: { not: { arg: allow_egress } } }
        - unsure: { any: [{ arg: network_policy }, { made: GkeCodeExecutor }] }
  # The container has been offline since 2.4, and since 1.40 in the older line.
  - { ids: sandbox-offline, from: "2.4", each: ContainerCodeExecutor, set: &offline { not: { arg: network_enabled } } }
  - { ids: sandbox-offline, from: "1.40", before: "2", each: ContainerCodeExecutor, set: *offline }
  - ids: sandbox-offline
    before: "1.40"
    each: ContainerCodeExecutor
    fix: &online Upgrade to 1.40 or 2.4, where this executor starts with no network. This version has no setting for it.
  - { ids: sandbox-offline, from: "2", before: "2.4", each: ContainerCodeExecutor, fix: *online }

  # An image of your own may name another user, but the container still has no limits.
  - ids: root-container
    each: ContainerCodeExecutor
  - ids: hardened-sandbox
    each: ["{Container,Gke,VertexAi,AgentEngineSandbox}CodeExecutor", "{E2B,Daytona,AgentEngine}Environment"]
    set: { not: { made: ContainerCodeExecutor } }
    fix: Use `GkeCodeExecutor(namespace="sandbox")` on a cluster with gVisor, from 1.14, or a remote sandbox such as `VertexAiCodeExecutor()`.

  # One that is made in a function may be made for each conversation.
  - ids: shared-code-session
    each: ContainerCodeExecutor
    set: { unsure: { not: { topLevel: true } } }
    fix: Build an executor for each user or, from 1.14, use `GkeCodeExecutor`, which starts a job for each execution.

  - ids: tool-output-as-user-message
    each: *agents
    when: { arg: sub_agents }
    set:
      not:
        arg: sub_agents
        has: { not: { made: *agents, where: { arg: mode, any: [{ is: single_turn }, { unsure: { is: task } }] } } }
  - ids: tool-output-as-user-message
    each: *agents
    when: { arg: code_executor, all: [{}, { not: { made: BuiltInCodeExecutor } }] }
    fix: No setting changes it for a code executor. Run code through a tool, whose output stays a tool's result.
  - ids: tool-output-as-user-message
    each: "{Sequential,Loop}Agent"
    when: { all: [{ arg: sub_agents.1, type: written }, { arg: sub_agents, has: { made: *agents, where: { arg: tools } } }] }
    set: { unsure: { arg: sub_agents, has: { made: *agents, where: { arg: include_contents, is: none } } } }

  - ids: retrieved-text-as-user-message
    each: *agents
    when: { all: [{ uses: *preload }, { arg: tools, has: { made: *preload } }] }

  - ids: unreviewed-memory
    each: VertexAiMemoryBankService
    set:
      unsure: { all: [{ uses: "**.add_memory" }, { not: { uses: "**.add_{session,events}_to_memory" } }] }

  - { ids: silent-tool-reload, from: "1.13", each: *servers, set: *filtered }
  - ids: silent-tool-reload
    before: "1.13"
    each: *servers
    set: *filtered
    fix: Name the reviewed tools in `MCPToolset(connection_params=params, tool_filter=[...])`. That keeps new tools out, but not new descriptions.

  # Before 2.13, the spans of every run held its content.
  - ids: [content-in-traces, content-free-traces]
    from: "2.13"
    each: *tracers
    when:
      all:
        - *traces
        - any:
            - { uses: ["*Runner().run_live", LiveRequestQueue, get_fast_api_app] }
            - { env: ADK_TELEMETRY_SCHEMA_VERSION_OPT_IN, is: "1" }
    set: *no-content
  - ids: [content-in-traces, content-free-traces]
    before: "2.13"
    each: *tracers
    when: { all: [*traces, { uses: [*any-agent, *runners, get_fast_api_app] }] }
    set: *no-content

  - ids: conversations-stored-at-provider
    each: OpenAIResponsesLlm
    set: { any: [{ arg: store, is: false }, { unsure: { arg: extra_request_args.store, is: false } }] }

  - ids: approval-gate
    each: *agents
    when: *has-own-tools
    set: *gated

  - { ids: gate-covers-subagents, from: "2.12", each: *agents, when: *sub-agent, set: *gated-within }
  - ids: gate-covers-subagents
    from: "1.14"
    before: "2.12"
    each: *agents
    when: *sub-agent
    set: *gated-within
    fix: Flag the sub-agent's tools with `FunctionTool(fn, require_confirmation=True)`, and put it in `sub_agents`, not in an `AgentTool`.

  - ids: typed-arguments
    each: *agents
    when: *has-functions
    set:
      any:
        - calls: override_feature_enabled
          where:
            all:
              - { arg: [0, feature_name], made: FeatureName.FUNCTION_TOOL_ARG_VALIDATION }
              - { arg: [1, enabled], is: true }
        - { env: ADK_ENABLE_FUNCTION_TOOL_ARG_VALIDATION, is: ["1", "true", "True", "TRUE"] }

  - ids: argument-policy
    each: *agents
    when: *has-own-tools
    set:
      any:
        - all:
            - { uses: AgentGovernancePlugin }
            - { ever: { calls: [App, *runners], where: *governed } }
            - not: { ever: { calls: [App, *runners], where: { not: { any: [*governed, { arg: app }] } } } }
        - unsure: { arg: before_tool_callback }

  - ids: scoped-credentials
    each: *agents
    when: *has-code
    set:
      any:
        - { arg: tools, has: { made: [AuthenticatedFunctionTool, node, FunctionNode], where: { arg: auth_config } } }
        - unsure: { uses: "{,Tool,Callback}Context().{request_credential,get_auth_response}" }

  - { ids: tool-timeouts, from: "2.12", each: *agents, when: *has-code, set: *timed }
  - { ids: tool-timeouts, before: "2.4", each: *agents, when: *has-functions }
  - ids: tool-timeouts
    from: "2.4"
    before: "2.12"
    each: *agents
    when: *has-code
    set: *timed
    fix: Give the agent `node(fn, timeout=30)` in place of each function, where `fn` is a coroutine function.

  - ids: run-deadline
    each: *tops
    when: *root
    set: { any: [{ arg: timeout, atMost: 86400 }, { unsure: { uses: "asyncio:{wait_for,timeout}" } }] }

  - ids: durable-record
    each: *runners
    set:
      arg: session_service
      any:
        - { made: "{VertexAi,Firestore,MongoDb,Redis}SessionService" }
        - made: "{Sqlite,Database}SessionService"
          where: { not: { arg: [0, db_path, db_url], any: [{ contains: ":memory:" }, { is: ["sqlite://", "sqlite+aiosqlite://"] }] } }
        - unsure: { made: "{Base,Buffered}SessionService" }
    fix: Give a `Runner` a `session_service` that stores sessions, such as `DatabaseSessionService(db_url)` or, from 1.19, `SqliteSessionService("sessions.db")`.

  # Without a runner of its own, the program is traced by the command or the server that runs it.
  - ids: open-export
    each: *runners
    set:
      any:
        - all: [{ calls: maybe_set_otel_providers }, { env: [OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT] }]
        - all:
            - { calls: "opentelemetry:set_tracer_provider" }
            - { calls: "opentelemetry:**.add_span_processor", where: { arg: 0, has: { made: *exporters } } }
        - unsure: { all: [{ uses: *tracing }, { not: { uses: "opentelemetry:ConsoleSpanExporter" } }] }
        - unsure: { uses: ["logfire:configure", "openlit:init", "phoenix.otel:register", "traceloop:Traceloop.init"] }
    fix: Set `OTEL_EXPORTER_OTLP_ENDPOINT` and call `maybe_set_otel_providers()` from `google.adk.telemetry.setup`. Before 1.15, install a tracer provider with an exporter yourself.

unscanned:
  clean-stop: It depends on how each tool is written, and on whether the application cancels the run's task.
