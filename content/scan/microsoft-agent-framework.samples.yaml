programs:
  hardened:
    host-execution: The lab cannot run Docker.
    sandbox: The lab cannot run Docker.
    retrieved-text-as-user-message: File memory has no switch for it.
    gate-covers-subagents: The sub-agent is a tool. The handoff variant shows a workflow.
    edit-before-approval: It conflicts with bound approvals, and has a variant of its own.
    injection-containment: It conflicts with the durable record, and has a variant of its own.
    provenance-labels: It conflicts with the durable record, and has a variant of its own.
samples:
  - code: |
      from agent_framework.tools import DockerShellTool
      shell = DockerShellTool(mode="stateless")
    set: [host-execution, sandbox, sandbox-offline, hardened-sandbox, shared-code-session]
    none: [inherited-environment]
    features: [shell]
  - code: |
      from agent_framework_tools.shell import DockerShellTool
      shell = DockerShellTool(network="bridge", user="0:0")
    unset: [sandbox-offline, hardened-sandbox, shared-code-session]
  - code: |
      from agent_framework.tools import LocalShellTool
      def shell():
          return LocalShellTool(env={"PATH": "/bin"})
    unset: [inherited-environment, host-execution, clean-stop]
    undetermined: [shared-code-session]
  - code: |
      import os
      from agent_framework.tools import LocalShellTool
      LocalShellTool(clean_env=True, env={**os.environ, "A": "1"})
    undetermined: [inherited-environment]
  - code: |
      from agent_framework.hyperlight import HyperlightCodeActProvider
      HyperlightCodeActProvider()
    set: [sandbox, sandbox-offline]
  - code: |
      from agent_framework.hyperlight import HyperlightCodeActProvider
      HyperlightCodeActProvider(allowed_domains=["example.com"])
    unset: [sandbox-offline]
  - code: |
      from agent_framework import MCPSkillsSource, create_harness_agent
      from agent_framework.declarative import AgentFactory
      from agent_framework.foundry import FoundryChatClient
      create_harness_agent(FoundryChatClient())
      MCPSkillsSource(session)
      AgentFactory(env_file_path=".env")
    unset: [unrequested-web-search, unreviewed-memory, server-text-in-instructions, implicit-dotenv, usage-telemetry, conversations-stored-at-provider]
    none: [approval-gate]
    features: [web, memory, mcp]
  - code: |
      import os
      os.environ["AGENT_FRAMEWORK_USER_AGENT_DISABLED"] = "true"
      from agent_framework import FileHistoryProvider, create_harness_agent
      from agent_framework.declarative import AgentFactory, WorkflowFactory
      from agent_framework.openai import OpenAIChatClient
      client = OpenAIChatClient(azure_endpoint="https://example.com")
      history = FileHistoryProvider("history")
      create_harness_agent(client, disable_web_search=True, disable_file_memory=True, history_provider=history)
      WorkflowFactory(agent_factory=AgentFactory(env_file_path="/etc/myapp/agent.env"))
    set: [unrequested-web-search, unreviewed-memory, implicit-dotenv, usage-telemetry, durable-record]
    unset: [conversations-stored-at-provider]
  - version: "1.9.0"
    code: |
      from agent_framework import create_harness_agent
      from agent_framework.foundry import FoundryChatClient
      create_harness_agent(FoundryChatClient())
    none: [unreviewed-memory, usage-telemetry]
  - code: |
      from agent_framework import FileHistoryProvider, tool
      from agent_framework.openai import OpenAIChatClient
      @tool(approval_mode="never_require")
      def refund(order): ...
      client = OpenAIChatClient(function_invocation_configuration={"max_duration_seconds": None})
      agent = client.as_agent(tools=refund, default_options={"store": False}, context_providers=[FileHistoryProvider("h")])
      async def answer(text):
          return await agent.run(text, options={"store": True})
    unset: [approval-gate, run-deadline, conversations-stored-at-provider, durable-record, open-export]
    none: [usage-telemetry, edit-before-approval, gate-covers-subagents]
  - code: |
      from agent_framework import tool
      from agent_framework.observability import configure_otel_providers
      from agent_framework.openai import OpenAIChatClient
      from agent_framework.orchestrations import SequentialBuilder
      from agent_framework.security import SecureAgentConfig
      configure_otel_providers(otlp_endpoint="http://localhost:4317")
      @tool(approval_mode="always_require")
      def refund(order): ...
      client = OpenAIChatClient(function_invocation_configuration={"max_duration_seconds": 300})
      clerk = client.as_agent(tools=[refund], default_options={"store": False}, context_providers=[SecureAgentConfig()])
      SequentialBuilder(participants=[clerk]).build()
    set: [approval-gate, gate-covers-subagents, run-deadline, injection-containment, provenance-labels, open-export, durable-record]
    unset: [edit-before-approval]
    features: [subagents, tracing]
  - code: |
      from agent_framework import Agent, tool
      from agent_framework.observability import configure_otel_providers
      from agent_framework.openai import OpenAIChatClient
      from agent_framework.security import SecureAgentConfig
      configure_otel_providers()
      client = OpenAIChatClient()
      client.function_invocation_configuration["disable_approval_response_binding"] = True
      @tool(approval_mode="always_require")
      def refund(order): ...
      agent = Agent(client=client, context_providers=[SecureAgentConfig(block_on_violation=False)])
      async def answer(text):
          return await agent.run(text, tools=[refund], options={"store": False})
    set: [approval-gate, conversations-stored-at-provider, provenance-labels]
    unset: [injection-containment]
    undetermined: [open-export, edit-before-approval]
  - version: "1.0.1"
    code: |
      from agent_framework import Agent
      from agent_framework.redis import RedisHistoryProvider
      Agent(client, tools=[refund], context_providers=[RedisHistoryProvider()], require_per_service_call_history_persistence=True)
    set: [durable-record]
  - version: 1.0.0b251120
    code: |
      from agent_framework import ChatAgent, ai_function
      from agent_framework.openai import OpenAIChatClient
      @ai_function(approval_mode="always_require")
      def refund(order): ...
      ChatAgent(OpenAIChatClient(), tools=[refund])
    set: [approval-gate]
    unset: [durable-record]
    none: [conversations-stored-at-provider]
  - code: |
      from agent_framework import Agent, MCPStdioTool
      from agent_framework.openai import OpenAIChatClient
      Agent(OpenAIChatClient(base_url="http://localhost:8000"), tools=MCPStdioTool("a", "b", load_tools=False))
    undetermined: [conversations-stored-at-provider]
    none: [approval-gate]
