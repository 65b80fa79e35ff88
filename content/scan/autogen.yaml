packages: [pkg:pypi/autogen-agentchat, pkg:pypi/autogen-core, pkg:pypi/autogen-ext]
imports: [autogen_agentchat, autogen_core, autogen_ext]

define:
  - &docker "Docker{CommandLine,Jupyter}CodeExecutor"
  - &sandboxes [*docker, ACADynamicSessionsCodeExecutor]
  - &executors ["{LocalCommandLine,Jupyter,ACADynamicSessions}CodeExecutor", *docker, create_default_code_executor]
  - &code-users [PythonCodeExecutionTool, CodeExecutorAgent, MagenticOne]
  - &teams ["{RoundRobin,Selector,MagenticOne}GroupChat", Swarm, GraphFlow]
  - &runs "**.{run,run_stream,on_messages,on_messages_stream}"
  - &has-tools { arg: [tools, workbench] }
  - &stores "{List,ChromaDBVector,Redis,Mem0,TextCanvas}Memory"
  - &adapters [mcp_server_tools, "*McpToolAdapter", "*McpToolAdapter.from_server_params"]
  - &several { arg: [participants.1, "0.1"], type: written }
  - &relays-output
    any:
      - { made: AssistantAgent, where: *has-tools }
      - { made: [CodeExecutorAgent, FileSurfer, MultimodalWebSurfer] }
  - &shares-output { all: [*several, { arg: [participants, 0], has: *relays-output }] }
  # An agent that reflects replies in the model's words, which may still repeat the result.
  - &reflects
    unsure:
      not:
        arg: [participants, 0]
        has: { all: [*relays-output, { not: { made: AssistantAgent, where: { arg: reflect_on_tool_use } } }] }

  - &tokens
    made: TokenUsageTermination
    where: { arg: [max_total_token, max_prompt_token, max_completion_token, 0], atMost: 100000000 }
  - &clock { made: TimeoutTermination, where: { arg: [timeout_seconds, 0], atMost: 86400 } }
  - &custom { unsure: { made: [FunctionalTermination, TerminationCondition] } }
  - &timer { unsure: { uses: "asyncio:{wait_for,timeout}" } }
  - &alone { all: [*has-tools, { some: *runs }] }

  - &spelt-out { not: { made: "logging:{NOTSET,DEBUG,INFO,WARN,WARNING,ERROR,CRITICAL}" } }
  - &verbose { any: [{ made: "logging:{NOTSET,DEBUG,INFO}" }, { all: [*spelt-out, { is: [DEBUG, INFO, 10, 20] }] }] }
  - &quiet
    any:
      - { made: "logging:{WARN,WARNING,ERROR,CRITICAL}" }
      - { all: [*spelt-out, { is: [WARN, WARNING, ERROR, CRITICAL, 30, 40, 50] }] }
  - &own-logger
    arg: [$on.0, $on.name]
    any: [{ is: [autogen_core, autogen_core.events] }, { made: "autogen_core:{ROOT,EVENT}_LOGGER_NAME" }]
  - &exporters ["opentelemetry.exporter:*Exporter", "azure.monitor.opentelemetry:AzureMonitorTraceExporter"]
  - &tracing ["opentelemetry:set_tracer_provider", "azure.monitor.opentelemetry:configure_azure_monitor"]
  - &exports
    any:
      - all:
          - { calls: "opentelemetry:set_tracer_provider" }
          - { calls: "opentelemetry:**.add_span_processor", where: { arg: 0, has: { made: *exporters } } }
      - { calls: "azure.monitor.opentelemetry:configure_azure_monitor" }
      - unsure: { all: [{ uses: *tracing }, { not: { uses: "opentelemetry:ConsoleSpanExporter" } }] }
      - unsure: { uses: ["logfire:configure", "openlit:init", "phoenix.otel:register", "traceloop:Traceloop.init"] }

features:
  shell: [{ each: *executors }, { each: *code-users }]
  files: { each: [FileSurfer, MagenticOne] }
  web: { each: [MultimodalWebSurfer, HttpTool, MagenticOne] }
  mcp: [{ each: McpWorkbench }, { each: *adapters }]
  memory: [{ each: [*stores, Teachability] }, { each: AssistantAgent, when: { arg: memory } }]
  subagents: [{ each: [AgentTool, TeamTool, SocietyOfMindAgent, MagenticOne] }, { each: *teams, when: *several }]
  tracing: { each: *tracing }

rules:
  - ids: inherited-environment
    each: [LocalCommandLineCodeExecutor, DockerCommandLineCodeExecutor]
    set: { made: DockerCommandLineCodeExecutor }

  - ids: [host-execution, sandbox]
    each: *executors
    set: { made: *sandboxes }
  - ids: [host-execution, sandbox]
    each: MagenticOne
    when: { not: { arg: [code_executor, 3] } }

  # An approval function may ask a person or a model. One that always approves is no gate.
  - ids: no-host-execution
    each: *code-users
    set:
      any:
        - { made: PythonCodeExecutionTool, where: { arg: [executor, 0], made: *sandboxes } }
        - { made: CodeExecutorAgent, where: { arg: [code_executor, 1], made: *sandboxes } }
        - { made: MagenticOne, where: { arg: [code_executor, 3], made: *sandboxes } }
        - unsure: { arg: approval_func, all: [{}, { not: { arg: approved, is: true } }] }
    fix: Give it a `DockerCommandLineCodeExecutor()`. From 0.7.2, `CodeExecutorAgent(..., approval_func=...)` can instead hold each batch of code for a person.

  - ids: [root-container, hardened-sandbox]
    each: [DockerCommandLineCodeExecutor, ACADynamicSessionsCodeExecutor]
    set:
      any:
        - { made: ACADynamicSessionsCodeExecutor }
        - unsure: { arg: [image, 0], all: [{}, { not: { startsWith: "python:" } }] }
  - ids: hardened-sandbox
    each: DockerJupyterCodeExecutor

  - ids: sandbox-online
    each: *docker

  # One that is made in a function may be made for each conversation.
  - ids: shared-code-session
    each: *executors
    set: { unsure: { not: { topLevel: true } } }

  - ids: tool-output-as-user-message
    from: "0.7.2"
    each: *teams
    when: *shares-output
    set: *reflects
  - ids: tool-output-as-user-message
    before: "0.7.2"
    each: *teams
    when: *shares-output
    set: *reflects
    fix: Delegate with `AgentTool(agent)`, whose output stays a tool result. It needs 0.5.4 or later.

  - ids: memory-as-system-message
    each: AssistantAgent
    when: { all: [{ uses: *stores }, { arg: memory, has: { made: *stores } }] }

  - ids: unreviewed-memory
    each: [Teachability, "TextCanvasMemory().get_{update_file,apply_patch}_tool"]

  # A store that is made once, or has a fixed name, is shared. A scan cannot tell whether any other is.
  - ids: partitioned-memory
    each: "{List,ChromaDBVector,Redis,Mem0}Memory"
    set:
      unsure:
        all:
          - not: { topLevel: true }
          - any:
              - { made: ListMemory }
              - { made: Mem0Memory, where: { not: { arg: [user_id, 0], type: constant, all: [{}] } } }
              - made: "{ChromaDBVector,Redis}Memory"
                where:
                  arg: [config, 0]
                  all: [{ arg: [collection_name, index_name, persistence_path], type: written, not: { type: constant } }]
    fix: Build an agent for each conversation, with a store of that user's own, such as a separate `ListMemory()` or a Chroma `collection_name` for each user.

  - ids: [silent-tool-reload, mcp-argument-validation]
    each: [McpWorkbench, mcp_server_tools, "*McpToolAdapter", "*McpToolAdapter.from_server_params"]
    set: { made: *adapters }

  - ids: arguments-in-logs
    each: ["logging:basicConfig", "logging:getLogger().setLevel", "logging:root.setLevel"]
    when:
      all:
        - { uses: ["*Agent", "*ChatCompletionClient", "*AgentRuntime", MagenticOne] }
        - { arg: [level, 0], all: [*verbose] }
        - any:
            - { made: ["logging:basicConfig", "logging:root.setLevel"] }
            - all:
                - not: { arg: $on.0, made: "globalThis:__name__" }
                - any: [*own-logger, { not: { arg: [$on.0, $on.name] } }]
    set:
      all:
        - { any: [{ made: ["logging:basicConfig", "logging:root.setLevel"] }, { not: *own-logger }] }
        - { calls: "logging:getLogger().setLevel", where: { all: [*own-logger, { arg: [0, level], all: [*quiet] }] } }

  # Before 0.4.9, the runtime did not take the process's tracer provider, and tools made no spans.
  - ids: [content-in-traces, content-free-traces]
    from: "0.4.9"
    before: "0.6.2"
    each: &traced ["{RoundRobin,Selector,MagenticOne}GroupChat", Swarm, GraphFlow, MagenticOne]
    when: { uses: *tracing }
    set: &untraced { arg: runtime.tracer_provider, made: "opentelemetry:NoOpTracerProvider" }
    fix: Give the team `runtime=SingleThreadedAgentRuntime(tracer_provider=NoOpTracerProvider())`, and start that runtime yourself.
  - ids: [content-in-traces, content-free-traces]
    from: "0.6.2"
    each: *traced
    when: { uses: *tracing }
    set: { any: [{ env: AUTOGEN_DISABLE_RUNTIME_TRACING, is: "true" }, *untraced] }

  - ids: open-export
    from: "0.4.9"
    each: AssistantAgent
    set: *exports

  - ids: durable-record
    from: "0.4.9"
    each: AssistantAgent
    when: *has-tools
    set: { any: [*exports, { unsure: { calls: "logging:getLogger().addHandler", where: *own-logger } }] }

  - ids: conversations-stored-at-provider
    each: OpenAIAgent
    set: { arg: store, is: false }

  # A condition that waits for a word or a handoff is no limit, since the model may never give it.
  # Older releases take the condition and `max_turns` by position too.
  - ids: endless-loop
    each: ["{RoundRobin,Selector}GroupChat", Swarm]
    set:
      any:
        - { arg: max_turns, atMost: 100 }
        - { made: [RoundRobinGroupChat, Swarm], where: { arg: 2, atMost: 100 } }
        - arg: &ends [termination_condition]
          has: &bounded
            any:
              - { made: MaxMessageTermination, where: { arg: [max_messages, 0], atMost: 100 } }
              - *tokens
              - *clock
              - *custom
              - unsure: { made: [SourceMatchTermination, TextMessageTermination] }
        - { made: [RoundRobinGroupChat, Swarm], where: { arg: 1, has: *bounded } }

  - ids: spend-budget
    each: *teams
    set:
      any:
        - { arg: *ends, has: { any: [*tokens, *custom] } }
        - { made: [RoundRobinGroupChat, Swarm], where: { arg: 1, has: { any: [*tokens, *custom] } } }
    fix: Join `TokenUsageTermination(max_total_token=200_000)` to the team's `termination_condition` with `|`.
  - ids: spend-budget
    each: AssistantAgent
    when: *alone

  - ids: run-deadline
    each: *teams
    set:
      any:
        - { arg: *ends, has: { any: [*clock, *custom] } }
        - { made: [RoundRobinGroupChat, Swarm], where: { arg: 1, has: { any: [*clock, *custom] } } }
        - *timer
    fix: Join `TimeoutTermination(300)` to the team's `termination_condition` with `|`, and make a new one for each run.
  - ids: run-deadline
    each: AssistantAgent
    when: *alone
    set: *timer

  # A token is needed, but the tools must also be coroutines and the application must cancel it.
  - ids: clean-stop
    each: ["{AssistantAgent,*GroupChat,Swarm,GraphFlow}().{run,run_stream}"]
    when:
      arg: $on
      any:
        - { made: AssistantAgent, where: *has-tools }
        - { made: *teams, where: { arg: [participants, 0], has: { made: AssistantAgent, where: *has-tools } } }
    set: { unsure: { arg: cancellation_token } }

unscanned:
  raw-errors-to-model: It depends on whether the body of each tool catches its exceptions.
  authenticated-endpoints: It depends on the command that starts AutoGen Studio.
