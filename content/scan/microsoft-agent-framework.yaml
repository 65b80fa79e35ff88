packages: [pkg:pypi/agent-framework-core, pkg:pypi/agent-framework]
imports: [agent_framework, agent_framework_*]

define:
  # ChatAgent, create_agent, ai_function and setup_observability are the previews' names.
  - &from-client "*Client().{as_agent,create_agent}"
  - &agents ["{Agent,RawAgent,ChatAgent,FoundryAgent,create_harness_agent}", *from-client]
  - &runs "**.{run,run_stream}"
  - &servers "MCP{Stdio,StreamableHTTP,Websocket}Tool"
  - &hyperlight "Hyperlight{ExecuteCodeTool,CodeActProvider}"
  - &code-tools ["{Local,Docker}ShellTool", *hyperlight, "Monty{ExecuteCodeTool,CodeActProvider}"]
  - &memories "{FileMemory,MemoryContext,Mem0Context,RedisContext,CosmosMemoryContext,FoundryMemory}Provider"
  - &has-tools { any: [{ arg: tools }, { made: create_harness_agent }, { some: *runs, where: { arg: tools } }] }

  # `tools` takes one tool or a list. The shell asks by default, and a provider's tools never reach the gate.
  - &own
    all:
      - {}
      - not: { type: collection }
      - not: { surely: { arg: load_tools, is: false } }
      - not: { made: ["*ShellTool", "*ShellTool().as_function", "*Client**.get_*_tool", "Hosted*Tool"] }
  - &owns { arg: tools, any: [*own, { type: collection, has: *own }] }
  - &has-own-tools { any: [*owns, { some: *runs, where: *owns }] }
  - &flagged
    made: [tool, ai_function, FunctionTool, AIFunction, *servers, "**.as_tool"]
    where:
      any:
        - { arg: approval_mode, is: always_require }
        - { arg: approval_mode, type: collection, all: [{ arg: always_require_approval }] }
        - { unsure: { arg: approval_mode, type: function } }
  - &flags { arg: tools, any: [*flagged, { type: collection, has: *flagged }] }
  - &gated { any: [*flags, { all: [{ some: *runs, where: *flags }, { every: *runs, where: *flags }] }] }
  - &intercepts
    any:
      - { made: [function_middleware, FunctionMiddleware] }
      - { type: function, not: { made: [agent_middleware, chat_middleware] } }

  - &responses { made: &responses-clients "{,Raw}{OpenAI,Foundry}ChatClient" }
  - &unstored-run { arg: options.store, is: false }
  - &deadline { arg: function_invocation_configuration.max_duration_seconds, atMost: 86400 }
  - &unbound { arg: function_invocation_configuration.disable_approval_response_binding }
  - &outside-project { all: [{}, { not: { is: [.env, ./.env] } }] }
  - &labels
    not: { arg: default_integrity, any: [{ made: IntegrityLabel.TRUSTED }, { is: trusted }] }
  - &enforces { any: [{ not: { arg: block_on_violation, is: false } }, { arg: approval_on_violation }] }
  - &tracks { arg: middleware, has: { made: LabelTrackingFunctionMiddleware, where: *labels } }
  - &history
    made: "{File,Redis,Cosmos}HistoryProvider"
    where: { not: { arg: store_outputs, is: false } }
  - &set-up [configure_otel_providers, setup_observability]
  - &azure-monitor ["**.configure_azure_monitor", "azure.monitor.opentelemetry:configure_azure_monitor"]
  - &exporters ["opentelemetry.exporter:*Exporter", "azure.monitor.opentelemetry:AzureMonitorTraceExporter"]
  - &exports
    all:
      - not: { env: ENABLE_INSTRUMENTATION, is: ["false", "False", "0"] }
      - not: { uses: disable_instrumentation }
      - any:
          - calls: *set-up
            where: { any: [{ arg: otlp_endpoint }, { arg: exporters, has: { made: *exporters } }] }
          - all: [{ calls: *set-up }, { env: [OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT] }]
          - calls: *azure-monitor
          - all:
              - { calls: "opentelemetry:set_tracer_provider" }
              - { calls: "opentelemetry:**.add_span_processor", where: { arg: 0, has: { made: *exporters } } }
          # The collector's address usually comes from the deployment.
          - unsure: { any: [{ uses: *set-up }, { uses: "opentelemetry:set_tracer_provider" }] }

features:
  shell: { each: *code-tools }
  files: [{ each: FileAccessProvider }, { each: create_harness_agent, when: { arg: file_access_store } }]
  web:
    - { each: ["*Client**.get_web_search_tool", HostedWebSearchTool] }
    - { each: create_harness_agent, when: { not: { arg: disable_web_search } } }
  mcp: { each: [*servers, MCPSkillsSource, SecureMCPToolProxy, "*Client**.get_mcp_tool", HostedMCPTool] }
  memory: [{ each: *memories }, { each: create_harness_agent, when: { not: { arg: disable_file_memory } } }]
  subagents:
    - each: ["**.as_tool", "{Sequential,Concurrent,GroupChat,Handoff,Magentic}Builder", BackgroundAgentsProvider]
    - { each: *agents, when: { any: [{ some: &workflows ["*Builder", "*Builder()**", AgentExecutor] }, { arg: background_agents }] } }
  tracing: [{ each: *set-up }, { each: *azure-monitor }, { each: "opentelemetry:set_tracer_provider" }]

rules:
  - ids: [inherited-environment, scrubbed-shell-env]
    each: LocalShellTool
    set:
      all:
        - { arg: clean_env, is: true }
        - not: { arg: env, made: ["os:environ", "os:environ.copy"] }
        # A spread of the whole environment makes this key undetermined.
        - not: { arg: env.OPENAI_API_KEY, type: written }

  - ids: [host-execution, sandbox]
    each: *code-tools
    set: { not: { made: LocalShellTool } }

  - ids: sandbox-offline
    each: DockerShellTool
    set:
      all:
        - any: [{ not: { arg: network, type: written } }, { arg: network, is: none }]
        - not: { arg: &extra [unsafe_extra_run_args, extra_run_args], has: { startsWith: --net } }
  - ids: sandbox-offline
    each: *hyperlight
    set: { not: { any: [{ arg: allowed_domains }, { some: "**.add_allowed_domains" }] } }
    fix: Leave `allowed_domains` empty.

  - ids: hardened-sandbox
    each: DockerShellTool
    set:
      not:
        any:
          - { arg: user, any: [{ is: [root, "0", ""] }, { startsWith: ["root:", "0:"] }] }
          - { arg: [memory, pids_limit], is: [0, "0", -1] }
          - { arg: *extra, has: { startsWith: [--privileged, --cap-add, --user, --security-opt] } }

  - ids: shared-code-session
    each: "{Local,Docker}ShellTool"
    set:
      any:
        - made: DockerShellTool
          where: { all: [{ arg: mode, is: stateless }, { not: { arg: mount_readonly, is: false } }] }
        # A stateless local shell leaves its files on the host. One made in a function may serve one conversation.
        - unsure: { any: [{ arg: mode, is: stateless }, { not: { topLevel: true } }] }

  # Whether the tools are coroutines cannot be read from the call.
  - ids: clean-stop
    each: LocalShellTool
    set: { unsure: { arg: mode, is: stateless } }

  - ids: unrequested-web-search
    each: create_harness_agent
    when: { arg: [client, 0], made: ["OpenAIChat*Client", FoundryChatClient, "Anthropic*Client", GeminiChatClient] }
    set: { arg: disable_web_search }

  - ids: unreviewed-memory
    from: "1.10"
    each: create_harness_agent
    set: { arg: disable_file_memory }

  - ids: retrieved-text-as-user-message
    each: [*memories, AzureAISearchContextProvider]

  - ids: server-text-in-instructions
    each: MCPSkillsSource

  - ids: silent-tool-reload
    each: *servers
    set: { arg: allowed_tools }

  # A WorkflowFactory that is given an agent factory loads no file of its own.
  - ids: [implicit-dotenv, workspace-config-ignored]
    each: [AgentFactory, WorkflowFactory]
    when: { not: { arg: agent_factory } }
    set:
      any:
        - { arg: [env_file_path, env_file], all: [*outside-project] }
        - { unsure: { env: PYTHON_DOTENV_DISABLED } }

  - ids: usage-telemetry
    from: "1.13"
    each: ["Foundry{ChatClient,Agent,EmbeddingClient}", "OpenAI{Chat,ChatCompletion,Embedding}Client"]
    when:
      any:
        - { made: "Foundry*" }
        - { arg: [azure_endpoint, credential, api_version], type: written }
        - { arg: async_client, made: "openai:AsyncAzureOpenAI" }
    set:
      any:
        - { env: AGENT_FRAMEWORK_USER_AGENT_DISABLED, is: ["true", "True", "TRUE", "1"], beforeImport: true }
        # This removes the code for the features, and leaves the framework's name.
        - unsure: { env: AGENT_FRAMEWORK_FEATURE_MASK_DISABLED, is: ["true", "True", "TRUE", "1"] }

  # In the previews, OpenAIChatClient used Chat Completions.
  - ids: conversations-stored-at-provider
    from: "1.0.0"
    each: *agents
    when:
      all:
        - { uses: *responses-clients }
        - any: [{ arg: [client, 0], all: [*responses] }, { made: *from-client, where: { arg: $on, all: [*responses] } }]
    set:
      any:
        - all:
            - { arg: default_options.store, is: false }
            - not: { some: *runs, where: { arg: options.store, is: true } }
        - all: [{ some: *runs, where: *unstored-run }, { every: *runs, where: *unstored-run }]
        # A server at another address may store nothing.
        - unsure: { surely: { arg: [client.base_url, 0.base_url, $on.base_url], type: written } }

  - ids: approval-gate
    each: *agents
    when: *has-own-tools
    set: { any: [*gated, { unsure: { arg: middleware, has: *intercepts } }] }

  - ids: gate-covers-subagents
    each: *agents
    when:
      all:
        - *has-own-tools
        - any: [{ some: *workflows }, &delegated { some: ["**.as_tool", BackgroundAgentsProvider, create_harness_agent] }]
    set: { all: [*gated, { not: *delegated }] }

  # The switch is one part of it: the application must also edit the call, and run without a session.
  - ids: edit-before-approval
    from: "1.20"
    each: *agents
    when: { all: [{ uses: [tool, FunctionTool, *servers] }, *gated] }
    set:
      unsure:
        any:
          - *unbound
          - { arg: [client, 0], all: [*unbound] }
          - { made: *from-client, where: { arg: $on, all: [*unbound] } }
          - { uses: add_agent_framework_fastapi_endpoint }

  - ids: injection-containment
    each: *agents
    when: *has-tools
    set:
      any:
        - arg: context_providers
          has:
            made: SecureAgentConfig
            where: { all: [*labels, *enforces, { not: { arg: enable_policy_enforcement, is: false } }] }
        - all: [*tracks, { arg: middleware, has: { made: PolicyEnforcementFunctionMiddleware, where: *enforces } }]
        - &by-hand { unsure: { uses: "SecureAgentConfig().get_middleware" } }

  - ids: provenance-labels
    each: *agents
    when: *has-tools
    set: { any: [{ arg: context_providers, has: { made: SecureAgentConfig, where: *labels } }, *tracks, *by-hand] }

  # Without the switch, a run that is killed leaves no history. The harness agent always has it on.
  - ids: durable-record
    from: "1.1"
    each: *agents
    when: *has-tools
    set: &recorded
      any:
        - all:
            - any: [{ arg: require_per_service_call_history_persistence }, { made: create_harness_agent }]
            - any:
                - { arg: context_providers, has: *history }
                - { arg: history_provider, all: [*history] }
                - unsure: { arg: [context_providers, history_provider], has: { made: HistoryProvider } }
        - *exports
  - ids: durable-record
    before: "1.1"
    each: *agents
    when: *has-tools
    set: *recorded
    fix: Export the spans of tool calls, by calling `configure_otel_providers()` with `OTEL_EXPORTER_OTLP_ENDPOINT` set. `FileHistoryProvider` needs 1.1.

  - ids: open-export
    each: *agents
    set: *exports

  - ids: run-deadline
    each: *agents
    when: *has-tools
    set:
      any:
        - *deadline
        - { arg: [client, 0], all: [*deadline] }
        - { made: *from-client, where: { arg: $on, all: [*deadline] } }
        - unsure: { uses: "asyncio:{wait_for,timeout}" }
