packages: [pkg:pypi/agno]
imports: [agno]

define:
  - &agents [Agent, Team]
  - &runs "{Agent,Team}().{run,arun,print_response,aprint_response,cli_app,acli_app}"
  - &has-tools { arg: tools }
  # Members, knowledge, skills and agentic memory each bring tools of their own.
  - &acts { any: [{ made: Team }, { arg: [tools, knowledge, skills, enable_agentic_memory] }] }
  - &sandboxes "{E2B,Daytona,Superserve}Tools"
  - &host-ids [host-execution, inherited-environment, sandbox, hardened-sandbox]
  - &workspace-defaults { not: { arg: [1, 2, allowed, confirm], type: written, not: { is: null } } }
  - &names-shell { any: [{ has: { is: shell } }, { made: "Workspace.{ALL,WRITE}_TOOLS" }] }
  - &runs-code
    any:
      - { made: *sandboxes }
      - { made: CodeMode }
      - { made: ShellTools, where: { any: [{ arg: all }, { not: { arg: enable_run_shell_command, is: false } }] } }
      - { made: Workspace, where: { any: [*workspace-defaults, { arg: [1, 2, allowed, confirm], all: [*names-shell] }] } }
      - made: PythonTools
        where: { any: [{ not: { arg: include_tools } }, { arg: include_tools, has: { not: { is: [read_file, list_files] } } }] }
  - &code-tools ["{E2B,Daytona,Superserve,Shell,Python}Tools", CodeMode, Workspace]
  - &coding-shell { arg: [enable_run_shell, all] }
  - &toolkits ["*Tools", Toolkit, CodeMode]
  - &held
    any:
      - { made: [tool, Function], where: { arg: requires_confirmation } }
      - { made: approval, where: { not: { arg: type, any: [{ is: audit }, { made: ApprovalType.audit }] } } }
      # The second half settles it for the application's own toolkits, whose arguments go to `super().__init__`.
      - { made: *toolkits, where: &names-held { arg: requires_confirmation_tools }, ever: { calls: *toolkits, where: *names-held } }
      - { made: Workspace, where: { any: [*workspace-defaults, { arg: [2, confirm] }] } }
  - &holds-some { arg: tools, has: *held }
  - &free-shell
    arg: tools
    has:
      any:
        - { made: [ShellTools, PythonTools, CodeMode], where: { not: { arg: requires_confirmation_tools } } }
        - { made: Workspace, where: { arg: [1, allowed], all: [*names-shell] } }
  - &gated
    any:
      - { all: [*holds-some, { not: *free-shell }] }
      - unsure:
          any:
            - { arg: tool_hooks }
            - arg: tools
              has:
                any:
                  - { made: [tool, Function], where: { arg: [pre_hook, tool_hooks, external_execution, requires_user_input] } }
                  - { made: *toolkits, where: &external { arg: external_execution_required_tools }, ever: { calls: *toolkits, where: *external } }
  - &is-member { all: [*has-tools, { some: Team }] }
  - &served { any: [{ some: AgentOS }, { some: [Team, Workflow], where: { some: AgentOS } }] }
  - &writes-memories { arg: [update_memory_on_run, enable_user_memories, enable_agentic_memory, learning] }
  - &remembers
    any:
      - *writes-memories
      - { arg: [memory_manager, add_memories_to_context] }
      - { uses: MemoryTools, all: [{ arg: tools, has: { made: MemoryTools } }] }
  - &has-user { arg: user_id, type: written, not: { is: [null, ""] } }
  - &false ["false", "False", "FALSE", "0"]
  - &true ["true", "True", "TRUE"]
  - &no-telemetry
    any:
      - { env: AGNO_TELEMETRY, is: *false }
      - { all: [{ arg: telemetry, is: false }], not: { env: AGNO_TELEMETRY, is: *true } }
  - &authenticated
    any:
      - { arg: [authorization, settings.os_security_key] }
      - { env: OS_SECURITY_KEY }
      - unsure:
          any:
            - { arg: base_app }
            - { uses: "{JWT,Auth}Middleware" }
            - { some: "AgentOS().get_app().{add_middleware,middleware}" }
            - { env: [JWT_VERIFICATION_KEY, JWT_JWKS_FILE] }
  - &lasting-db
    any: [{ arg: db, made: "*Db" }, { unsure: { arg: db } }]
    not: { arg: db, any: [{ made: InMemoryDb }, { made: "*SqliteDb", where: { arg: [0, db_file], is: ":memory:" } }] }
  - &each-batch { arg: checkpoint, is: tool-batch }
  - &instrument "openinference:AgnoInstrumentor().instrument"
  - &exports
    then: "opentelemetry:TracerProvider().add_span_processor"
    where:
      arg: [0, span_processor]
      made: "opentelemetry:*SpanProcessor"
      where: { arg: [0, span_exporter], made: "opentelemetry:OTLPSpanExporter" }
  - &traced-somewhere
    uses: ["*:AgnoInstrumentor", "phoenix:register", "openlit:init", "mlflow:autolog"]
    any: [{ uses: "opentelemetry:OTLPSpanExporter" }, { not: { uses: "opentelemetry:{InMemory,Console}SpanExporter" } }]
  - &hidden
    all:
      - any:
          - { arg: config.hide_inputs, is: true }
          - { not: { arg: config.hide_inputs, is: false }, all: [&hide-inputs { env: OPENINFERENCE_HIDE_INPUTS, is: *true }] }
      - any:
          - { arg: config.hide_outputs, is: true }
          - { not: { arg: config.hide_outputs, is: false }, all: [&hide-outputs { env: OPENINFERENCE_HIDE_OUTPUTS, is: *true }] }
  - &media-toolkits
    - "{MCP,MultiMCP,FileGeneration,Fal,DesiVocal,MiniMax,Dalle,LumaLab,Replicate,OpenCV,ModelsLab,Smallest,OpenAI}Tools"
    - "{BrightData,Gandr,WaveSpeed,NanoBanana,E2B,AIMLAPI,Nebius,AzureOpenAI,Gemini,Groq,Cartesia,Giphy,SixtyDB,ElevenLabs}Tools"
    - CodeMode

features:
  shell: [{ each: *code-tools, when: *runs-code }, { each: CodingTools, when: *coding-shell }]
  files: { each: [Workspace, "{File,LocalFileSystem,Coding}Tools"] }
  web: { each: ["{Website,CustomApi,Web,Trafilatura,Newspaper,Newspaper4k,Crawl4ai,LLMsTxt}Tools"] }
  mcp: { each: [MCPTools, MultiMCPTools] }
  memory:
    - { each: MemoryTools }
    - { each: *agents, when: { any: [*remembers, { arg: [add_history_to_context, add_history_to_messages, compaction] }] } }
  subagents: { each: [Team, "*ContextProvider"] }
  tracing: [{ each: [*instrument, setup_tracing] }, { each: AgentOS, when: { arg: tracing } }]

rules:
  - { ids: *host-ids, each: *code-tools, when: *runs-code, set: { made: *sandboxes } }
  - { ids: *host-ids, from: "3.0.10", each: CodingTools, when: *coding-shell }
  - ids: *host-ids
    before: "3.0.10"
    each: CodingTools
    when: { any: [{ arg: all }, { not: { arg: enable_run_shell, is: false } }] }

  - ids: [sandbox-online, sandbox-offline]
    each: *sandboxes
    set:
      any:
        - { made: E2BTools, where: { arg: [2.allow_internet_access, sandbox_options.allow_internet_access], is: false } }
        - { unsure: { arg: [sandbox_id, sandbox_options.network] } }

  - { ids: unverified-certificates, from: "1.7.6", each: DaytonaTools, set: { arg: verify_ssl, is: true } }

  - ids: shared-code-session
    each: E2BTools
    when: { uses: [AgentOS, Playground, FastAPIApp, "fastapi:FastAPI", "flask:Flask"] }
    set: { unsure: { not: { any: [{ topLevel: true }, { some: *agents, where: *served }] } } }

  - ids: endless-loop
    each: *agents
    when: *acts
    set: { arg: tool_call_limit, atMost: 1000 }

  # One held tool is enough, unless a shell runs freely beside it.
  - { ids: approval-gate, each: *agents, when: *has-tools, set: *gated }

  # A member's pause reaches the caller from 2.5.
  - ids: gate-covers-subagents
    from: "2.5"
    each: Agent
    when: *is-member
    set: *gated
    fix: Put `@tool(requires_confirmation=True)` on each member's tools.
  - { ids: gate-covers-subagents, before: "2.5", each: Agent, when: *is-member }
  - ids: gate-covers-subagents
    each: "{Database,Wiki,Slack,Gmail,GoogleCalendar}ContextProvider"
    when: { any: [{ made: "{Database,Wiki,Slack}ContextProvider" }, { arg: write }] }
    set: { any: [{ arg: write, is: false }, { unsure: { arg: mode } }] }

  - { ids: client-supplied-approvals, each: *agents, when: { all: [*served, *holds-some] } }

  - ids: actor-attribution
    each: *agents
    when: *holds-some
    set:
      all:
        - { arg: tools, has: { made: approval } }
        - any:
            - some: AgentOS
              where: { arg: authorization }
              any: [{ arg: db }, { some: AgentOS, where: { arg: db } }]
            - { unsure: { any: [{ not: *served }, { some: Team }, { some: AgentOS, where: *authenticated }] } }

  - ids: per-call-authorization
    each: *agents
    when: *has-tools
    set:
      any:
        - not: { arg: tools, has: { not: { made: requires_permission } } }
          uses: authorization_scope
          every: *runs
          where:
            inside:
              made: authorization_scope
              where: { arg: [0, factory], returns: { made: RunAuthorization, where: { not: { arg: enforce_tools, is: false } } } }
        - { unsure: { any: [{ arg: tool_hooks }, { uses: authorization_scope, all: [{ uses: "require*_permission" }] }] } }

  - { ids: authenticated-endpoints, from: "2.3.13", each: AgentOS, set: *authenticated }
  - ids: authenticated-endpoints
    before: "2.3.13"
    each: AgentOS
    set: *authenticated
    fix: Set `OS_SECURITY_KEY` for one shared bearer token.

  - ids: tool-output-as-user-message
    from: "2"
    each: *agents
    when:
      any:
        - { uses: *media-toolkits, all: [{ arg: tools, has: { made: *media-toolkits } }] }
        - { all: [*has-tools], ever: { calls: ToolResult, where: { arg: [images, videos, audios, files] } } }
    set: { arg: send_media_to_model, is: false }

  - ids: retrieved-text-as-user-message
    from: "2"
    each: *agents
    when: { arg: add_knowledge_to_context }
  - ids: retrieved-text-as-user-message
    before: "2"
    each: *agents
    when: { arg: add_references }
    fix: Pass `Agent(add_references=False, search_knowledge=True)`, so that documents arrive as tool results.

  - { ids: summary-as-user-message, from: "3", each: Agent, when: { arg: compaction } }

  - { ids: unreviewed-memory, from: "2.0.3", each: *agents, when: *writes-memories }
  - ids: unreviewed-memory
    before: "2.0.3"
    each: *agents
    when: *writes-memories
    fix: Leave `enable_user_memories` and `enable_agentic_memory` off, and store only what you have reviewed.
  - ids: unreviewed-memory
    each: MemoryTools
    set:
      all:
        - any:
            - { arg: requires_confirmation_tools, has: { is: add_memory } }
            - { all: [{ arg: enable_add_memory, is: false }], not: { arg: all } }
        - any:
            - { arg: requires_confirmation_tools, has: { is: update_memory } }
            - { all: [{ arg: enable_update_memory, is: false }], not: { arg: all } }

  # A scan cannot tell whether an id is the user's. AgentOS takes one from each request.
  - ids: partitioned-memory
    each: *agents
    when: *remembers
    set:
      unsure:
        any:
          - *has-user
          - *served
          - { some: Team }
          - { not: { some: *runs, where: { not: *has-user } } }
    fix: 'Call `agent.run(prompt, user_id=user, session_id=conversation)`, and pass `namespace="user"` to `LearnedKnowledgeConfig` and `EntityMemoryConfig` if you use them.'

  # From 2.2.2 an agent connects, for each run, a toolkit that is not yet connected.
  - ids: silent-tool-reload
    from: "2.2.2"
    each: [MCPTools, MultiMCPTools]
    when: { any: [{ arg: refresh_connection }, { not: { some: "*MCPTools().{connect,initialize,__enter__}" } }] }
    set: { arg: include_tools }

  - { ids: usage-telemetry, from: "2", each: [Agent, Team, Workflow], set: *no-telemetry }
  - { ids: usage-telemetry, each: AgentOS, set: { arg: telemetry, is: false } }
  - ids: usage-telemetry
    before: "2"
    each: *agents
    set: *no-telemetry
    fix: Pass `telemetry=False` to each `Agent` and `Team`. `AGNO_TELEMETRY=false` does the same and overrides the argument.

  - ids: arguments-in-logs
    each: *agents
    when: *has-tools
    set:
      unsure:
        any:
          - { calls: "logging:getLogger().addFilter", where: { arg: $on.0, startsWith: agno } }
          - { uses: [configure_agno_logging, "*logger.addFilter"] }

  - { ids: content-in-traces, each: *instrument, set: *hidden }
  - ids: content-in-traces
    each: [setup_tracing, AgentOS]
    when: { any: [{ made: setup_tracing }, { arg: tracing }] }
    set: { all: [*hide-inputs, *hide-outputs] }

  - ids: conversations-stored-at-provider
    each: OpenAIResponses
    set:
      any:
        - { arg: request_params.store, is: false }
        - { all: [{ arg: store, is: false }], not: { arg: request_params.store } }
        - { unsure: { arg: base_url } }
  # Before 2.6.1, an `openai:` string means Chat Completions.
  - ids: conversations-stored-at-provider
    from: "2.6.1"
    each: *agents
    when: { arg: model, startsWith: ["openai:", "openai-responses:"] }
  - { ids: conversations-stored-at-provider, from: "2", before: "2.6.1", each: *agents, when: { arg: model, startsWith: "openai-responses:" } }

  # AgentOS lends its database and its checkpoint setting to an agent that has none.
  - ids: durable-record
    each: *agents
    when: *acts
    set:
      any:
        - all:
            - any: [*lasting-db, { not: { arg: db }, some: AgentOS, where: *lasting-db }]
            - any: [*each-batch, { made: Agent, not: { arg: checkpoint }, all: [{ some: AgentOS, where: *each-batch }] }]
        - unsure:
            any:
              - { some: Team, where: *each-batch }
              - { uses: setup_tracing }
              - { calls: AgentOS, where: { arg: tracing } }
              - *traced-somewhere

  - ids: open-export
    each: *agents
    set:
      any:
        - calls: *instrument
          where:
            any:
              - { arg: tracer_provider, all: [*exports] }
              - { not: { arg: tracer_provider }, calls: "opentelemetry:set_tracer_provider", where: { arg: 0, all: [*exports] } }
        - { unsure: *traced-somewhere }

unscanned:
  raw-errors-to-model: It depends on whether each tool's body, or a hook's, catches its exceptions.
  edit-before-approval: It depends on what the application's own review code lets a person do with a paused call.
  clean-stop: It depends on whether each tool is a coroutine, and on whether the application cancels the run's task.
