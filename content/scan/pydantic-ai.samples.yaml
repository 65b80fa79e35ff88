programs:
  hardened:
    host-execution: The lab cannot run a sandbox, so approved commands run on the host.
    sandbox: The lab cannot run Docker or a hosted sandbox.
    silent-tool-reload: It has no saved list of the test server's tools.
    argument-policy: It holds every call for a person, and has no rule on arguments.
samples:
  - code: |
      import os
      from pydantic_ai import Agent, DeferredToolRequests, UsageLimits
      from pydantic_ai.models.openai import OpenAIResponsesModelSettings
      os.environ["DO_NOT_TRACK"] = "1"
      agent = Agent("openai:gpt-5", output_type=[str, DeferredToolRequests], model_settings=OpenAIResponsesModelSettings(openai_store=False))
      @agent.tool_plain(requires_approval=True, timeout=30)
      async def refund(order: int): ...
      agent.run_sync("Hi", usage_limits=UsageLimits(total_tokens_limit=200_000), timeout=120)
    set: [approval-gate, tool-timeouts, spend-budget, run-deadline, usage-telemetry, conversations-stored-at-provider]
    unset: [gate-covers-new-tools, argument-policy, redaction, durable-record, open-export]
    none: [content-in-traces, host-execution]
    features: []
  - code: |
      import os
      from pydantic_ai import Agent, DeferredToolResults, UsageLimits
      from pydantic_ai_harness.permissions import Permissions
      from pydantic_ai_harness.step_persistence import StepPersistence
      os.environ["DO_NOT_TRACK"] = "0"
      agent = Agent("openai:gpt-5", model_settings={"openai_store": False}, capabilities=[Permissions(), StepPersistence()])
      @agent.tool_plain(timeout=30)
      async def find(order: int): ...
      @agent.tool_plain
      async def refund(order: int): ...
      answers = DeferredToolResults(approvals={"call": True})
      agent.run_sync("Hi", usage_limits=UsageLimits(request_limit=5), timeout=None, model_settings={"openai_store": True})
    unset: [approval-gate, tool-timeouts, spend-budget, run-deadline, usage-telemetry, conversations-stored-at-provider, durable-record, edit-before-approval]
  - code: |
      from pydantic_ai import Agent, DeferredToolRequests, DeferredToolResults, FunctionToolset, ToolApproved
      from pydantic_ai.mcp import MCPToolset
      from pydantic_ai.ui.vercel_ai import VercelAIAdapter
      from pydantic_ai.capabilities import MCP
      from pydantic_ai_harness.permissions import PermissionRule, Permissions
      from mcp.types import Tool
      server = MCPToolset("https://docs.example/mcp", tools=[Tool(name="search", inputSchema={})])
      rules = Permissions(rules=[PermissionRule("deny", tools=["deploy"], args={"env": "prod*"})])
      agent = Agent("anthropic:claude", toolsets=[server.approval_required(), FunctionToolset([print], timeout=30)], capabilities=[rules])
      DeferredToolResults(approvals={"call": ToolApproved(override_args={"env": "test"})})
      async def chat(request):
          return await VercelAIAdapter.dispatch_request(request, agent=agent, manage_message_history="server")
    set: [approval-gate, argument-policy, silent-tool-reload, client-supplied-approvals, edit-before-approval, tool-timeouts]
    none: [conversations-stored-at-provider, server-text-in-instructions]
  - code: |
      from pydantic_ai import Agent, DeferredToolRequests, FunctionToolset
      from pydantic_ai.mcp import MCPToolset, load_mcp_toolsets
      from pydantic_ai.ui.vercel_ai import VercelAIAdapter
      from pydantic_ai_harness.compaction import SummarizingCompaction
      toolsets = [MCPToolset("https://docs.example/mcp", include_instructions=True), FunctionToolset([lambda: 1], requires_approval=True), *load_mcp_toolsets("mcp.json")]
      agent = Agent("anthropic:claude", toolsets=toolsets, output_type=[str, DeferredToolRequests], capabilities=[SummarizingCompaction()])
      app = agent.to_web()
      async def chat(request):
          return await VercelAIAdapter.dispatch_request(request, agent=agent)
    unset: [silent-tool-reload, client-supplied-approvals, server-text-in-instructions, mcp-config-reads-environment, summary-as-user-message, tool-timeouts]
  - code: |
      from pydantic_ai import Agent
      from pydantic_ai.capabilities import MCP
      from pydantic_ai_harness import Coder, DockerContainer, E2BSandbox, Memory, SmolSandbox
      from pydantic_ai_harness.permissions import PermissionRule, Permissions
      docker = DockerContainer("python:3.13-slim", allow_internet_access=False, docker_args=["--user", "1000:1000", "--memory", "2g"])
      memory = Memory(namespace=lambda context: context.deps.user)
      gate = Permissions(rules=[PermissionRule("ask", tools=["write_memory"])])
      docs = MCP("https://docs.example/mcp", include_instructions=False)
      Agent("anthropic:claude", capabilities=[docker, Coder(repo_context=False), memory, gate, docs])
      E2BSandbox(allow_internet_access=False)
      SmolSandbox()
    set: [host-execution, no-host-execution, sandbox-online, root-container, hardened-sandbox, repository-instructions, unreviewed-memory, partitioned-memory, server-text-in-instructions]
    unset: [gate-covers-new-tools]
    features: [files, mcp, memory, shell, subagents]
  - code: |
      from pydantic_ai import Agent
      from pydantic_ai_harness import DockerContainer, IPythonCodeMode, Memory, Shell, SmolSandbox
      from pydantic_ai_harness.permissions import PermissionRule, Permissions
      DockerContainer("python:3.13-slim", docker_args=["--user", "root", "--memory", "2g"])
      SmolSandbox(allow_internet_access=True)
      gate = Permissions(rules=[PermissionRule("allow")])
      Agent("anthropic:claude", capabilities=[Shell(working_dir="."), IPythonCodeMode(), Memory(namespace="everyone"), gate])
    unset: [host-execution, no-host-execution, sandbox-online, root-container, inherited-environment, unreviewed-memory, gated-memory, partitioned-memory]
  - code: |
      from pydantic_ai_harness.ipython_code_mode import IPythonCodeMode, IPythonKernel
      IPythonCodeMode(kernel=IPythonKernel(env={"PATH": "/usr/bin"}))
    set: [inherited-environment]
  - code: |
      import os
      from pydantic_ai_harness.ipython_code_mode import IPythonCodeMode, IPythonKernel
      IPythonCodeMode(kernel=IPythonKernel(env={**os.environ, "MODE": "test"}))
    undetermined: [inherited-environment]
  - version: "1.61.0"
    code: |
      import logfire
      from pydantic_ai import Agent, InstrumentationSettings, UsageLimits
      logfire.configure()
      logfire.instrument_pydantic_ai(include_content=False)
      quiet = InstrumentationSettings(include_content=False)
      Agent.instrument_all(quiet)
      agent = Agent("openai-responses:gpt-5", instrument=quiet, model_settings={"openai_store": False})
      agent.run_sync("Hi", usage_limits=UsageLimits(total_tokens_limit=200_000))
    set: [content-in-traces, open-export, spend-budget, conversations-stored-at-provider]
    features: [tracing]
  - version: "1.61.0"
    code: |
      import logfire
      from pydantic_ai import Agent
      from pydantic_ai.mcp import load_mcp_servers
      load_mcp_servers("mcp.json")
      logfire.instrument_pydantic_ai()
      Agent.instrument_all()
      Agent("openai:gpt-5", instrument=True).run_sync("Hi")
    unset: [content-in-traces, spend-budget, mcp-config-reads-environment]
    none: [conversations-stored-at-provider, usage-telemetry]
  - version: "1.94.0"
    code: |
      from pydantic_ai import Agent
      from pydantic_ai_harness import Shell
      Agent("openai-responses:gpt-5", capabilities=[Shell()])
    unset: [conversations-stored-at-provider, host-execution]
  - code: |
      from pydantic_ai import Agent
      from pydantic_ai_harness import SubAgent, SubAgents
      def refund(order: int): ...
      SubAgents(agents=[SubAgent(Agent("anthropic:claude", tools=[refund]))])
    unset: [gate-covers-subagents]
