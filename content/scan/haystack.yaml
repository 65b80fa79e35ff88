packages: [pkg:pypi/haystack-ai]
# Not `haystack` itself, which is also the module of a search library for Django.
imports:
  - haystack.components
  - haystack.core
  - haystack.dataclasses
  - haystack.hooks
  - haystack.tools
  - haystack.Pipeline
  - haystack.AsyncPipeline
  - haystack_integrations
  - hayhooks
companions: [haystack, haystack_experimental]

define:
  - &has-tools { arg: tools }
  - &pipelines [Pipeline, AsyncPipeline, "{Pipeline,AsyncPipeline}.{load,loads,from_dict}"]
  - &e2b [E2BToolset, RunBashCommandTool]
  - &code-tools [E2BToolset, RunBashCommandTool, MontyPythonTool]
  - &servers "hayhooks:{create_app,run_app}"
  - &wrappers "hayhooks:BasePipelineWrapper"
  - &asking { made: BlockingConfirmationStrategy, where: { arg: confirmation_policy, made: "{AlwaysAsk,AskOnce}Policy" } }
  - &asks
    any:
      - *asking
      - unsure:
          type: written
          not: { made: BlockingConfirmationStrategy, where: { arg: confirmation_policy, made: NeverAskPolicy } }
  - &own-hook { unsure: { arg: hooks.before_tool, has: { not: { made: ConfirmationHook } } } }
  - &gated
    any:
      - { arg: hooks.before_tool, has: { made: ConfirmationHook, where: { arg: [0, confirmation_strategies], has: *asks } } }
      - { arg: confirmation_strategies, has: *asks } # before 3
      - *own-hook
  - &at-console { all: [*asking, { arg: confirmation_ui, made: "{Simple,Rich}ConsoleUI" }] }
  - &holds-memories
    any:
      - { arg: store_memory, all: [*asks] }
      - { not: { arg: store_memory }, all: [{ arg: "*", all: [*asks] }] }
  - &writes-memories { uses: Mem0MemoryWriterTool, all: [{ arg: tools, has: { made: Mem0MemoryWriterTool } }] }
  - &is-delegate { all: [*has-tools, { some: [AgentTool, ComponentTool] }] }
  - &durable-mode { env: HAYHOOKS_DURABLE_MODE, is: ["true", "True", "TRUE", "1"], beforeImport: true }
  - &no-dotenv { env: PYTHON_DOTENV_DISABLED, is: ["1", "true", "True", "TRUE", "t", "yes", "y"], beforeImport: true }
  - &tracers [enable_tracing, OpenTelemetryConnector]
  - &exported
    not: { uses: disable_tracing }
    any:
      - calls: enable_tracing
        where:
          arg: [0, provided_tracer]
          made: OpenTelemetryTracer
          where:
            arg: [0, tracer]
            any:
              - made: "opentelemetry:TracerProvider().get_tracer"
                where:
                  arg: $on
                  all:
                    - &exports
                      then: "opentelemetry:TracerProvider().add_span_processor"
                      where:
                        arg: [0, span_processor]
                        made: "opentelemetry:*SpanProcessor"
                        where: { arg: [0, span_exporter], made: "opentelemetry:OTLPSpanExporter" }
              - made: "opentelemetry:trace.get_tracer"
                all: [&global { calls: "opentelemetry:set_tracer_provider", where: { arg: 0, all: [*exports] } }]
      - { calls: OpenTelemetryConnector, all: [*global] }
  - &traced-somewhere
    unsure:
      uses: [enable_tracing, "{OpenTelemetry,Langfuse,Datadog,Weave}Connector", "*:HaystackInstrumentor"]
      any: [{ uses: "opentelemetry:OTLPSpanExporter" }, { not: { uses: "opentelemetry:{InMemory,Console}SpanExporter" } }]

features:
  shell: { each: *code-tools }
  files: { each: MirageShellTool }
  web: { each: [LinkContentFetcher, create_deep_research_agent] }
  mcp: { each: [MCPTool, MCPToolset] }
  memory: { each: ["Mem0Memory*", "Cognee{MemoryStore,Retriever,Writer}"] }
  subagents: [{ each: AgentTool }, { each: Agent, when: { some: ComponentTool } }]
  tracing: { each: *tracers }

rules:
  - { ids: approval-gate, from: "3", each: Agent, when: *has-tools, set: *gated }
  - ids: approval-gate
    from: "2.23"
    before: "3"
    each: Agent
    when: *has-tools
    set: *gated
    fix: 'Pass `Agent(..., confirmation_strategies={"refund_order": BlockingConfirmationStrategy(confirmation_policy=AlwaysAskPolicy(), confirmation_ui=SimpleConsoleUI())})`.'
  - { ids: approval-gate, before: "2.23", each: Agent, when: { all: [*has-tools, { not: { arg: confirmation_strategies } }] } }

  - ids: gate-covers-new-tools
    each: Agent
    when: *has-tools
    set:
      any:
        - arg: hooks.before_tool
          has: { made: ConfirmationHook, where: { arg: ["0.*", "confirmation_strategies.*"], all: [*asks] } }
        - *own-hook

  - { ids: gate-covers-subagents, from: "3.1", each: Agent, when: *is-delegate, set: *gated }
  - ids: gate-covers-subagents
    from: "2.23"
    before: "3.1"
    each: Agent
    when: *is-delegate
    set: *gated
    fix: Give the agent inside each `ComponentTool` the same confirmation strategies as its parent.

  # The console prompts offer to modify a call. An interface of the application's may.
  - ids: edit-before-approval
    each: Agent
    when: *has-tools
    set:
      any:
        - { arg: hooks.before_tool, has: { made: ConfirmationHook, where: { arg: [0, confirmation_strategies], has: *at-console } } }
        - { arg: confirmation_strategies, has: *at-console }
        - { unsure: *gated }

  - ids: [unreviewed-memory, gated-memory]
    from: "3"
    each: Agent
    when: *writes-memories
    set:
      any:
        - not: &renamed { arg: tools, has: { made: Mem0MemoryWriterTool, where: { arg: name, type: written, not: { is: store_memory } } } }
          all:
            - arg: hooks.before_tool
              has: { made: ConfirmationHook, where: { arg: [0, confirmation_strategies], all: [*holds-memories] } }
        - { unsure: { all: [*renamed, *gated] } }
        - *own-hook
  - ids: [unreviewed-memory, gated-memory]
    before: "3"
    each: Agent
    when: *writes-memories
    set: { arg: confirmation_strategies.store_memory, all: [*asks] }
    fix: Name `store_memory` in the agent's `confirmation_strategies`, which it takes from 2.23.

  - { ids: sandbox, each: *code-tools, set: { made: *code-tools } }
  - { ids: hardened-sandbox, each: *e2b, set: { made: *e2b } }
  - { ids: [sandbox-online, sandbox-offline], each: *code-tools, set: { made: MontyPythonTool } }
  - ids: shared-code-session
    from: "3"
    each: [E2BToolset, E2BSandbox]
    when: &serves { uses: ["hayhooks:*", "fastapi:FastAPI", "flask:Flask", "starlette:Starlette"] }
    set: &maybe-per-request { unsure: { not: { topLevel: true } } }
  - ids: shared-code-session
    before: "3"
    each: [E2BToolset, E2BSandbox]
    when: *serves
    set: *maybe-per-request
    fix: Create an `E2BToolset()`, and an agent that holds it, for each conversation.

  - ids: summary-as-user-message
    each: "{Summarization,ToolResultPruning,SlidingWindow}Compactor"
    set: { not: { made: SummarizationCompactor } }

  - ids: memory-as-system-message
    each: [Mem0MemoryRetriever, CogneeRetriever, Mem0MemoryRetrieverTool]
    when: { uses: Agent, not: { some: ComponentTool } }
    set: { made: Mem0MemoryRetrieverTool }

  - ids: open-deployment
    each: *servers
    set: { any: [*durable-mode, { unsure: { some: "hayhooks:create_app().{add_middleware,middleware}" } }] }
  - { ids: implicit-dotenv, each: *servers, set: *no-dotenv }
  # `hayhooks run` has started by the time that it loads a wrapper, so only the deployment can decide.
  - { ids: open-deployment, imported: *wrappers, when: { not: { uses: *servers } }, set: { unsure: *durable-mode } }
  - { ids: implicit-dotenv, imported: *wrappers, when: { not: { uses: *servers } }, set: { unsure: *no-dotenv } }

  - ids: usage-telemetry
    each: *pipelines
    set: { env: HAYSTACK_TELEMETRY_ENABLED, not: { is: ["true", "True", "TRUE", "1"] }, beforeImport: true }

  # A run's `generation_kwargs` override the generator's.
  - ids: conversations-stored-at-provider
    each: OpenAIResponsesChatGenerator
    set:
      any:
        - all: [{ arg: generation_kwargs.store, is: false }]
          not:
            any:
              - { some: &generates "OpenAIResponsesChatGenerator().run*", where: &stores { arg: generation_kwargs.store } }
              - { some: Agent, where: { some: "Agent().run*", where: *stores } }
        - { ever: { some: *generates }, every: *generates, where: &declines { arg: generation_kwargs.store, is: false }, not: { some: [Agent, "*Pipeline().add_component"] } }
        - { unsure: { any: [{ arg: api_base_url }, { some: Agent, where: { some: "Agent().run*", where: *declines } }] } }

  - ids: [raw-errors-to-model, arguments-in-logs]
    each: Agent
    when: *has-tools
    set:
      any:
        - { arg: tool_invoker_kwargs.raise_on_failure, is: true } # before 3, and it wins
        - not: { arg: tool_invoker_kwargs.raise_on_failure, is: false }
          all: [{ arg: raise_on_tool_invocation_failure, is: true }]
  - ids: [raw-errors-to-model, arguments-in-logs]
    each: ToolInvoker
    when: { arg: [1, raise_on_failure], is: false }
    fix: Leave `raise_on_failure` on, and keep the exception's text out of your own logs.

  - ids: content-in-traces
    each: [Pipeline, AsyncPipeline]
    when:
      all:
        - { uses: *tracers }
        - { uses: Agent }
        - any: [{ some: PipelineTool }, { some: "*Pipeline().add_component", where: { arg: [1, instance], made: Agent } }]

  - { ids: [durable-record, open-export], from: "3", each: Agent, set: { any: [*exported, *traced-somewhere] } }
  # Before 3, a global provider that is ready when Haystack is imported switches tracing on.
  - ids: [durable-record, open-export]
    before: "3"
    each: Agent
    set: { any: [*exported, *traced-somewhere, { unsure: { uses: "opentelemetry:set_tracer_provider" } }] }

  - ids: spend-budget
    each: Agent
    when: *has-tools
    set:
      arg: hooks.before_llm
      has:
        any:
          - { made: TokenBudgetHook, where: { arg: max_total_tokens, atMost: 100000000 } }
          - { unsure: { not: { made: [TokenBudgetHook, CompactionHook] } } }

unscanned:
  clean-stop: It depends on whether each tool is a coroutine, and on whether the application cancels the run's task.
