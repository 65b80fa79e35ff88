# Each release of `llama-index` asks for the core of its own number, or a later patch.
packages: [pkg:pypi/llama-index-core, pkg:pypi/llama-index]
imports: [llama_index]
companions: [workflows, llama_agents, openinference.instrumentation.llama_index]

define:
  - &agents [FunctionAgent, ReActAgent, CodeActAgent]
  # These went in 0.13.
  - &old-agents
    - "{ReAct,FunctionCalling,OpenAI}Agent{,Worker}.{from_tools,from_llm}"
    - AgentRunner.from_llm
  - &every-agent
    - "{Function,ReAct,CodeAct}Agent"
    - AgentWorkflow.from_tools_or_functions
    - "{ReAct,FunctionCalling,OpenAI}Agent{,Worker}.{from_tools,from_llm}"
    - AgentRunner.from_llm
  - &has-tools
    any:
      - arg: [tools, tool_retriever, tools_or_functions, code_execute_fn]
      - { made: ["*.from_tools*", CodeActAgent], where: { arg: 0 } }
  - &remote [AzureCodeInterpreterToolSpec, AgentCoreCodeInterpreterToolSpec]
  - &interpreters [CodeInterpreterToolSpec, AzureCodeInterpreterToolSpec, AgentCoreCodeInterpreterToolSpec]

  - &phoenix { arg: [0, eval_mode], is: arize_phoenix }
  - &tracers [set_global_handler, LlamaIndexOpenTelemetry, LlamaIndexInstrumentor().instrument]
  - &on ["true", "True", "TRUE"]
  - &prints { any: [{ not: { arg: span_exporter } }, { arg: span_exporter, made: "opentelemetry:{Console,InMemory}SpanExporter" }] }
  - &other-tracer
    any:
      - calls: [LlamaIndexInstrumentor().instrument, "phoenix.otel:register", "mlflow:**.autolog", get_dispatcher().add_span_handler]
      - { calls: set_global_handler, where: { not: { arg: [0, eval_mode], is: simple } } }
  - &by-phoenix { calls: set_global_handler, where: { all: [*phoenix], not: { arg: tracer_provider } } }

  - &counter { made: TokenCountingHandler, where: { arg: [token_budget, 5], atMost: 100000000 } }
  - &manager { made: CallbackManager, where: { arg: [0, handlers], has: *counter } }
  - &allow-list { made: JsonSerializer, where: { arg: allowed_types, type: collection } }
  - &deadline
    any:
      - { arg: timeout, atMost: 86400 }
      - unsure: { some: "**.run", where: { some: "asyncio:wait_for" } }
      - unsure: { some: "**.run", where: { inside: { made: "asyncio:timeout" } } }

features:
  shell: [{ each: *interpreters }, { each: CodeActAgent }]
  web: { each: [RequestsToolSpec, PlaywrightToolSpec, PlaywrightToolSpec.from_async_browser] }
  mcp: { each: [BasicMCPClient, "BasicMCPClient.with_oauth", McpToolSpec, "{,a}get_tools_from_mcp_url"] }
  memory: { each: ["*Memory{,Buffer}", "*Memory{,Buffer}.from_defaults", "*MemoryBlock", Context.from_dict] }
  subagents:
    - { each: AgentWorkflow, when: { arg: root_agent } }
    - { each: *agents, when: { arg: can_handoff_to } }
  tracing: { each: *tracers }

rules:
  - { ids: [host-execution, inherited-environment], each: *interpreters, set: { made: *remote } }

  - ids: [sandbox, no-host-execution, hardened-sandbox]
    each: [CodeInterpreterToolSpec, AzureCodeInterpreterToolSpec, AgentCoreCodeInterpreterToolSpec, CodeActAgent]
    set: { any: [{ made: *remote }, { unsure: { made: CodeActAgent } }] }

  # One that is made in a function may or may not be made for each conversation.
  - ids: shared-code-session
    each: *remote
    set: { unsure: { topLevel: false, not: { arg: session_id, type: constant, not: { is: null } } } }

  # Authentication is the application's own middleware, and the host is chosen where the server starts.
  - ids: open-server
    each: WorkflowServer
    set:
      unsure:
        arg: middleware
        has: { not: { made: ["starlette:Middleware", "fastapi:Middleware"], where: { arg: 0, made: ["starlette:{CORS,GZip}Middleware", "fastapi:{CORS,GZip}Middleware"] } } }

  - ids: tool-output-as-user-message
    each: [ReActAgent, CodeActAgent, "ReActAgent{,Worker}.from_tools"]
    when: *has-tools
    set:
      arg: [formatter, react_chat_formatter]
      made: [ReActChatFormatter, ReActChatFormatter.from_defaults]
      where: { arg: observation_role, any: [{ is: tool }, { made: MessageRole.TOOL }] }

  - ids: retrieved-text-as-user-message
    each:
      - "**.as_{query,chat}_engine"
      - "{Retriever,Citation}QueryEngine"
      - "{Retriever,Citation}QueryEngine.from_args"
      - "*ContextChatEngine"
      - "*ContextChatEngine.from_defaults"
    when:
      not:
        any:
          - { made: "**.as_chat_engine", where: { arg: [chat_mode, 0], any: [{ is: simple }, { made: ChatMode.SIMPLE }] } }
          - { arg: response_mode, any: [{ is: [no_text, context_only] }, { made: "ResponseMode.{NO_TEXT,CONTEXT_ONLY}" }] }

  - { ids: unreviewed-memory, each: FactExtractionMemoryBlock }

  - ids: permissive-checkpoint-loading
    each: Context.from_dict
    set:
      any:
        - { arg: [serializer, 2], any: [*allow-list, { unsure: { made: BaseSerializer } }] }
        # Without one, the workflow's own serializer applies.
        - unsure: { not: { arg: [serializer, 2] }, calls: JsonSerializer, where: { arg: allowed_types, type: collection } }

  - ids: [content-in-traces, content-free-traces]
    each: *tracers
    set:
      any:
        - all:
            - any: [{ made: set_global_handler, where: *phoenix }, { made: LlamaIndexInstrumentor().instrument }]
            - any:
                - { arg: config.hide_inputs, is: true }
                - all: [{ env: OPENINFERENCE_HIDE_INPUTS, is: *on }, { not: { arg: config.hide_inputs, is: false } }]
            - any:
                - { arg: config.hide_outputs, is: true }
                - all: [{ env: OPENINFERENCE_HIDE_OUTPUTS, is: *on }, { not: { arg: config.hide_outputs, is: false } }]
            - any:
                - not: { uses: [VectorStoreIndex, load_index_from_storage] }
                - { arg: config.hide_embeddings_text, is: true }
                - { env: OPENINFERENCE_HIDE_EMBEDDINGS_TEXT, is: *on }
        - unsure: { arg: extra_span_processors }

  - ids: durable-record
    each: *every-agent
    when: *has-tools
    set:
      any:
        - *by-phoenix
        - { calls: LlamaIndexOpenTelemetry().start_registering, where: { arg: $on, not: *prints, all: [{ arg: span_processor, is: simple }] } }
        - unsure: *other-tracer
        - unsure: { calls: WorkflowServer, where: { arg: workflow_store, type: written, not: { made: MemoryWorkflowStore } } }

  - ids: open-export
    each: *every-agent
    when: *has-tools
    set:
      any:
        - *by-phoenix
        - { calls: LlamaIndexOpenTelemetry().start_registering, where: { arg: $on, not: *prints } }
        - unsure: *other-tracer

  - ids: spend-budget
    each: *every-agent
    when: *has-tools
    set:
      uses: TokenCountingHandler
      any:
        - { arg: llm.callback_manager, all: [*manager] }
        - { made: AgentWorkflow.from_tools_or_functions, where: { arg: 1.callback_manager, all: [*manager] } }
        # `Settings` gives its manager only to its own model.
        - { not: { arg: [llm, 1] }, calls: Settings.callback_manager=, where: { arg: 0, all: [*manager] } }
        - unsure: { calls: ["Settings.callback_manager=", "Settings.llm="], where: { arg: [0, 0.callback_manager], all: [*manager] } }
        - unsure: { calls: "**.add_handler", where: { arg: 0, all: [*counter] } }

  # An `AgentWorkflow` runs its agents under its own timeout.
  - ids: run-deadline
    each: *agents
    when: { all: [*has-tools], not: { some: AgentWorkflow } }
    set: *deadline
  - ids: run-deadline
    each: [AgentWorkflow, AgentWorkflow.from_tools_or_functions]
    set: *deadline
    fix: Pass `timeout=120` to the `AgentWorkflow`.
  - ids: run-deadline
    each: *old-agents
    when: *has-tools
    fix: This class takes no deadline. Use `FunctionAgent(tools=tools, llm=llm, timeout=120)`.

unscanned:
  raw-errors-to-model: It depends on whether each tool catches its exceptions.
  shared-budget: A sub-agent is run from inside a tool's body, so no call shows which agents are parent and child.
  clean-stop: It depends on whether each tool is a coroutine, and on what cancels the run.
