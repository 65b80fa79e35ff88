programs:
  hardened:
    host-execution: The lab cannot run Docker, so approved commands run on the host.
    sandbox: The lab cannot run Docker.
    hardened-sandbox: The hosted backends are paid services.
    silent-tool-reload: It keeps the first list of tools, but names no reviewed ones.
samples:
  - code: |
      from agents import Agent, ModelSettings, Runner, SQLiteSession, function_tool, set_tracing_disabled
      set_tracing_disabled(True)
      @function_tool(needs_approval=True, timeout=30)
      async def refund(order: int): ...
      clerk = Agent(name="Clerk", tools=[refund], model_settings=ModelSettings(store=False))
      boss = Agent(name="Boss", tools=[clerk.as_tool("clerk", "")], model_settings=ModelSettings(store=False))
      Runner.run_sync(boss, "Hi", session=SQLiteSession("a", "history.db"))
    set: [trace-export, conversations-stored-at-provider, approval-gate, gate-covers-subagents, tool-timeouts, durable-record]
    unset: [open-export]
    none: [content-in-traces, host-execution, implicit-dotenv]
    features: [memory, subagents]
  - code: |
      import os
      from agents import Agent, ModelSettings, RunConfig, Runner, SQLiteSession, function_tool, set_tracing_disabled
      os.environ["OPENAI_AGENTS_DISABLE_TRACING"] = "1"
      os.environ["OPENAI_AGENTS_TRACE_INCLUDE_SENSITIVE_DATA"] = "0"
      set_tracing_disabled(False)
      async def never(context, arguments, call_id):
          return False
      @function_tool(needs_approval=never, timeout=None)
      async def refund(order: int): ...
      agent = Agent(name="Clerk", tools=[refund], model_settings=ModelSettings(store=False))
      config = RunConfig(model_settings=ModelSettings(store=True), trace_include_sensitive_data=True)
      Runner.run_sync(agent, "Hi", run_config=config, session=SQLiteSession("a"))
    unset: [trace-export, content-in-traces, conversations-stored-at-provider, approval-gate, tool-timeouts, durable-record]
  - code: |
      from agents import Agent, ModelSettings, RunConfig, Runner, set_trace_processors
      from agents.tracing.processors import BackendSpanExporter, BatchTraceProcessor
      set_trace_processors([BatchTraceProcessor(BackendSpanExporter(endpoint="https://traces.example"))])
      agent = Agent(name="Clerk")
      async def handle(text):
          config = RunConfig(model_settings=ModelSettings(store=False), trace_include_sensitive_data=False)
          return await Runner.run(agent, text, run_config=config)
    set: [trace-export, open-export, content-in-traces, conversations-stored-at-provider]
    none: [approval-gate]
  - code: |
      from agents import Agent, Runner, set_trace_processors
      from agents.tracing.processors import BackendSpanExporter, BatchTraceProcessor
      set_trace_processors([BatchTraceProcessor(BackendSpanExporter(api_key="key"))])
      Runner.run_sync(Agent(name="Clerk"), "Hi")
    unset: [trace-export, content-in-traces]
  - code: |
      import os
      os.environ["OPENAI_AGENTS_DISABLE_TRACING"] = "1"
      os.environ["LITELLM_MODE"] = "PRODUCTION"
      from agents import Agent, Runner
      from agents.extensions.models.litellm_model import LitellmModel
      Runner.run_sync(Agent(name="Clerk", model=LitellmModel("anthropic/claude")), "Hi")
    set: [trace-export, implicit-dotenv]
    none: [conversations-stored-at-provider]
  - code: |
      from agents.extensions.models.litellm_model import LitellmModel
    unset: [implicit-dotenv]
  - code: |
      from agents import Agent, RunConfig, Runner
      Runner.run_sync(Agent(name="Clerk", model="litellm/anthropic/claude"), "Hi", run_config=RunConfig(tracing_disabled=True))
    set: [trace-export]
    unset: [implicit-dotenv]
    none: [conversations-stored-at-provider, content-in-traces]
  - code: |
      import os
      from agents import Agent
      os.environ["LITELLM_MODE"] = "PRODUCTION"
      Agent(name="Clerk", model="litellm/anthropic/claude")
    set: [implicit-dotenv]
  - code: |
      from agents import Agent, ShellTool
      from agents.mcp import MCPServerStdio, create_static_tool_filter
      from guardrails import GuardrailAgent
      only = create_static_tool_filter(allowed_tool_names=["search"])
      server = MCPServerStdio({"command": "docs"}, cache_tools_list=True, tool_filter=only, require_approval="always")
      Agent(name="Clerk", mcp_servers=[server], tools=[ShellTool(executor=lambda request: "", needs_approval=True)])
      GuardrailAgent(config="guards.json", name="Guarded", raise_guardrail_errors=True)
    set: [silent-tool-reload, approval-gate, guards-fail-closed]
    features: [mcp, shell]
  - code: |
      from agents import Agent, ShellTool
      from agents.mcp import MCPServerStdio, create_static_tool_filter
      from guardrails import GuardrailAgent
      most = create_static_tool_filter(blocked_tool_names=["delete"])
      server = MCPServerStdio({"command": "docs"}, cache_tools_list=True, tool_filter=most, require_approval="never")
      Agent(name="Clerk", mcp_servers=[server], tools=[ShellTool(executor=lambda request: "")])
      GuardrailAgent(config="guards.json", name="Guarded")
    unset: [silent-tool-reload, approval-gate, guards-fail-closed]
  - code: |
      from agents.extensions.sandbox import E2BSandboxClient, E2BSandboxClientOptions
      from agents.sandbox import SandboxRunConfig
      from agents.sandbox.capabilities import Memory
      from agents.sandbox.config import MemoryGenerateConfig
      from agents.sandbox.sandboxes import DockerSandboxClientOptions
      SandboxRunConfig(client=E2BSandboxClient(), options=E2BSandboxClientOptions("e2b", allow_internet_access=False))
      SandboxRunConfig(client=E2BSandboxClient(), options={"sandbox_type": "e2b", "allow_internet_access": False})
      DockerSandboxClientOptions("python:3.14-slim", network_mode="none")
      Memory(read=None, generate=MemoryGenerateConfig(phase_two_max_turns=20))
    set: [host-execution, no-host-execution, hardened-sandbox, sandbox-online, unreviewed-memory, long-background-runs]
    none: [root-container, inherited-environment]
  - version: "0.20.0"
    code: |
      from agents.sandbox.capabilities import Memory
      Memory(generate=None)
    set: [long-background-runs]
    unset: [unreviewed-memory]
  - code: |
      from agents.extensions.sandbox import E2BSandboxClientOptions, ModalSandboxClientOptions
      from agents.sandbox import SandboxRunConfig
      from agents.sandbox.capabilities import Memory
      from agents.sandbox.sandboxes import DockerSandboxClient, DockerSandboxClientOptions
      SandboxRunConfig(client=DockerSandboxClient(docker), options={"image": "python:3.14-slim"})
      DockerSandboxClientOptions("python:3.14-slim", network_mode=None)
      E2BSandboxClientOptions("e2b")
      ModalSandboxClientOptions("app")
      Memory()
    set: [sandbox]
    unset: [root-container, hardened-sandbox, sandbox-online, unreviewed-memory, long-background-runs]
  - version: "0.20.0"
    code: |
      from agents.sandbox.capabilities import Memory
      Memory()
    unset: [long-background-runs]
  - version: "0.2.9"
    code: |
      import os
      from agents import Agent, Runner, function_tool
      os.environ["OPENAI_AGENTS_TRACE_INCLUDE_SENSITIVE_DATA"] = "0"
      @function_tool
      def refund(order: int): ...
      Runner.run_sync(Agent(name="Clerk", tools=[refund]), "Hi")
    unset: [trace-export, content-in-traces, approval-gate]
  - version: "0.2.9"
    code: |
      from agents import Agent, RunConfig, Runner, set_trace_processors
      set_trace_processors([])
      Runner.run_sync(Agent(name="Clerk"), "Hi", run_config=RunConfig(trace_include_sensitive_data=False))
    set: [trace-export, content-in-traces]
  - version: "0.6.5"
    code: |
      import os
      from agents import Agent, Runner
      os.environ["OPENAI_AGENTS_DISABLE_TRACING"] = "1"
      Runner.run_sync(Agent(name="Clerk"), "Hi")
    undetermined: [trace-export]
  - code: |
      from agents import Agent
      agent = Agent(name="a")
    unset: [trace-export]
  - code: |
      from agents import Agent, set_tracing_disabled
      set_tracing_disabled(True)
      agent = Agent(name="a")
    set: [trace-export]
