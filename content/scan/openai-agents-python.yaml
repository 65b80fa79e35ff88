packages: [pkg:pypi/openai-agents]
imports: [agents]
companions: [litellm]

define:
  - &agents [Agent, SandboxAgent]
  - &agents-and-clones [Agent, SandboxAgent, "{Agent,SandboxAgent}().clone"]
  - &runs
    - Runner.{run,run_sync,run_streamed}
    - "{Runner,AgentRunner}().{run,run_sync,run_streamed}"
    - responses_websocket_session().{run,run_streamed}
    - run_demo_loop
  - &function-tools [function_tool, "agents.decorators:tool", FunctionTool]
  - &servers MCPServer{Stdio,Sse,StreamableHttp}
  - &clients "{UnixLocal,Docker,E2B,Modal,Daytona,Vercel,Cloudflare,Blaxel}SandboxClient"
  - &isolated { not: { made: UnixLocalSandboxClient } }

  - &flagged
    arg: needs_approval
    any: [{ is: true }, { type: function, not: { returns: { is: [false, null] } } }]
  - &has-function-tools { arg: tools, has: { made: *function-tools } }
  - &has-gated-tool
    arg: tools
    has: { made: [function_tool, "agents.decorators:tool", "*Tool", "*Agent().as_tool"], where: *flagged }
  - &gate-fix "Pass `needs_approval=True` to each consequential tool, as in `@function_tool(needs_approval=True)`."

  - &switched-off { made: set_tracing_disabled, where: { arg: [0, disabled], is: true } }
  - &not-switched-on { not: { calls: set_tracing_disabled, where: { arg: [0, disabled], is: false } } }
  - &variable { env: OPENAI_AGENTS_DISABLE_TRACING, is: ["1", "true", "True", "TRUE"] }
  # In older releases, a trace that is opened around the run stays on.
  - &off-for-run { all: [{ arg: run_config.tracing_disabled, is: true }, { not: { unsure: { uses: "agents:trace" } } }] }
  - &off { all: [any: [{ calls: set_tracing_disabled, where: *switched-off }, *variable], *not-switched-on] }
  - &traced { not: { any: [*off, { arg: run_config.tracing_disabled, is: true }] } }
  - &own-endpoint { made: BackendSpanExporter, where: { arg: [endpoint, 3], not: { any: [not: { type: written }, contains: api.openai.com] } } }
  - &to-openai
    any:
      - made: default_processor
      - made: BatchTraceProcessor
        where: { arg: [0, exporter], all: [made: [default_exporter, BackendSpanExporter], not: *own-endpoint] }
  - &replaced { made: set_trace_processors, where: { not: { arg: [0, processors], has: *to-openai } } }
  - &off-or-replaced
    all:
      - calls: [set_tracing_disabled, set_trace_processors]
        where: { any: [all: [*switched-off, *not-switched-on], *replaced] }
      - not: { calls: add_trace_processor, where: { arg: 0, all: [*to-openai] } }
  - &instrumented
    uses: [set_trace_provider, "logfire:instrument_openai_agents", "*:OpenAIAgentsInstrumentor"]
  - &other-processor
    any:
      - { calls: set_trace_processors, where: { arg: [0, processors] } }
      - { uses: add_trace_processor }
      - *instrumented
  - &no-content { arg: run_config.trace_include_sensitive_data, is: false }

  - &not-stored { arg: [model_settings.store, model_settings.extra_body.store], is: false }
  - &not-stored-by-run { arg: run_config.model_settings.store, is: false }
  - &other-model
    any:
      - startsWith: [litellm/, any-llm/]
      - made: [OpenAIChatCompletionsModel, LitellmModel, AnyLLMModel, ScriptedModel, Model]
      - { made: OpenAIProvider().get_model, where: { arg: $on.use_responses, is: false } }
  - &rerouted { arg: run_config.model_provider, not: { any: [not: { type: written }, made: [MultiProvider, OpenAIProvider]] } }
  - &other-model-for-run { arg: run_config.model, all: [*other-model] }

  - &no-dotenv { env: LITELLM_MODE, is: PRODUCTION, beforeImport: true }
  - &dotenv-disabled { env: PYTHON_DOTENV_DISABLED, is: ["1", "true"], beforeImport: true }
  - &sqlite [SQLiteSession, AsyncSQLiteSession, AdvancedSQLiteSession]
  - &default-capabilities { not: { arg: capabilities, type: written } }

features:
  shell:
    - { each: [Shell, Capabilities.default, ShellTool, LocalShellTool, CodeInterpreterTool, codex_tool] }
    - { each: SandboxAgent, when: *default-capabilities }
  files: { each: [SandboxAgent, ApplyPatchTool] }
  web: { each: [WebSearchTool, ComputerTool] }
  mcp: { each: [*servers, HostedMCPTool] }
  memory:
    - { each: [Memory, "*SQLiteSession", "{Redis,Dapr,MongoDB,SQLAlchemy,OpenAIConversations}Session"] }
    - { each: "{Redis,Dapr,MongoDB,SQLAlchemy}Session.from_*" }
  subagents: [{ each: ["*Agent().as_tool", handoff] }, { each: *agents, when: { arg: handoffs } }]
  tracing: { each: *runs, when: *traced }

rules:
  # Whatever runs an agent from outside the project traces it.
  - ids: [trace-export, no-content-export]
    each: *agents
    when: { not: { uses: *runs } }
    set: { any: [*off-or-replaced, unsure: { any: [*variable, *instrumented] }] }
  - ids: [trace-export, no-content-export]
    from: "0.6.6"
    each: *runs
    set: { any: [*off-or-replaced, all: [*variable, *not-switched-on], *off-for-run, unsure: *instrumented] }
  - ids: [trace-export, no-content-export]
    before: "0.6.6"
    each: *runs
    set:
      any:
        - *off-or-replaced
        - all: [{ env: OPENAI_AGENTS_DISABLE_TRACING, is: ["1", "true", "True", "TRUE"], beforeImport: true }, *not-switched-on]
        - *off-for-run
        - unsure: *instrumented

  - ids: [content-in-traces, content-free-traces]
    from: "0.2.10"
    each: *runs
    when: *traced
    set:
      any:
        - *no-content
        - all:
            - { env: OPENAI_AGENTS_TRACE_INCLUDE_SENSITIVE_DATA, is: ["0", "false", "False", "FALSE", "no", "off"] }
            - not: { arg: run_config.trace_include_sensitive_data }
  - ids: [content-in-traces, content-free-traces]
    before: "0.2.10"
    each: *runs
    when: *traced
    set: *no-content
    fix: Pass `run_config=RunConfig(trace_include_sensitive_data=False)` to each run.

  - ids: open-export
    each: *runs
    set:
      all:
        - not: *off
        - any:
            - calls: [set_trace_processors, add_trace_processor]
              where:
                arg: [0, processors]
                has: { made: BatchTraceProcessor, where: { arg: [0, exporter], all: [*own-endpoint] } }
            - unsure: *other-processor

  # A run's model and settings override the agent's, and reach the agents that it hands off to.
  - ids: conversations-stored-at-provider
    each: *agents
    when:
      not:
        any:
          - all: [{ arg: model, all: [*other-model] }, not: { some: *runs, where: { arg: run_config.model, not: *other-model, type: written } }]
          - all: [{ some: *runs }, { every: *runs, where: *other-model-for-run }]
          - all:
              - { calls: set_default_openai_api, where: { arg: [0, api], is: chat_completions } }
              - not: { arg: model, made: "OpenAIResponses*Model" }
    set:
      any:
        - all: [*not-stored, not: { some: *runs, where: { arg: run_config.model_settings.store, is: true } }]
        - all: [{ some: *runs }, { every: *runs, where: *not-stored-by-run }]
        - unsure: { some: *runs, where: *rerouted }
        - unsure: { all: [not: { some: *runs }, { calls: *runs, where: { any: [*not-stored-by-run, *other-model-for-run, *rerouted] } }] }

  - ids: approval-gate
    from: "0.8.0"
    each: *agents-and-clones
    when: *has-function-tools
    set: *has-gated-tool
    fix: *gate-fix
  - ids: approval-gate
    before: "0.8.0"
    each: *agents-and-clones
    when: *has-function-tools
  - ids: approval-gate
    from: "0.8.0"
    each: [ShellTool, ApplyPatchTool]
    when: { arg: [0, executor, editor] }
    set: { all: [*flagged, not: { unsure: { arg: on_approval } }] }
    fix: Pass `needs_approval=True` to the tool, and put each interruption to a person.
  - ids: approval-gate
    from: "0.8.0"
    each: *servers
    set:
      any:
        - { arg: require_approval, is: [always, true] }
        - all:
            - { some: *agents }
            - { every: *agents, where: { arg: mcp_config.tool_needs_approval, is: true } }
        - unsure: { arg: require_approval, any: [type: collection, type: function] }
        - unsure: { all: [not: { some: *agents }, { calls: *agents, where: { arg: mcp_config.tool_needs_approval } }] }
        - unsure: { some: *agents, where: { arg: mcp_config.tool_needs_approval, type: function } }
    fix: Pass `require_approval="always"` to the server.
  - ids: approval-gate
    each: SandboxAgent
    when: { any: [*default-capabilities, { arg: capabilities, has: { made: [Shell, Filesystem, Capabilities.default] } }] }
    set: { unsure: { arg: capabilities, has: { made: [Shell, Filesystem], where: { arg: configure_tools } } } }
    fix: Set `needs_approval = True` on each tool in `Shell(configure_tools=...)` and `Filesystem(configure_tools=...)`.

  - ids: gate-covers-subagents
    each: "*Agent().as_tool"
    when: { arg: $on, all: [*has-function-tools] }
    set: { arg: $on, all: [*has-gated-tool] }

  - ids: guards-fail-closed
    each: guardrails:GuardrailAgent
    set: { arg: raise_guardrail_errors, is: true }

  - ids: [host-execution, sandbox]
    each: *clients
    set: *isolated

  - ids: no-host-execution
    each: *clients
    set: { any: [*isolated, unsure: { calls: Shell, where: { arg: configure_tools } }] }

  - ids: [inherited-environment, scrubbed-shell-env]
    each: UnixLocalSandboxClient
    set: { arg: inherit_host_environment, is: false }

  - ids: [sandbox-online, sandbox-offline]
    each: DockerSandboxClientOptions
    set: { arg: network_mode, is: none }
  - ids: [sandbox-online, sandbox-offline]
    each: E2BSandboxClientOptions
    set: { arg: [allow_internet_access, 6], is: false }
    fix: Pass `E2BSandboxClientOptions(sandbox_type="e2b", allow_internet_access=False)`.
  - ids: [sandbox-online, sandbox-offline]
    each: "{Modal,Daytona,Vercel,Cloudflare,Blaxel}SandboxClientOptions"
    set: { unsure: { arg: network_policy } }
  - ids: [sandbox-online, sandbox-offline]
    each: SandboxRunConfig
    when: { all: [{ arg: options, type: collection }, { arg: client, made: "{Docker,E2B}SandboxClient" }] }
    set: { any: [{ arg: options.network_mode, is: none }, { arg: options.allow_internet_access, is: false }] }

  - ids: root-container
    each: DockerSandboxClient

  - ids: hardened-sandbox
    each: *clients
    set: { not: { made: "{UnixLocal,Docker}SandboxClient" } }

  - ids: [repository-instructions, workspace-instructions-ignored]
    each: SandboxAgent
    set: { arg: base_instructions, any: [type: string, type: function] }

  - ids: unreviewed-memory
    each: agents:Memory
    set: { arg: read, is: null }

  - ids: long-background-runs
    from: "0.23.1"
    each: agents:Memory
    set: { any: [{ arg: generate, is: null }, { arg: generate.phase_two_max_turns, atMost: 100 }] }
  - ids: long-background-runs
    before: "0.23.1"
    each: agents:Memory
    set: { arg: generate, is: null }
    fix: Pass `Memory(generate=None)`, or leave out the `Memory` capability.

  - ids: [implicit-dotenv, workspace-config-ignored]
    imported: [LitellmModel, LitellmProvider, litellm_model, litellm_provider]
    set: { any: [*no-dotenv, *dotenv-disabled] }
  # This prefix imports LiteLLM when the run starts.
  - ids: [implicit-dotenv, workspace-config-ignored]
    each: [Agent, SandboxAgent, RunConfig]
    when: { all: [surely: { arg: model, startsWith: litellm/ }, not: { uses: [LitellmModel, LitellmProvider] }] }
    set: { any: [*no-dotenv, *dotenv-disabled, all: [{ env: LITELLM_MODE, is: PRODUCTION }, not: { uses: "litellm:**" }]] }

  - ids: silent-tool-reload
    each: *servers
    set:
      all:
        - { arg: [cache_tools_list, 1], is: true }
        - arg: [tool_filter, 4]
          any:
            - { made: create_static_tool_filter, where: { arg: [allowed_tool_names, 0] } }
            - { all: [not: { made: create_static_tool_filter }, not: { type: function }, arg: allowed_tool_names] }
            - unsure: { type: function }

  - ids: durable-record
    each: *runs
    set:
      any:
        - arg: session
          any:
            - { made: *sqlite, where: { arg: [db_path, 1], type: written, not: { any: [is: ["", null], contains: ":memory:"] } } }
            - made: ["{Redis,Dapr,MongoDB}Session", "{Redis,Dapr,MongoDB}Session.from_*"]
            - { made: SQLAlchemySession.from_url, where: { arg: url, not: { contains: ":memory:" } } }
            - unsure: { type: written, not: { any: [is: null, made: *sqlite, made: [SQLAlchemySession.from_url, OpenAIConversationsSession]] } }
        - unsure: { all: [*traced, *other-processor] }

  - ids: tool-timeouts
    each: *function-tools
    set: { arg: [timeout, timeout_seconds], atMost: 3600 }

unscanned:
  clean-stop: It depends on whether each tool is a coroutine, and on who closes each sandbox session.
