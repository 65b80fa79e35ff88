programs:
  hardened:
    tool-output-as-user-message: No setting sends structured tool results.
    arguments-in-logs: The program leaves the console at its default level.
samples:
  - code: |
      from smolagents import CodeAgent, LogLevel, WebSearchTool
      CodeAgent([WebSearchTool()], model, executor_type="e2b", executor_kwargs={"allow_internet_access": False}, verbosity_level=LogLevel.OFF)
    set: [host-execution, inherited-environment, sandbox, hardened-sandbox, tool-isolation, sandbox-online, arguments-in-logs]
    unset: [typed-arguments]
    none: [root-container, shared-code-session, mcp-argument-validation]
    features: [shell]
  - code: |
      from smolagents import AgentLogger, CodeAgent, LocalPythonExecutor, LogLevel
      CodeAgent([], model, executor_type="e2b", executor=LocalPythonExecutor([]), verbosity_level=-1, logger=AgentLogger(LogLevel.INFO))
    unset: [host-execution, hardened-sandbox, arguments-in-logs]
    none: [sandbox-online, typed-arguments, tool-isolation]
  - code: |
      from smolagents import CodeAgent
      limits = {"mem_limit": "1g", "pids_limit": 256, "user": "root"}
      CodeAgent([], model, executor_type="docker", executor_kwargs={"container_run_kwargs": limits}, verbosity_level=0)
    set: [sandbox]
    unset: [root-container, hardened-sandbox, sandbox-online, arguments-in-logs]
  - code: |
      from smolagents import CodeAgent, DockerExecutor
      options = {
          "dockerfile_content": "FROM python:3.12\nUSER app\n",
          "container_run_kwargs": {"mem_limit": "1g", "pids_limit": 256, "network": "inner"},
      }
      CodeAgent([], model, executor_type="docker", executor_kwargs=options)
      CodeAgent([], model, executor=DockerExecutor([], logger, **options))
    set: [sandbox, root-container, hardened-sandbox]
    undetermined: [sandbox-online]
  - code: |
      from smolagents import CodeAgent, DockerExecutor
      CodeAgent([], model, executor=DockerExecutor([], logger))
    unset: [root-container, sandbox-online]
  - code: |
      from smolagents import CodeAgent, E2BExecutor
      CodeAgent([], model, executor=E2BExecutor([], logger, allow_internet_access=False))
    set: [sandbox, sandbox-offline]
  - code: |
      from smolagents import CodeAgent
      from jails import Jail
      CodeAgent([], model, executor=Jail())
    undetermined: [host-execution, hardened-sandbox]
  - code: |
      from smolagents import CodeAgent, GradioUI
      GradioUI(CodeAgent([], model)).launch(auth=None)
    unset: [public-share-link, authenticated-endpoints, usage-telemetry, shared-code-session]
    features: [shell, memory]
  - code: |
      import os
      from smolagents import GradioUI, ToolCallingAgent
      os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
      GradioUI(ToolCallingAgent([], model)).launch(False, auth=("admin", os.environ["PASSWORD"]))
    set: [public-share-link, authenticated-endpoints, usage-telemetry]
    none: [shared-code-session, host-execution]
  - code: |
      from smolagents import CodeAgent, ToolCollection
      with ToolCollection.from_mcp(server, trust_remote_code=True) as found:
          CodeAgent(tools=[*found.tools], model=model)
    unset: [mcp-argument-validation]
  - code: |
      from openinference.instrumentation import TraceConfig
      from openinference.instrumentation.smolagents import SmolagentsInstrumentor
      from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
      from opentelemetry.sdk.trace import TracerProvider
      from opentelemetry.sdk.trace.export import SimpleSpanProcessor
      from smolagents import CodeAgent
      provider = TracerProvider()
      provider.add_span_processor(SimpleSpanProcessor(OTLPSpanExporter()))
      SmolagentsInstrumentor().instrument(tracer_provider=provider, config=TraceConfig(hide_inputs=True))
      CodeAgent([], model)
    set: [durable-record, open-export]
    unset: [content-in-traces]
  - code: |
      from openinference.instrumentation.smolagents import SmolagentsInstrumentor
      from opentelemetry.sdk.trace import TracerProvider
      from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor
      from smolagents import CodeAgent
      provider = TracerProvider()
      provider.add_span_processor(SimpleSpanProcessor(ConsoleSpanExporter()))
      SmolagentsInstrumentor().instrument(tracer_provider=provider)
      CodeAgent([], model)
    unset: [durable-record, open-export]

  - version: "1.19.0"
    code: |
      from smolagents import CodeAgent, MCPClient, ToolCallingAgent
      with MCPClient(server) as tools:
          ToolCallingAgent(tools, model)
      CodeAgent([], model, executor_type="docker")
    unset: [typed-arguments, mcp-argument-validation, root-container]
  - version: "1.19.0"
    code: |
      from smolagents import CodeAgent
      limits = {"user": "1000", "mem_limit": "1g", "pids_limit": 256}
      CodeAgent([], model, executor_type="docker", executor_kwargs={"container_run_kwargs": limits})
    set: [root-container]
  - version: "1.9.2"
    code: |
      from smolagents import CodeAgent, GradioUI
      GradioUI(CodeAgent([], model, use_e2b_executor=True)).launch()
    set: [host-execution, public-share-link]
  - version: "1.9.2"
    code: |
      from smolagents import CodeAgent, GradioUI
      GradioUI(CodeAgent([], model)).launch(share=True)
    unset: [host-execution, public-share-link]
  - version: "1.8.1"
    code: |
      from smolagents import GradioUI
      GradioUI(agent).launch()
    unset: [public-share-link]
