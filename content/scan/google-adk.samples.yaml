programs:
  plain:
    tool-output-as-user-message: Its sub-agent has `mode="single_turn"`, so that the lab can call it as a tool.
  hardened:
    inherited-environment: No setting turns it off, and the lab cannot run Docker.
    sandbox: The lab cannot run Docker.
    silent-tool-reload: It gates all of the server's tools, and does not name them.
    scoped-credentials: The lab's tools need no credential.
samples:
  - code: &quickstart |
      from google.adk.agents import Agent
      from google.adk.tools import preload_memory
      from google.adk.tools.agent_tool import AgentTool
      from google.adk.tools.mcp_tool import MCPToolset
      def refund(order): ...
      clerk = Agent(name="clerk", tools=[refund, MCPToolset(connection_params=params, tool_filter=[])])
      helper = Agent(name="helper")
      root_agent = Agent(name="lead", sub_agents=[clerk], tools=[AgentTool(agent=helper), preload_memory])
    unset:
      - endless-loop
      - implicit-dotenv
      - shared-budget
      - tool-output-as-user-message
      - retrieved-text-as-user-message
      - silent-tool-reload
      - approval-gate
      - gate-covers-subagents
      - typed-arguments
      - argument-policy
      - scoped-credentials
      - tool-timeouts
      - run-deadline
    none: [durable-record, content-in-traces]
    features: [mcp, memory, subagents]
  - { version: "2.5.0", code: *quickstart, unset: [tool-timeouts, gate-covers-subagents] }
  - { version: "1.12.0", code: *quickstart, unset: [tool-timeouts, silent-tool-reload] }
  - code: &careful |
      import os
      from google.adk.agents import LlmAgent
      from google.adk.apps import App
      from google.adk.tools.mcp_tool import MCPToolset
      from google.adk.workflow import node
      from google.adk_community.plugins import AgentGovernancePlugin
      os.environ["ADK_MAX_LLM_CALLS"] = "25"
      os.environ["ADK_DISABLE_LOAD_DOTENV"] = "1"
      @node(timeout=30, require_confirmation=True, auth_config={"scheme": "key"})
      async def refund(order): ...
      clerk = LlmAgent(name="clerk", mode="single_turn", tools=[refund, MCPToolset(tool_filter=["check_stock"])])
      root_agent = LlmAgent(name="lead", sub_agents=[clerk], timeout=120)
      app = App(name="shop", root_agent=root_agent, plugins=[AgentGovernancePlugin(policy_dir="policies", strict=True)])
    set: [endless-loop, shared-budget, approval-gate, gate-covers-subagents, argument-policy, scoped-credentials, tool-timeouts, run-deadline, silent-tool-reload]
    undetermined: [implicit-dotenv]
    none: [typed-arguments]
  - { version: "2.5.0", code: *careful, set: [tool-timeouts, gate-covers-subagents] }
  - { version: "1.12.0", code: *careful, set: [silent-tool-reload] }
  - code: &by-variable |
      import os
      from google.adk.runners import InMemoryRunner
      from google.adk.telemetry.setup import maybe_set_otel_providers
      os.environ["ADK_MAX_LLM_CALLS"] = "25"
      os.environ["OTEL_EXPORTER_OTLP_ENDPOINT"] = "http://localhost:4318"
      maybe_set_otel_providers()
      InMemoryRunner(agent).run_debug("Hello")
    set: [endless-loop, open-export]
    unset: [durable-record]
    none: [content-in-traces]
  - { version: "2.7.1", code: *by-variable, unset: [endless-loop, content-in-traces] }
  - code: |
      import os
      from google.adk import Runner
      from google.adk.agents import RunConfig
      from google.adk.sessions import DatabaseSessionService
      os.environ["ADK_MAX_LLM_CALLS"] = "25"
      runner = Runner(agent=agent, session_service=DatabaseSessionService("sqlite:///:memory:"))
      runner.run_async(run_config=RunConfig(max_llm_calls=0))
      runner.run_live(run_config=RunConfig(max_llm_calls=500))
    unset: [endless-loop, durable-record, open-export]
  - version: "1.18.0"
    code: |
      import os
      from google.adk import Runner
      from google.adk.agents import RunConfig
      from google.adk.sessions import DatabaseSessionService
      from opentelemetry import trace
      os.environ["ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS"] = "false"
      trace.set_tracer_provider(provider)
      runner = Runner(agent=agent, session_service=DatabaseSessionService(db_url="postgresql://db/shop"))
      runner.run(run_config=RunConfig(max_llm_calls=25))
    set: [endless-loop, durable-record, content-in-traces]
  - code: |
      from google.adk.a2a.utils.agent_to_a2a import to_a2a
      from google.adk.cli.fast_api import get_fast_api_app
      get_fast_api_app(agents_dir=".", web=True, trace_to_cloud=True)
      to_a2a(agent)
    unset: [endless-loop, implicit-dotenv, authenticated-endpoints, content-in-traces]
    features: [tracing]
  - code: |
      import os
      from google.adk.cli.fast_api import get_fast_api_app
      os.environ["ADK_API_TOKEN"] = "not-a-real-token"
      os.environ["ADK_DISABLE_LOAD_DOTENV"] = "1"
      os.environ["ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS"] = "0"
      get_fast_api_app(agents_dir=".", web=False, otel_to_cloud=True, max_llm_calls=25)
    set: [endless-loop, implicit-dotenv, authenticated-endpoints, content-in-traces]
  - code: |
      from google.adk import Agent, Workflow
      root_agent = Workflow(name="steps", edges=[("START", Agent(name="a"), Agent(name="b"))], timeout=60)
    set: [run-deadline]
    unset: [endless-loop, implicit-dotenv]
  - code: &container |
      from google.adk import Agent
      from google.adk.code_executors import ContainerCodeExecutor
      Agent(name="analyst", code_executor=ContainerCodeExecutor(image="python:3.13-slim"))
    set: [host-execution, sandbox, sandbox-offline]
    unset: [root-container, hardened-sandbox, shared-code-session, tool-output-as-user-message]
    none: [inherited-environment]
  - { version: "2.2.0", code: *container, unset: [sandbox-offline] }
  - { version: "1.40.0", code: *container, set: [sandbox-offline] }
  - { version: "1.39.0", code: *container, unset: [sandbox-offline] }
  - code: &online |
      from google.adk.code_executors import ContainerCodeExecutor
      from google.adk.integrations.daytona import DaytonaEnvironment
      ContainerCodeExecutor(image="python:3.13-slim", network_enabled=True)
      DaytonaEnvironment()
    unset: [sandbox-offline]
  - { version: "1.40.0", code: *online, unset: [sandbox-offline] }
  - code: |
      from google.adk.integrations.e2b import E2BEnvironment
      from google.adk.tools.environment import EnvironmentToolset
      EnvironmentToolset(environment=E2BEnvironment())
    set: [host-execution, no-host-execution, sandbox, hardened-sandbox]
    unset: [sandbox-online]
  - code: |
      from google.adk.integrations.cloud_run import CloudRunSandboxCodeExecutor
      CloudRunSandboxCodeExecutor()
    set: [sandbox-offline]
  - code: |
      from google.adk.agents import Agent, SequentialAgent
      from google.adk.integrations.openai import OpenAIResponsesLlm
      from google.adk.memory import VertexAiMemoryBankService
      from google.adk.tools import FunctionTool
      def refund(order): ...
      first = Agent(name="a", model=OpenAIResponsesLlm(model="gpt-4.1"), tools=[FunctionTool(refund, require_confirmation=False)])
      SequentialAgent(name="steps", sub_agents=[first, Agent(name="b")])
      VertexAiMemoryBankService().add_session_to_memory(session)
    unset: [conversations-stored-at-provider, unreviewed-memory, tool-output-as-user-message, approval-gate]
