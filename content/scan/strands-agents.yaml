packages: [pkg:pypi/strands-agents]
imports: [strands, strands_harness]
companions: [strands_tools]

define:
  - &agents [Agent, create_harness]
  - &agent-runs ["{Agent,create_harness,config_to_agent}()", "{Agent,create_harness,config_to_agent}().{invoke_async,stream_async}"]
  - &team-runs ["{Swarm,Graph}()", "{Swarm,Graph}().{invoke_async,stream_async}", "GraphBuilder()**.build()", "GraphBuilder()**.build().{invoke_async,stream_async}"]
  - &harness { made: create_harness }
  - &has-tools { any: [*harness, arg: [tools, 2, sandbox, load_tools_from_directory], arg: memory_manager.add_tool_config] }

  # The harness takes a list that names its tools, or a mapping that edits the default set.
  - &edits-defaults
    any:
      - arg: builtin_tools
        any: [not: { type: written }, is: null]
      - all: [{ arg: builtin_tools, has: { any: [not: { type: string }, is: exa] } }, not: { arg: "builtin_tools.*", is: false }]
  - &harness-shell
    made: create_harness
    where:
      any:
        - { arg: builtin_tools, has: { is: shell } }
        - arg: builtin_tools.shell
        - all: [*edits-defaults, not: { arg: builtin_tools.shell, is: false }]
  - &harness-files
    made: create_harness
    where:
      any:
        - { arg: builtin_tools, has: { is: [read, write, edit] } }
        - arg: [builtin_tools.read, builtin_tools.write, builtin_tools.edit]
        - all:
            - *edits-defaults
            - not: { all: [{ arg: builtin_tools.read, is: false }, { arg: builtin_tools.write, is: false }, { arg: builtin_tools.edit, is: false }] }
  - &harness-web
    made: create_harness
    where:
      any:
        - { arg: builtin_tools, has: { is: web_fetch } }
        - arg: builtin_tools.web_fetch
        - all: [*edits-defaults, not: { arg: builtin_tools.web_fetch, is: false }]
  - &harness-subagent
    made: create_harness
    where:
      any:
        - { arg: builtin_tools, has: { is: subagent } }
        - arg: builtin_tools.subagent
        - all: [*edits-defaults, not: { arg: builtin_tools.subagent, is: false }]

  - &tools [tools, 2]
  - &shells ["strands:{shell,bash,python_repl}", "strands:make_{shell,bash,python_repl}"]
  - &old-shells ["strands_tools:{shell,python_repl}"]
  - &files ["strands:{read,write,edit,file_editor}", "make_{read,write,edit,file_editor}"]
  - &old-files ["strands_tools:{file_read,file_write,editor}"]
  - &web ["{http_request,web_fetch}", "make_{http_request,web_fetch}"]
  - &children [Agent, Agent().as_tool]
  - &spawners ["strands:{subagent,swarm,graph}", "strands:make_{subagent,swarm,graph}"]
  - &old-spawners ["strands_tools:{use_agent,use_llm,swarm,graph,workflow}"]
  - &sandboxes [DockerSandbox, SshSandbox]
  # A list that cannot be followed holds no bundled tool that the program never imports.
  - &has-shell { any: [all: [any: [uses: *shells, &bundled { uses: "strands:vended_tools" }], { arg: *tools, has: { made: *shells } }], *harness-shell] }
  - &has-old-shell { all: [uses: *old-shells, { arg: *tools, has: { made: *old-shells } }] }
  - &has-files { all: [any: [uses: *files, uses: *old-files, *bundled], { arg: *tools, has: { any: [made: *files, made: *old-files] } }] }
  - &has-web { all: [any: [uses: *web, *bundled], { arg: *tools, has: { made: *web } }] }
  - &has-interpreter { all: [uses: "*programmatic_tool_caller", { arg: *tools, has: { made: "*programmatic_tool_caller" } }] }
  - &in-sandbox { arg: sandbox, made: *sandboxes }
  - &in-own-sandbox { arg: sandbox, type: written, not: { any: [is: null, made: NotASandboxLocalEnvironment] } }
  - &sandboxed
    any:
      - all: [*in-sandbox, not: { arg: *tools, has: { made: *shells, where: { all: [made: "make_*", { arg: sandbox, made: NotASandboxLocalEnvironment }] } } }]
      - all:
          - not: *harness-shell
          - not: { arg: *tools, has: { all: [made: *shells, not: { made: "make_*", where: *in-sandbox }] } }
      - unsure: *in-own-sandbox

  # A hook or handler of the application's own may be the check.
  - &hooked
    any:
      - { arg: interventions, has: { made: InterventionHandler } }
      - all:
          - uses: [BeforeToolCallEvent, BeforeToolInvocationEvent, BeforeToolsEvent, "*SteeringHandler"]
          - any: [arg: [hooks, plugins], some: "*().{add_hook,hooks}**"]
  - &lets-all-through { arg: allowed_tools, has: { is: "*" } }
  - &gated
    arg: interventions
    any:
      - is: ask
      - all:
          - type: collection
          - has: { any: [is: ask, &gate { made: HumanInTheLoop, where: { not: { any: [*lets-all-through, arg: [0, classifier]] } } }] }
      - *gate
  - &judged-gate
    arg: interventions
    any:
      - &judged
        any:
          - { type: string, not: { any: [is: "off", contains: .cedar] } }
          - { made: HumanInTheLoop, where: { any: [not: *lets-all-through, { arg: allowed_tools, has: { startsWith: "!" } }] } }
      - all: [type: collection, has: *judged]
  - &may-be-gated { any: [*judged-gate, *hooked] }
  - &holds-shell
    all:
      - *gated
      - not: { arg: interventions, has: { made: HumanInTheLoop, where: { arg: allowed_tools, has: { contains: [shell, bash, python_repl] } } } }
  - &policies [CedarAuthorization, DogwoodAuthorization]
  - &may-have-policy
    any: [{ arg: interventions, any: [contains: .cedar, has: { any: [made: *policies, contains: .cedar] }] }, *hooked]

  - &turns { arg: limits.turns, atMost: 1000 }
  - &tokens { arg: [limits.total_tokens, limits.output_tokens], atMost: 100000000 }
  - &may-be-limited
    any:
      - arg: invocation_context
      - all:
          - uses: [BeforeModelCallEvent, BeforeToolCallEvent, BeforeToolInvocationEvent]
          - arg: [$on.hooks, $on.plugins]
  - &delegates { any: [{ arg: *tools, has: { any: [made: *children, made: *spawners] } }, *harness-subagent] }

  - &exporters ["StrandsTelemetry()**.setup_{otlp,console}_exporter", "opentelemetry:set_tracer_provider"]
  - &exported
    any:
      - calls: StrandsTelemetry()**.setup_otlp_exporter
      - all: [calls: "opentelemetry:OTLPSpanExporter", any: [calls: "opentelemetry:set_tracer_provider", uses: StrandsTelemetry]]
      - all: [*harness, { env: OTEL_TRACES_EXPORTER, is: otlp }]
      - unsure: { any: [uses: ["opentelemetry:set_tracer_provider", "langfuse:*", "logfire:configure"], env: OTEL_EXPORTER_OTLP_ENDPOINT] }
  - &untrimmed { any: [{ arg: context_manager, is: false }, all: [not: *harness, not: { arg: context_manager }, { arg: conversation_manager, made: NullConversationManager }]] }
  - &record
    any:
      - *exported
      - arg: session_manager
        any: [made: S3SessionManager, { made: FileSessionManager, where: { arg: [storage_dir, 1], type: written, not: { is: null } } }]
      - all:
          - *untrimmed
          - arg: session_manager
            made: SnapshotSessionManager
            where: { all: [{ arg: save_latest_on, is: message }, { arg: storage, made: [LocalFileStorage, S3Storage] }] }
      - unsure: { arg: session_manager, type: written, not: { any: [is: null, { made: SnapshotSessionManager, where: { not: { arg: save_latest_on, is: message } } }] } }
      - unsure: { all: [*harness, not: { arg: session, is: [false, null] }] }
  - &extracts { arg: [0, stores], has: { arg: extraction } }
  - &no-harness-memory { all: [{ arg: memory, is: [false, null] }, not: { unsure: { arg: memory_manager } }] }

features:
  shell:
    - { imported: *shells }
    - { imported: ["strands_tools:{shell,python_repl}", "strands_tools:code_interpreter**", programmatic_tool_caller] }
    - { each: *sandboxes }
    - { each: create_harness, when: *harness-shell }
  files: [{ imported: *files }, { imported: *old-files }, { each: create_harness, when: *harness-files }]
  web: [{ imported: *web }, { imported: "strands_tools:{browser,tavily,exa}**" }, { each: create_harness, when: *harness-web }]
  mcp:
    - { each: [MCPClient, MCPClient.load_servers, make_mcp_router] }
    - { imported: "strands_tools:mcp_client" }
    - { each: create_harness, when: { arg: mcp_servers } }
  memory:
    - { each: MemoryManager }
    - { imported: "strands_tools:{memory,*_memory}**" }
    - { each: create_harness, when: { not: { arg: memory, is: [false, null] } } }
  subagents:
    - { each: [Swarm, GraphBuilder, Agent().as_tool] }
    - { imported: *old-spawners }
    - { each: *agents, when: *delegates }
  tracing: { each: *exporters }

rules:
  - ids: endless-loop
    each: *agent-runs
    set: { any: [*turns, *tokens, unsure: *may-be-limited] }
  - ids: step-cap
    each: *agent-runs
    set: { any: [*turns, unsure: *may-be-limited] }
  - ids: spend-budget
    each: *agent-runs
    set: { any: [*tokens, unsure: *may-be-limited] }
  # A graph's or swarm's own caps count nodes, not the turns inside one.
  - ids: [endless-loop, step-cap]
    from: "1.70.0"
    each: *team-runs
    set: { any: [*turns, unsure: { any: [*tokens, arg: invocation_context] }] }
  - ids: spend-budget
    from: "1.70.0"
    each: *team-runs
    set: { any: [*tokens, unsure: { arg: invocation_context }] }
  - ids: [endless-loop, step-cap, spend-budget]
    before: "1.42.0"
    each: *team-runs
  - ids: [endless-loop, step-cap, spend-budget]
    from: "1.42.0"
    before: "1.70.0"
    each: *team-runs
    fix: 'Upgrade to 1.70.0 or later, and pass `limits={"turns": 25, "total_tokens": 200_000}` to every run of the graph or swarm.'
  - ids: [endless-loop, step-cap, spend-budget]
    each: A2AServer
    when: { arg: agent_factory }
  # An agent that is served without limits, or whose runs were not found.
  - ids: [endless-loop, step-cap]
    each: *agents
    when:
      any:
        - some: A2AServer
        - not:
            any:
              - some: *agent-runs
              - some: [Agent, create_harness, Swarm, "*ConversationManager", "*().{as_tool,structured_output*}", "*().tool.*", "**.add_node"]
    set: { unsure: { not: { some: A2AServer } } }

  - ids: shared-budget
    from: "1.63.0"
    each: *agent-runs
    when: { arg: $on, all: [*delegates] }
    set: { any: [*turns, *tokens, unsure: { arg: invocation_context }] }
  - ids: shared-budget
    from: "1.42.0"
    before: "1.63.0"
    each: *agent-runs
    when: { arg: $on, all: [*delegates] }
    fix: 'Upgrade to 1.63.0 or later, and pass `limits={"turns": 25, "total_tokens": 200_000}` to every run.'

  - ids: run-deadline
    each: *agent-runs
    set: { unsure: { any: [arg: cancel_signal, some: "asyncio:wait_for", uses: ["asyncio:timeout", "Agent().cancel"]] } }
  - ids: run-deadline
    each: GraphBuilder
    set:
      any:
        - { then: "GraphBuilder()**.set_node_timeout", where: { arg: [0, timeout], atMost: 86400 } }
        - unsure: { some: "GraphBuilder()**.set_execution_timeout" }
  - ids: run-deadline
    each: Swarm
    set: { any: [not: { arg: node_timeout, type: written }, { arg: node_timeout, atMost: 86400 }] }
    fix: Leave `node_timeout` at its default of 300 seconds, or lower it.

  - ids: tool-timeouts
    each: *agents
    when: *has-tools
    set:
      all:
        - { arg: background_tasks.timeout, atMost: 3600 }
        - any: [{ arg: background_tasks.always, has: { is: "*" } }, unsure: { arg: background_tasks.always }]
        - not: { unsure: { arg: background_tasks.never } }

  - ids: [approval-gate, gate-covers-new-tools]
    each: *agents
    when: *has-tools
    set: { any: [*gated, unsure: *may-be-gated] }

  - ids: gate-covers-subagents
    each: *agents
    when: { any: [*delegates, { arg: *tools, has: { made: *old-spawners } }] }
    set:
      all:
        - any: [*gated, unsure: *may-be-gated]
        - not:
            arg: *tools
            has:
              any:
                - made: *old-spawners
                - { made: Agent, where: &ungated { all: [arg: *tools, not: { any: [*gated, unsure: *may-be-gated] }] } }
                - { made: Agent().as_tool, where: { arg: $on, all: [*ungated] } }
                - { made: "make_{subagent,swarm,graph}", where: { unsure: { arg: builder } } }

  - ids: unguarded-subagent
    each: Agent
    when:
      all:
        - uses: "strands:{subagent,make_subagent}"
        - { arg: *tools, has: { made: "strands:{subagent,make_subagent}" } }
        - uses: [BeforeToolCallEvent, BeforeToolsEvent, "*SteeringHandler"]
        - any: [arg: [hooks, plugins], some: "*().{add_hook,hooks}**"]
    set: { unsure: { arg: *tools, has: { made: make_subagent, where: { arg: builder } } } }

  - ids: per-call-authorization
    each: *agents
    when: *has-tools
    set:
      any:
        - arg: interventions
          has:
            made: *policies
            where: { all: [arg: [principal, principal_resolver], not: { arg: on_error, is: proceed }] }
        - unsure: *hooked

  # What a policy permits is in its own text.
  - ids: argument-policy
    each: *agents
    when: *has-tools
    set: { unsure: *may-have-policy }

  - ids: path-confinement
    each: *agents
    when: { any: [*has-files, *harness-files] }
    set:
      any:
        - all: [*in-sandbox, not: { arg: *tools, has: { made: *old-files } }]
        - unsure: { any: [*may-have-policy, { arg: *tools, has: { made: "make_*", where: { arg: sandbox } } }] }

  - ids: network-destinations
    each: *agents
    when: { any: [*has-web, *harness-web] }
    set: { unsure: { any: [*may-have-policy, { arg: *tools, has: { made: "make_{http_request,web_fetch}", where: { arg: client } } }] } }

  - ids: [host-execution, inherited-environment, sandbox]
    each: *agents
    when: *has-shell
    set: *sandboxed
  - ids: no-host-execution
    each: *agents
    when: *has-shell
    set: { any: [*sandboxed, *holds-shell, unsure: { all: [*may-be-gated, not: *gated] }] }

  # The tools package's `shell` and `python_repl` take no notice of the agent's sandbox.
  - ids: [host-execution, inherited-environment, sandbox]
    each: *agents
    when: *has-old-shell
    fix: Replace the `shell` and `python_repl` of `strands_tools` with those of `strands.vended_tools`, upgrading if your release lacks them, and pass `Agent(sandbox=DockerSandbox("container"))`.
  # They ask in the terminal, unless the environment says not to.
  - ids: no-host-execution
    each: *agents
    when: *has-old-shell
    set:
      any:
        - *holds-shell
        - unsure: { any: [*hooked, not: { env: [BYPASS_TOOL_CONSENT, STRANDS_NON_INTERACTIVE], is: ["true", "True", "TRUE"] }] }
    fix: Leave `BYPASS_TOOL_CONSENT` and `STRANDS_NON_INTERACTIVE` unset, so that each command waits for a person.

  - ids: sandbox-offline
    each: *agents
    when: { any: [*has-shell, *has-old-shell, *in-sandbox, *has-interpreter] }
    set: { any: [not: { any: [*has-shell, *has-old-shell, *in-own-sandbox] }, unsure: { all: [*in-own-sandbox, not: *has-old-shell] }] }

  - ids: hardened-sandbox
    each: *agents
    when: { any: [*has-shell, *has-old-shell, *in-sandbox] }
    set:
      all:
        - not: *has-old-shell
        - any:
            - { arg: sandbox, made: SshSandbox }
            - unsure: { any: [*in-own-sandbox, { arg: *tools, has: { made: "make_*", where: { arg: sandbox } } }] }

  - ids: unrequested-web-search
    each: create_harness
    when: { arg: model, startsWith: [openai/, anthropic/, google/, bedrock-mantle/openai.gpt-5., bedrock-mantle/openai.gpt-6] }
    set:
      not:
        any:
          - { arg: builtin_tools, has: { is: web_search } }
          - { arg: builtin_tools.web_search, is: true }
          - all: [*edits-defaults, not: { arg: builtin_tools.web_search, is: [false, exa] }]

  - ids: [repository-instructions, workspace-instructions-ignored]
    each: create_harness
    set:
      all:
        - { arg: builtin_plugins, type: collection, not: { has: { is: environment } } }
        - { arg: skills, any: [is: [false, null], unsure: { type: written, not: { is: true } }] }
        - any: [{ arg: memory, is: [false, null] }, unsure: { arg: [memory.dir, memory.stores, memory_manager] }]

  - ids: [unreviewed-memory, gated-memory]
    each: create_harness
    set: { any: [*no-harness-memory, unsure: { any: [arg: memory_manager, { arg: memory, made: MemoryManager }] }] }
  - ids: [unreviewed-memory, gated-memory]
    each: Agent
    when: { uses: MemoryManager, arg: memory_manager, made: MemoryManager, where: { any: [*extracts, arg: [add_tool_config, 2]] } }
    set:
      all:
        - not: { arg: memory_manager, made: MemoryManager, where: *extracts }
        - any: [*gated, unsure: *may-be-gated]
        - not: { arg: interventions, has: { made: HumanInTheLoop, where: { arg: allowed_tools, has: { is: add_memory } } } }

  - ids: partitioned-memory
    each: FileMemoryStore
    set: { unsure: { any: [not: { arg: name, type: constant }, all: [arg: storage, not: { topLevel: true }]] } }
  - ids: partitioned-memory
    each: create_harness
    when: { not: { arg: memory, is: [false, null] } }
    set: { unsure: { any: [arg: [memory.stores, memory_manager], { arg: memory.dir, type: written, not: { type: constant } }] } }

  - ids: retrieved-text-as-user-message
    each: MemoryManager
    set: { arg: [injection, 3], is: false }
  - ids: retrieved-text-as-user-message
    each: create_harness
    when: { not: { any: [arg: memory_manager, { arg: memory, any: [is: [false, null], made: MemoryManager] }] } }
    fix: Pass `create_harness(memory=False)`, or `memory=MemoryManager(stores, injection=False)`.

  - ids: summary-as-user-message
    each: SummarizingConversationManager

  # What the application's own tools return is not read.
  - ids: tool-output-as-user-message
    each: Agent
    when:
      all:
        - { uses: OpenAIModel, arg: [model, 0], made: OpenAIModel }
        - uses: ["strands:{read,make_read}", "strands_tools:image_reader"]
        - arg: *tools
          has: { any: [made: ["strands:read", "strands_tools:image_reader"], { made: make_read, where: { not: { arg: media, is: false } } }] }
    fix: No setting turns this off. Have tools that read untrusted sources return text only, as `make_read(media=False)` does.

  - ids: mcp-config-reads-environment
    each: MCPClient.load_servers
    when: { not: { arg: [0, config], type: collection } }
  - ids: mcp-config-reads-environment
    each: create_harness
    when: { arg: mcp_servers, type: written, not: { any: [is: null, type: collection] } }

  - ids: [content-in-traces, content-free-traces]
    each: *exporters
    when: { uses: *agents }
    set:
      env: OTEL_SEMCONV_STABILITY_OPT_IN
      any:
        - is:
            - gen_ai_unredacted_attributes=
            - gen_ai_latest_experimental,gen_ai_unredacted_attributes=
            - gen_ai_latest_experimental,gen_ai_tool_definitions,gen_ai_unredacted_attributes=
        - contains: "gen_ai_unredacted_attributes=,"
        - unsure: { contains: gen_ai_unredacted_attributes= }

  - ids: open-export
    each: *agents
    set: *exported

  - ids: durable-record
    from: "1.51.0"
    each: *agents
    when: *has-tools
    set: *record
  - ids: durable-record
    from: "1.0.0"
    before: "1.51.0"
    each: *agents
    when: *has-tools
    set: *record
    fix: Pass `Agent(session_manager=FileSessionManager(run_id, storage_dir="runs"))`, or export spans.

unscanned:
  raw-errors-to-model: It depends on whether each tool's body catches its exceptions, or on what a hook's body does with them.
  clean-stop: It depends on whether each tool is a coroutine, and on how the application cancels a run.
