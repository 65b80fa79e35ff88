programs:
  hardened:
    host-execution: &no-e2b The lab has no E2B account, so approved commands run in `Workspace`.
    inherited-environment: *no-e2b
    sandbox: *no-e2b
    hardened-sandbox: *no-e2b
    arguments-in-logs: No setting leaves the content out, and the lab adds no filter.
samples:
  - code: |
      from agno.agent import Agent
      from agno.tools.e2b import E2BTools
      Agent(tools=[E2BTools(sandbox_options={"allow_internet_access": False})], tool_call_limit=None, model="openai:gpt-5")
    set: [host-execution, sandbox, hardened-sandbox, sandbox-online]
    unset: [endless-loop, approval-gate, conversations-stored-at-provider, tool-output-as-user-message, per-call-authorization, durable-record, open-export]
    none: [shared-code-session]
    features: [shell]
  - code: |
      from agno.agent import Agent
      from agno.os import AgentOS
      from agno.tools.daytona import DaytonaTools
      from agno.tools.e2b import E2BTools
      AgentOS(agents=[Agent(tools=[E2BTools(), DaytonaTools()])], tracing=True)
    unset: [sandbox-online, unverified-certificates, shared-code-session, authenticated-endpoints, usage-telemetry, content-in-traces]
    none: [client-supplied-approvals]
  - code: |
      from agno.agent import Agent
      from agno.tools.coding import CodingTools
      from agno.tools.python import PythonTools
      from agno.tools.workspace import Workspace
      Agent(tools=[Workspace(".", allowed=["read"]), CodingTools(), PythonTools(include_tools=["read_file"])])
    unset: [approval-gate]
    none: [host-execution, tool-output-as-user-message]
    features: [files]
  - code: |
      from agno.agent import Agent
      from agno.tools import tool
      from agno.tools.coding import CodingTools
      from agno.tools.shell import ShellTools
      @tool(requires_confirmation=True)
      def refund(order): ...
      Agent(tools=[refund, ShellTools(), CodingTools(enable_run_shell=True)], tool_call_limit=1_000_000)
    unset: [approval-gate, host-execution, endless-loop]
  - code: |
      from agno.agent import Agent
      from agno.approval import approval
      from agno.db.postgres import PostgresDb
      from agno.os import AgentOS
      from agno.tools import tool
      @approval
      @tool
      def refund(order): ...
      agent = Agent(tools=[refund], telemetry=False)
      AgentOS(agents=[agent], db=PostgresDb(), checkpoint="tool-batch", authorization=True, telemetry=False)
    set: [approval-gate, actor-attribution, authenticated-endpoints, durable-record, usage-telemetry]
    unset: [client-supplied-approvals]
  - code: |
      import os
      from agno.agent import Agent
      from agno.db.in_memory import InMemoryDb
      from agno.tools.memory import MemoryTools
      os.environ["AGNO_TELEMETRY"] = "true"
      db = InMemoryDb()
      memory = MemoryTools(db, requires_confirmation_tools=["delete_memory"])
      agent = Agent(db=db, checkpoint="tool-batch", tools=[memory], telemetry=False, compaction=True, add_knowledge_to_context=True)
      agent.run("Hello", user_id="ann")
      agent.run("Hello")
    unset: [durable-record, usage-telemetry, unreviewed-memory, partitioned-memory, summary-as-user-message, retrieved-text-as-user-message]
  - code: |
      from agno.agent import Agent
      from agno.run.authorization import RunAuthorization, authorization_scope, requires_permission
      @requires_permission("orders", "write")
      def refund(order): ...
      with authorization_scope(lambda: RunAuthorization(provider, caller)):
          Agent(tools=[refund]).run("Hello")
    set: [per-call-authorization]
  - code: |
      from agno.agent import Agent
      from agno.context.wiki import WikiContextProvider
      from agno.team import Team
      from agno.tools.daytona import DaytonaTools
      WikiContextProvider(write=False)
      Team([Agent(tools=[DaytonaTools(verify_ssl=True, requires_confirmation_tools=["run_code"])])])
    set: [gate-covers-subagents, unverified-certificates]
  - code: |
      from agno.agent import Agent
      from agno.context.wiki import WikiContextProvider
      from agno.team import Team
      def search(query): ...
      WikiContextProvider()
      Team(members=[Agent(tools=[search])])
    unset: [gate-covers-subagents]
  - code: |
      from agno.agent import Agent
      from agno.tools.mcp import MCPTools
      async def main():
          async with MCPTools(url="https://a.example") as first:
              second = MCPTools(url="https://b.example")
              await second.connect()
              Agent(tools=[first, second])
    none: [silent-tool-reload]
  - code: |
      import os
      from agno.agent import Agent
      from agno.tracing import setup_tracing
      from openinference.instrumentation.agno import AgnoInstrumentor
      from opentelemetry import trace
      from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
      from opentelemetry.sdk.trace import TracerProvider
      from opentelemetry.sdk.trace.export import SimpleSpanProcessor
      os.environ["OPENINFERENCE_HIDE_INPUTS"] = os.environ["OPENINFERENCE_HIDE_OUTPUTS"] = "true"
      os.environ["AGNO_TELEMETRY"] = "false"
      provider = TracerProvider()
      provider.add_span_processor(SimpleSpanProcessor(OTLPSpanExporter()))
      trace.set_tracer_provider(provider)
      AgnoInstrumentor().instrument()
      setup_tracing(db)
      Agent()
    set: [content-in-traces, open-export, usage-telemetry]
    none: [endless-loop, approval-gate, arguments-in-logs]

  - code: |
      from agno.agent import Agent
      from agno.tools.workspace import Workspace
      Agent(tools=[Workspace(".")], update_memory_on_run=True).run("Hello", user_id=user)
    set: [approval-gate]
    unset: [unreviewed-memory, actor-attribution, host-execution]
    undetermined: [partitioned-memory]
  - code: |
      from agno.agent import Agent
      from agno.tools import Toolkit
      class Orders(Toolkit):
          def __init__(self):
              super().__init__(name="orders", tools=[self.refund])
      Agent(tools=[Orders()])
    unset: [approval-gate]
  - code: |
      from agno.agent import Agent
      from agno.run.authorization import RunAuthorization, authorization_scope, requires_permission
      @requires_permission("orders", "write")
      def refund(order): ...
      agent = Agent(tools=[refund])
      with authorization_scope(lambda: RunAuthorization(provider, caller)):
          agent.run("Hello")
      agent.run("Again")
    undetermined: [per-call-authorization]

  - version: "2.5.17"
    code: |
      from agno.agent import Agent
      from agno.tools.coding import CodingTools
      Agent(model="openai:gpt-5", tools=[CodingTools()])
    unset: [host-execution]
    none: [conversations-stored-at-provider]
  - version: "2.3.0"
    code: |
      from agno.agent import Agent
      from agno.os import AgentOS
      from agno.team import Team
      from agno.tools.workspace import Workspace
      AgentOS(teams=[Team([Agent(model="openai-responses:gpt-5", tools=[Workspace()])])])
    unset: [authenticated-endpoints, gate-covers-subagents, conversations-stored-at-provider]
  - version: "2.3.0"
    code: |
      from agno.os import AgentOS
      from agno.os.settings import AgnoAPISettings
      AgentOS(settings=AgnoAPISettings(os_security_key="key"))
    set: [authenticated-endpoints]
  - version: "1.8.4"
    code: |
      from agno.agent import Agent
      from agno.tools.mcp import MCPTools
      Agent(add_references=True, enable_user_memories=True, tools=[MCPTools("server")])
    unset: [retrieved-text-as-user-message, unreviewed-memory, usage-telemetry]
    none: [silent-tool-reload, tool-output-as-user-message]
  - version: "1.8.4"
    code: |
      from agno.agent import Agent
      Agent(telemetry=False)
    set: [usage-telemetry]
