packages: [pkg:pypi/smolagents]
imports: [smolagents]

define:
  - &agents [CodeAgent, ToolCallingAgent]
  - &has-tools { arg: [0, tools, add_base_tools] }
  - &mcp [MCPClient, ToolCollection.from_mcp]
  - &has-mcp-tools
    uses: *mcp
    any:
      - { arg: [0, tools], has: { made: [MCPClient, "MCPClient()**", "ToolCollection.from_mcp**"] } }
      - { inside: { made: *mcp }, all: [*has-tools] }
  # An `executor` takes the place of `executor_type`.
  - &by-type { not: { arg: executor } }
  - &own-executor { all: [{ arg: executor }], not: { arg: executor, made: "{LocalPython,Docker,E2B,Modal,Blaxel}Executor" } }
  - &remote
    any:
      - { all: [*by-type, { arg: executor_type, is: [e2b, modal, blaxel] }] }
      - { arg: executor, made: "{E2B,Modal,Blaxel}Executor" }
  - &docker { all: [*by-type, { arg: executor_type, is: docker }] }
  - &e2b { all: [*by-type, { arg: executor_type, is: e2b }] }
  - &wasm { all: [*by-type, { arg: executor_type, is: wasm }] }
  - &sandboxed { any: [*remote, *docker, *wasm, { arg: executor, made: DockerExecutor }, { unsure: *own-executor }] }
  - &confined
    all:
      - { arg: container_run_kwargs.mem_limit }
      - { arg: container_run_kwargs.pids_limit, atMost: 100000 }
      - any:
          - all: [{ arg: container_run_kwargs.user }]
            not: { arg: container_run_kwargs.user, any: [{ is: [root, "0"] }, { startsWith: ["root:", "0:"] }] }
          - not: { arg: container_run_kwargs.user }
            any:
              - { arg: dockerfile_content, contains: "USER ", not: { contains: ["USER root", "USER 0"] } }
              - { unsure: { any: [{ arg: dockerfile_content, contains: "USER " }, { arg: build_new_image, is: false }] } }
  - &confined-by-type { arg: executor_kwargs, all: [*confined] }
  - &own-network { unsure: { arg: [container_run_kwargs.network, container_run_kwargs.network_mode] } }
  - &offline { any: [{ arg: allow_internet_access, is: false }, { unsure: { arg: network } }, *own-network] }
  - &launch GradioUI().launch
  - &silent { any: [{ made: LogLevel.OFF }, { is: -1 }] }
  - &instrument "openinference:SmolagentsInstrumentor().instrument"
  - &true ["true", "True", "TRUE"]
  - &otlp { made: "opentelemetry:OTLPSpanExporter" }
  - &add-processor "opentelemetry:TracerProvider().add_span_processor"
  - &exports
    then: *add-processor
    where: { arg: [0, span_processor], made: "opentelemetry:*SpanProcessor", where: { arg: [0, span_exporter], all: [*otlp] } }
  - &exports-at-once
    then: *add-processor
    where: { arg: [0, span_processor], made: "opentelemetry:SimpleSpanProcessor", where: { arg: [0, span_exporter], all: [*otlp] } }
  - &traced-somewhere
    unsure:
      any:
        - uses: [*instrument, "phoenix:register", "mlflow:autolog"]
          not: { uses: "opentelemetry:{InMemory,Console}SpanExporter" }
        - { uses: *instrument, all: [{ uses: "opentelemetry:OTLPSpanExporter" }] }

features:
  shell: { each: [CodeAgent, PythonInterpreterTool] }
  web:
    - { each: VisitWebpageTool }
    - { each: *agents, when: { arg: add_base_tools } }
  mcp: { each: *mcp }
  memory:
    - { each: "{Code,ToolCalling}Agent().run", when: { arg: [2, reset], is: false } }
    - { each: GradioUI, when: { not: { arg: [2, reset_agent_memory] } } }
  subagents: { each: *agents, when: { arg: managed_agents } }
  tracing: { each: *instrument }

rules:
  - ids: [host-execution, inherited-environment, sandbox, no-host-execution]
    from: "1.10"
    each: CodeAgent
    set: *sandboxed
  - ids: tool-isolation
    from: "1.10"
    each: CodeAgent
    when: *has-tools
    set: *sandboxed
  - ids: [host-execution, inherited-environment, sandbox, no-host-execution, hardened-sandbox]
    before: "1.10"
    each: CodeAgent
    set: { arg: use_e2b_executor, is: true }
    fix: Pass `CodeAgent(tools, model, use_e2b_executor=True)`.

  - ids: hardened-sandbox
    from: "1.10"
    each: CodeAgent
    set:
      any:
        - *remote
        - { all: [*docker, *confined-by-type] }
        - { arg: executor, made: DockerExecutor, where: *confined }
        - { unsure: { any: [*wasm, *own-executor] } }

  - { ids: root-container, from: "1.22", each: CodeAgent, when: *docker, set: *confined-by-type }
  - { ids: root-container, from: "1.22", each: DockerExecutor, set: *confined }
  - ids: root-container
    before: "1.22"
    each: CodeAgent
    when: *docker
    set: *confined-by-type
    fix: 'From 1.14, pass `executor_kwargs={"container_run_kwargs": {"user": "1000", "mem_limit": "1g", "pids_limit": 256}}`; or use `executor_type="e2b"`.'

  - ids: [sandbox-online, sandbox-offline]
    each: CodeAgent
    when: { any: [*docker, *e2b, { arg: use_e2b_executor }] }
    set: { arg: executor_kwargs, all: [*offline] }
  - { ids: [sandbox-online, sandbox-offline], each: "{E2B,Docker}Executor", set: *offline }

  - { ids: typed-arguments, from: "1.20", each: *agents, when: *has-tools, set: { made: ToolCallingAgent } }
  - { ids: mcp-argument-validation, from: "1.20", each: *agents, when: *has-mcp-tools, set: { made: ToolCallingAgent } }
  - ids: typed-arguments
    before: "1.20"
    each: *agents
    when: *has-tools
    fix: &upgrade Upgrade to 1.20 or later, and use `ToolCallingAgent(tools, model)` in place of `CodeAgent`.
  - { ids: mcp-argument-validation, before: "1.20", each: *agents, when: *has-mcp-tools, fix: *upgrade }

  - { ids: public-share-link, from: "1.10", each: *launch, set: { arg: [0, share], is: false } }
  - { ids: public-share-link, from: "1.9", before: "1.10", each: *launch, set: { not: { arg: [0, share] } } }
  - { ids: public-share-link, before: "1.9", each: *launch }
  - ids: authenticated-endpoints
    each: [*launch, GradioUI().create_app().launch]
    set: { any: [{ arg: auth }, { unsure: { arg: auth_dependency } }] }
  - ids: usage-telemetry
    each: [*launch, GradioUI().create_app().launch]
    set:
      any:
        - { env: GRADIO_ANALYTICS_ENABLED, is: "False" }
        - { unsure: { env: GRADIO_ANALYTICS_ENABLED, not: { is: "True" } } }

  - ids: shared-code-session
    each: CodeAgent
    when: { any: [{ some: GradioUI }, { topLevel: true, uses: ["fastapi:FastAPI", "flask:Flask", "starlette:Starlette", "gradio:{Blocks,ChatInterface,Interface}"] }] }

  - { ids: tool-output-as-user-message, each: *agents }

  - ids: [implicit-dotenv, workspace-config-ignored]
    each: *agents
    set: { env: PYTHON_DOTENV_DISABLED, is: ["1", "true", "True", "TRUE", "t", "yes", "y"], beforeImport: true }

  # A `logger` takes the place of `verbosity_level`.
  - ids: arguments-in-logs
    each: *agents
    set:
      any:
        - { not: { arg: logger }, all: [{ arg: verbosity_level, all: [*silent] }] }
        - { arg: logger, made: AgentLogger, where: { arg: [0, level], all: [*silent] } }
        - { unsure: { all: [{ arg: logger }], not: { arg: logger, made: AgentLogger, where: { not: { arg: [1, console] } } } } }

  - ids: [content-in-traces, content-free-traces]
    each: *instrument
    set:
      all:
        - any:
            - { arg: config.hide_inputs, is: true }
            - { not: { arg: config.hide_inputs, is: false }, all: [{ env: OPENINFERENCE_HIDE_INPUTS, is: *true }] }
        - any:
            - { arg: config.hide_outputs, is: true }
            - { not: { arg: config.hide_outputs, is: false }, all: [{ env: OPENINFERENCE_HIDE_OUTPUTS, is: *true }] }

  - ids: durable-record
    each: *agents
    set: { any: [{ calls: *instrument, where: { arg: tracer_provider, all: [*exports-at-once] } }, *traced-somewhere] }
  - ids: open-export
    each: *agents
    set:
      any:
        - calls: *instrument
          where:
            any:
              - { arg: tracer_provider, all: [*exports] }
              - { not: { arg: tracer_provider }, calls: "opentelemetry:set_tracer_provider", where: { arg: 0, all: [*exports] } }
        - *traced-somewhere

unscanned:
  raw-errors-to-model: It depends on whether each tool's body catches its own exceptions.
