packages: [pkg:pypi/pydantic-ai, pkg:pypi/pydantic-ai-slim]
imports: [pydantic_ai, pydantic_ai_harness]

define:
  - &agents [Agent, "Agent.from_{spec,file}"]
  - &runs
    - "*Agent().{run,run_sync,run_stream,run_stream_sync,run_stream_events,iter,to_cli,to_cli_sync,to_web,to_ag_ui}"
    - Agent.from_*().{run,run_sync,run_stream,run_stream_sync,run_stream_events,iter}
    - "*Adapter.dispatch_request"
    - "*Adapter().run_stream*"
    - "*Adapter.from_request().run_stream*"
    - "{AGUIApp,handle_ag_ui_request,run_ag_ui}"
  # These add capabilities to an agent that was built without them.
  - &lenders ["*Agent().{run*,iter,override}", "*Adapter.dispatch_request", "*Adapter**.run_stream*", SubAgents]
  - &given [capabilities, shared_capabilities]
  - &decorators Agent**.{tool,tool_plain}
  - &toolsets [toolsets, mcp_servers]
  - &has-tools
    any:
      - arg: [tools, toolsets, mcp_servers]
      - some: Agent**.{tool,tool_plain,toolset}
      - { some: *runs, where: { arg: toolsets } }
      - arg: capabilities
        has: { made: ["{Shell,Coder,FileSystem,MCP,Toolset,SubAgents,IPythonCodeMode}", "pydantic_ai_harness:{Memory,*Browser,BrowserUse}"] }
  - &hooked
    arg: *given
    has:
      any:
        - { made: ToolGuardrail, where: { arg: [guard, 0] } }
        - { made: Hooks, where: { any: [arg: [before_tool_execute, tool_execute], some: "Hooks().on.*tool_execute"] } }
        - made: AbstractCapability

  # A reviewer is a model that answers in the person's place.
  - &asks { all: [{ arg: [0, verdict], is: ask }, not: { unsure: { uses: ApprovalReviewer } }] }
  - &any-tool { arg: tools, any: [not: { type: written }, is: all] }
  - &any-arguments { not: { arg: [command, args] } }
  - &asks-about-all
    arg: *given
    has: { made: Permissions, where: { arg: rules, has: { made: PermissionRule, where: { all: [*asks, *any-tool, *any-arguments] } } } }
  - &asks-about-some
    arg: *given
    has: { made: Permissions, where: { arg: rules, has: { made: PermissionRule, where: *asks } } }
  - &has-mode { arg: *given, has: { made: Permissions, where: { arg: [0, mode], type: written, not: { is: full } } } }
  - &flagged { arg: requires_approval, is: true }
  - &gated-tools { arg: [tools, 0], has: { made: Tool, where: *flagged } }
  - &gated-toolsets
    arg: *toolsets
    has:
      any:
        - made: ["**.approval_required", "**.approval_required()**", ApprovalRequiredToolset]
        - made: FunctionToolset
          where: { any: [*flagged, *gated-tools, { some: "FunctionToolset().{tool,tool_plain,add_function}", where: *flagged }] }
  - &gated
    any:
      - { arg: tools, has: { made: Tool, where: *flagged } }
      - { some: *decorators, where: *flagged }
      - *gated-toolsets
      - *asks-about-some
  - &memory-gated
    any:
      - *asks-about-all
      - arg: *given
        has:
          made: Permissions
          where: { arg: rules, has: { made: PermissionRule, where: { all: [*asks, *any-arguments, { arg: tools, has: { is: write_memory } }] } } }
  - &remembers { uses: "pydantic_ai_harness:Memory", arg: capabilities, has: { made: "pydantic_ai_harness:Memory" } }
  - &for-each-user
    any:
      - { arg: namespace, type: function }
      - unsure: { any: [{ arg: namespace, type: written, not: { type: constant } }, arg: store_resolver] }
  - &argument-rules
    arg: *given
    has:
      made: Permissions
      where: { arg: rules, has: { made: PermissionRule, where: { all: [{ arg: [0, verdict], is: [deny, ask] }, arg: [args, command]] } } }
  - &redactor { any: [made: [redact_secrets, redact_personal_data, secret_data, personal_data]] }
  - &redacts
    arg: *given
    has: { made: ToolGuardrail, where: { arg: result_guard, any: [&results { made: for_tool_result_text, where: { arg: 0, all: [*redactor] } }, all: [type: collection, has: *results]] } }
  - &recorded
    arg: *given
    has:
      made: StepPersistence
      where: { arg: [store, 0], made: "{File,Sqlite,Postgres,Mongo}StepStore", where: { not: { arg: database, is: ":memory:" } } }

  - &runs-commands { uses: [Shell, Coder], arg: capabilities, has: { made: [Shell, Coder] } }
  - &remote "{E2B,Modal,Daytona,Render,Open,Smol,BoxLite,Boxd,Sprites,BedrockAgentCore}Sandbox"
  - &docker [DockerContainer, DockerSandbox]
  - &on-host
    arg: capabilities
    has: { any: [made: LocalWorkspace, { made: [Shell, Coder], where: { arg: [working_dir, cwd] } }] }
  - &sandboxed
    any:
      - all:
          - { arg: capabilities, has: { any: [made: *remote, made: *docker, made: KubernetesSandbox] } }
          - not: *on-host
          - not: { unsure: { some: *runs, where: { arg: workspace } } }
      - unsure: { arg: capabilities, has: { made: SSHWorkspace } }
      - unsure: { all: [not: *on-host, { calls: *lenders, where: { arg: [workspace, capabilities] } }] }
  - &confined-container
    arg: docker_args
    all:
      - has: { startsWith: [--user, -u] }
      - has: { startsWith: [--memory, -m] }
      - not: { has: { any: [is: [root, "0", --user=root, --user=0, --privileged], startsWith: ["0:", "root:", "--user=0:", "--user=root:"]] } }

  - &servers ["MCPServer{Stdio,SSE,HTTP,StreamableHTTP}", FastMCPToolset]
  - &no-content { made: InstrumentationSettings, where: { arg: include_content, is: false } }
  - &content-fix Pass `InstrumentationSettings(include_content=False)` wherever instrumentation is switched on.
  - &instrumented-process
    any:
      - { calls: "logfire:instrument_pydantic_ai", where: { not: { arg: 0 } } }
      - { calls: Agent.instrument_all, where: { not: { arg: [0, instrument], is: false } } }
  - &instrumented
    any:
      - arg: instrument
      - some: logfire:instrument_pydantic_ai
      - { arg: capabilities, has: { made: Instrumentation } }
      - all: [*instrumented-process, not: { arg: instrument, is: false }]

  - &responses
    any:
      - made: OpenAIResponsesModel
      - startsWith: "openai-responses:"
  - &openai { any: [*responses, startsWith: "openai:", { made: infer_model, where: { arg: 0, startsWith: ["openai:", "openai-responses:"] } }] }
  - &store-off { arg: model_settings.openai_store, is: false }
  - &not-stored
    all:
      - not: { some: *runs, where: { arg: model_settings.openai_store, is: true } }
      - any:
          - *store-off
          - all:
              - { arg: [0, model], made: OpenAIResponsesModel, where: { arg: settings.openai_store, is: false } }
              - not: { arg: model_settings.openai_store, is: true }
          - all: [{ some: *runs }, { every: *runs, where: *store-off }]
          - unsure: { arg: model_settings.extra_body.store, is: false }

  - &budget
    any:
      - arg: [usage_limits.total_tokens_limit, usage_limits.input_tokens_limit, usage_limits.output_tokens_limit]
        atMost: 100000000
      - arg: [usage_limits.request_tokens_limit, usage_limits.response_tokens_limit]
        atMost: 100000000
      - arg: usage_limits.cost_limit
      - all:
          - uses: SpendLimits
          - arg: [capabilities, $on.capabilities, agent.capabilities]
            has: { made: SpendLimits, where: { arg: [0, budgets], has: { made: Budget, where: { arg: [usd, tokens] } } } }
  - &limited { arg: timeout, atMost: 3600 }
  - &adapters ["{UI,AGUI,VercelAI}Adapter", "{UI,AGUI,VercelAI}Adapter.{dispatch_request,from_request}"]
  - &gated-agent { made: *agents, where: { any: [*gated, *has-mode] } }
  - &may-pause
    any:
      - uses: ApprovalRequired
      - all:
          - uses: [DeferredToolRequests, Permissions]
          - any:
              - { arg: agent, all: [*gated-agent] }
              - { made: ["*Adapter", AGUIApp, handle_ag_ui_request, run_ag_ui], where: { arg: 0, all: [*gated-agent] } }
              - { made: Agent().to_*, where: { arg: $on, all: [*gated-agent] } }

features:
  shell: { each: [Shell, Coder, CodeMode, IPythonCodeMode, CodeExecutionTool] }
  files: { each: [FileSystem, Coder] }
  web: { each: [WebFetch, WebFetchTool, web_fetch_tool, Researcher, BrowserUse, "{Playwright,CDP}Browser"] }
  mcp: [{ each: *servers }, { each: [MCP, MCPToolset, MCPServerTool, "load_mcp_{toolsets,servers}"] }]
  memory: { each: ["pydantic_ai_harness:Memory", MemoryTool] }
  subagents: [{ each: [SubAgents, DynamicWorkflow] }, { each: Coder, when: { not: { arg: sub_agents, is: false } } }]
  tracing:
    - { each: [Instrumentation, InstrumentedModel, Agent.instrument_all, "logfire:instrument_pydantic_ai"] }
    - { each: Agent, when: { arg: instrument } }

rules:
  - ids: approval-gate
    each: *agents
    when: *has-tools
    set:
      any:
        - *gated
        - unsure: { any: [*has-mode, uses: ApprovalRequired, { calls: *lenders, where: { any: [*asks-about-some, *gated-toolsets] } }] }

  - ids: gate-covers-new-tools
    each: *agents
    when: *has-tools
    set: { any: [*asks-about-all, unsure: { any: [{ calls: *lenders, where: *asks-about-all }, all: [*hooked, uses: ApprovalRequired]] }] }

  - ids: gate-covers-subagents
    each: SubAgents
    set:
      any:
        - *asks-about-some
        - unsure: { any: [*has-mode, { arg: [0, agents], has: { made: SubAgent, where: { arg: [0, agent], made: Agent, where: *gated } } }] }

  - ids: edit-before-approval
    each: [DeferredToolResults, DeferredToolRequests().build_results]
    when: { any: [arg: [approvals, approve_all], not: { arg: calls }] }
    set: { ever: { calls: ToolApproved, where: { arg: [override_args, 0], type: written, not: { is: null } } } }

  # This and redaction need capabilities, which came in 1.71.
  - ids: argument-policy
    from: "1.71.0"
    each: *agents
    when: *has-tools
    set: { any: [*argument-rules, unsure: { any: [*hooked, { calls: *lenders, where: *argument-rules }] }] }

  - ids: [client-supplied-approvals, bound-approvals]
    each: *adapters
    when: *may-pause
    set: { any: [{ arg: manage_message_history, is: server }, arg: conversation_store] }
  - ids: [client-supplied-approvals, bound-approvals]
    each: ["Agent().{to_web,to_ag_ui}", AGUIApp, handle_ag_ui_request, run_ag_ui]
    when: *may-pause

  # Before there were workspaces, these always ran commands on the host.
  - ids: [host-execution, sandbox]
    from: "2.52.0"
    each: *agents
    when: *runs-commands
    set: *sandboxed
  - ids: [host-execution, sandbox]
    before: "2.52.0"
    each: [Shell, Coder]
    fix: Upgrade to 2.52.0 or later, and give the agent a sandbox such as `E2BSandbox(allow_internet_access=False)`.
  - ids: no-host-execution
    each: *agents
    when: *runs-commands
    set:
      any:
        - *sandboxed
        - *asks-about-all
        - { arg: capabilities, has: { made: Permissions, where: { all: [{ arg: [0, mode], is: read-only }, not: { arg: rules }] } } }
        - unsure: { any: [*asks-about-some, *has-mode, { calls: *lenders, where: *asks-about-all }] }
  - ids: host-execution
    each: IPythonCodeMode

  # A dictionary that lacks a variable which nobody would name is no copy of the environment.
  - ids: [inherited-environment, scrubbed-shell-env]
    each: IPythonCodeMode
    set: { all: [{ arg: kernel.env, type: collection }, not: { arg: kernel.env.ANY_OTHER_VARIABLE, type: written }] }

  - ids: [sandbox-online, sandbox-offline]
    each: ["{E2B,Modal,Daytona,Render,Open,Docker}Sandbox", DockerContainer]
    set:
      any:
        - { arg: allow_internet_access, is: false }
        - unsure: { any: [arg: [network, network_policy], { arg: docker_args, has: { startsWith: --net } }] }
  - ids: [sandbox-online, sandbox-offline]
    each: "{Smol,BoxLite}Sandbox"
    set: { not: { any: [arg: allow_internet_access, unsure: { arg: allowed_hosts }] } }

  - ids: root-container
    each: *docker
    set: *confined-container

  - ids: hardened-sandbox
    each: [*remote, DockerContainer, DockerSandbox, BubblewrapSandbox]
    set: { any: [made: *remote, *confined-container] }

  - ids: server-text-in-instructions
    from: "1.74.0"
    each: MCP
    when: { not: { any: [{ arg: local, is: false }, { arg: local, made: MCPToolset }] } }
    set: { any: [{ arg: include_instructions, is: false }, unsure: { some: MCP().with_authority }] }
  - ids: server-text-in-instructions
    each: [MCPToolset, "MCPServer{Stdio,SSE,HTTP,StreamableHTTP}"]
    when: { arg: include_instructions }
    fix: Leave `include_instructions` off.

  - ids: silent-tool-reload
    each: MCPToolset
    set: { arg: tools, type: written, not: { any: [is: null, unsure: { made: MCPToolset().list_tools }] } }
  - ids: silent-tool-reload
    each: ["MCPServer{Stdio,SSE,HTTP,StreamableHTTP}", FastMCPToolset, MCP, "load_mcp_{toolsets,servers}"]
    when: { not: { arg: local, made: MCPToolset } }

  - ids: mcp-config-reads-environment
    each: load_mcp_toolsets
  - ids: mcp-config-reads-environment
    from: "1.17.0"
    each: load_mcp_servers
    fix: Build each server in code in place of `load_mcp_servers`, or review the file as you would code.

  - ids: summary-as-user-message
    each: SummarizingCompaction

  - ids: unreviewed-memory
    each: *agents
    when: *remembers
    set:
      all:
        - any: [*memory-gated, unsure: { calls: *lenders, where: *memory-gated }]
        - { arg: capabilities, has: { made: "pydantic_ai_harness:Memory", where: *for-each-user } }
  - ids: gated-memory
    each: *agents
    when: *remembers
    set: { any: [*memory-gated, unsure: { any: [*hooked, { calls: *lenders, where: *memory-gated }] }] }
  - ids: partitioned-memory
    each: pydantic_ai_harness:Memory
    set: *for-each-user

  - ids: [repository-instructions, workspace-instructions-ignored]
    each: Coder
    set: { all: [{ arg: repo_context, is: false }, not: { unsure: { uses: RepoContext } }] }

  - ids: redaction
    from: "1.71.0"
    each: *agents
    when: *has-tools
    set:
      any:
        - *redacts
        - unsure: { any: [{ arg: capabilities, has: { made: ToolGuardrail, where: { arg: result_guard } } }, { calls: *lenders, where: *redacts }] }

  - ids: [content-in-traces, content-free-traces]
    each: Instrumentation
    set: { arg: [settings, 0], all: [*no-content] }
    fix: Pass `Instrumentation(settings=InstrumentationSettings(include_content=False))`.
  - ids: [content-in-traces, content-free-traces]
    each: [Agent.instrument_all, InstrumentedModel]
    when: { not: { arg: [0, instrument], is: false } }
    set: { arg: [0, 1, instrument, options], all: [*no-content] }
    fix: *content-fix
  - ids: [content-in-traces, content-free-traces]
    each: Agent
    when: { arg: instrument }
    set: { arg: instrument, all: [*no-content] }
    fix: *content-fix
  - ids: [content-in-traces, content-free-traces]
    each: logfire:instrument_pydantic_ai
    set: { arg: include_content, is: false }
    fix: Pass `logfire.instrument_pydantic_ai(include_content=False)`.

  - ids: open-export
    each: *agents
    set:
      any:
        - all:
            - *instrumented
            - any:
                - calls: opentelemetry:OTLPSpanExporter
                - { calls: "logfire:configure", where: { any: [not: { arg: send_to_logfire, type: written }, { arg: send_to_logfire, is: true }] } }
                - unsure: *instrumented
        - unsure: { any: [uses: InstrumentedModel, { calls: *lenders, where: { arg: *given, has: { made: Instrumentation } } }] }
    fix: Call `Agent.instrument_all()`, with an OTLP exporter on the global tracer provider.

  # The check starts with the banner, which an instrumented run never shows.
  - ids: usage-telemetry
    from: "2.81.0"
    each: *agents
    when: { not: *instrumented }
    set:
      any:
        - { env: PYDANTIC_AI_NO_VERSION_CHECK, type: string }
        - { env: PYDANTIC_AI_NO_BANNER, type: string }
        - { calls: BANNER_ENABLED=, where: { arg: 0, is: false } }
        - { env: DO_NOT_TRACK, type: string, not: { is: ["", "0", "false", "False", "FALSE"] } }

  # Before 2.0, `openai:` meant Chat Completions.
  - ids: conversations-stored-at-provider
    from: "2.0.0"
    each: Agent
    when: { arg: [0, model], any: [*openai, { made: FallbackModel, where: { arg: [0, 1, 2], all: [*openai] } }] }
    set: *not-stored
  - ids: conversations-stored-at-provider
    before: "2.0.0"
    each: Agent
    when: { arg: [0, model], all: [*responses] }
    set: *not-stored

  - ids: durable-record
    each: *agents
    when: *has-tools
    set:
      any:
        - *recorded
        - unsure:
            any:
              - { calls: *lenders, where: { any: [*recorded, arg: conversation_store] } }
              - { arg: capabilities, has: { any: [made: "*Durability", { made: StepPersistence, where: { arg: [store, 0], type: written, not: { made: "{InMemory,Sqlite}StepStore" } } }] } }
              - some: ["{Temporal,DBOS,Prefect}Agent", "Agent()**.{all,new}_messages_json"]

  - ids: spend-budget
    from: "2.23.0"
    each: *runs
    set: *budget
  - ids: spend-budget
    before: "2.23.0"
    each: *runs
    set: *budget
    fix: Pass `agent.run(prompt, usage_limits=UsageLimits(total_tokens_limit=200_000))`.

  - ids: run-deadline
    each: *runs
    set:
      any:
        - { arg: timeout, atMost: 86400 }
        - unsure:
            any:
              - arg: cancellation_token
              - some: asyncio:wait_for
              - uses: ["asyncio:timeout", "anyio:{fail,move_on}_after"]
              - all: [arg: usage, { calls: *runs, where: { arg: timeout } }]

  - ids: tool-timeouts
    each: *agents
    when: { any: [arg: tools, some: *decorators] }
    set:
      any:
        - { arg: tool_timeout, atMost: 3600 }
        - all:
            - not: { arg: tools, has: { not: { any: [type: collection, { made: Tool, where: *limited }] } } }
            - not: { some: *decorators, where: { not: *limited } }
  - ids: tool-timeouts
    each: FunctionToolset
    set:
      any:
        - *limited
        - all:
            - any: [arg: [0, tools], some: &added "FunctionToolset().{tool,tool_plain,add_function}"]
            - not: { arg: [0, tools], has: { not: { made: Tool, where: *limited } } }
            - not: { some: *added, where: { not: *limited } }
            - not: { unsure: { some: FunctionToolset().add_tool } }

unscanned:
  tool-output-as-user-message: It depends on whether a tool's body returns images or files.
  clean-stop: It depends on whether each tool is a coroutine, and on who stops background jobs.
