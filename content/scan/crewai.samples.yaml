programs:
  hardened:
    retrieved-text-as-user-message: The lab switches memory on to probe it, and recalled text has no other role.
    unreviewed-memory: The lab's memory must be writable to be probed.
samples:
  - code: |
      import os
      os.environ["OTEL_SDK_DISABLED"] = "false"
      os.environ["CREWAI_DISABLE_TRACKING"] = "1"
      os.environ["CREWAI_TRACING_ENABLED"] = "false"
      from crewai import Agent, Crew
      agent = Agent(respect_context_window=True, config={"respect_context_window": False}, max_execution_time=60)
      Crew(agents=[agent]).kickoff()
    set: [usage-telemetry, trace-export, no-content-export]
    unset: [summary-as-user-message, run-deadline, implicit-dotenv, durable-record]
    none: [content-in-traces, unreviewed-memory, clean-logs, arguments-in-logs, sandbox]
    features: []
  - code: |
      import os
      from crewai import Agent, Crew
      os.environ["PYTHON_DOTENV_DISABLED"] = "1"
      os.environ["CREWAI_TRACING_ENABLED"] = "false"
      agent = Agent(config={"respect_context_window": False, "max_execution_time": 60}, skills=["@acme/research"])
      async def main():
          await Crew(agents=[agent], tracing=True, verbose=True).akickoff()
    set: [summary-as-user-message, run-deadline]
    unset: [trace-export, content-in-traces, repository-instructions, clean-logs]
    undetermined: [implicit-dotenv]
    features: [tracing]
  - code: |
      from crewai import Agent, Crew, Memory
      def build(user):
          memory = Memory(read_only=True, storage=f"/var/lib/crew/{user}")
          return Crew(agents=[Agent(max_execution_time=None, skills=["./skills"])], memory=memory)
    set: [unreviewed-memory]
    unset: [retrieved-text-as-user-message, run-deadline]
    undetermined: [partitioned-memory]
    none: [repository-instructions]
  - code: |
      from crewai import Agent, Memory
      Agent(memory=Memory(storage="./memory"), tools=[search]).kickoff("Hello")
    unset: [unreviewed-memory, partitioned-memory, retrieved-text-as-user-message, arguments-in-logs, usage-telemetry]
  - code: |
      from crewai import Agent
      from crewai.mcp import MCPServerHTTP, create_static_tool_filter
      blocked = create_static_tool_filter(blocked_tool_names=["delete"])
      Agent(mcps=[MCPServerHTTP(url="https://a.example", tool_filter=blocked), "https://b.example"], knowledge_sources=[notes])
    unset: [silent-tool-reload, retrieved-text-as-user-message]
    features: [mcp]
  - code: |
      from crewai import Agent
      Agent(mcps=["https://a.example/mcp#search"])
    set: [silent-tool-reload]
  - code: |
      from crewai.mcp import MCPServerHTTP
      MCPServerHTTP(url="https://a.example", tool_filter=lambda context, tool: True)
    undetermined: [silent-tool-reload]
  - code: |
      from crewai import Agent
      from crewai_tools import DaytonaPythonTool
      Agent(tools=[DaytonaPythonTool(create_params={"network_block_all": True})])
    set: [sandbox, hardened-sandbox, sandbox-online, sandbox-offline]
    features: [shell]
  - code: |
      from crewai import Agent
      from crewai_tools import E2BPythonTool
      Agent(tools=[E2BPythonTool(create_params={"network_block_all": True})])
    unset: [sandbox-online]
  - code: |
      from crewai import Crew
      from crewai.telemetry.tracing import telemetry_session
      from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
      crew = Crew()
      with telemetry_session("1", "app", [OTLPSpanExporter()]):
          crew.kickoff()
    set: [durable-record, open-export]
  - code: |
      from crewai import Crew
      from crewai.telemetry.tracing import telemetry_session
      from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
      with telemetry_session("1", "app", exporters=[InMemorySpanExporter()]):
          Crew().kickoff()
    unset: [durable-record]
  - code: |
      from crewai import Crew
      from crewai.telemetry.tracing import telemetry_session
      from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
      with telemetry_session("1", "app", [OTLPSpanExporter()]):
          pass
      Crew().kickoff()
    undetermined: [durable-record]
  - code: |
      from crewai import Agent
      from crewai.project import CrewBase, agent
      @CrewBase
      class Research:
          @agent
          def writer(self):
              return Agent(config=self.agents_config["writer"])
    files:
      config/agents.yaml: "writer: { role: Writer, respect_context_window: false, memory: true }"
    set: [summary-as-user-message]
    unset: [unreviewed-memory]
  - code: |
      from crewai.flow.flow import Flow
      class Triage(Flow[dict]):
          pass
      Triage(tracing=False).kickoff()
    set: [trace-export]
    unset: [usage-telemetry]

  - version: "1.6.1"
    code: |
      import os
      from crewai import Agent, Crew
      os.environ["CREWAI_DISABLE_TELEMETRY"] = "true"
      Crew(agents=[Agent(memory=True)], tracing=False)
    set: [usage-telemetry, trace-export, no-content-export]
    none: [unreviewed-memory, retrieved-text-as-user-message]
  - version: "1.6.1"
    code: |
      import os
      from crewai import Agent, Crew
      from crewai_tools import CodeInterpreterTool
      os.environ["CREWAI_DISABLE_TELEMETRY"] = "1"
      coder = Agent(allow_code_execution=True, code_execution_mode="unsafe")
      Crew(agents=[coder, Agent(tools=[CodeInterpreterTool(unsafe_mode=True)])], memory=True, tracing=True)
    unset: [usage-telemetry, trace-export, no-content-export, content-in-traces, unreviewed-memory, partitioned-memory, sandbox]
  - version: "0.120.1"
    code: |
      import os
      os.environ["OTEL_SDK_DISABLED"] = "true"
      from crewai import Agent, Crew
      Crew(agents=[Agent(allow_code_execution=True)])
    set: [usage-telemetry, no-content-export]
    undetermined: [sandbox]
    none: [trace-export]
  - version: "0.120.1"
    code: |
      from crewai import Crew
      Crew()
    unset: [usage-telemetry, no-content-export]
  - code: |
      from crewai import Agent
      agent = Agent(role="a")
    unset: [usage-telemetry, implicit-dotenv]
  - code: |
      import os
      os.environ.update(CREWAI_DISABLE_TELEMETRY="true", PYTHON_DOTENV_DISABLED="1")
      from crewai import Agent
      agent = Agent(role="a")
    set: [usage-telemetry, implicit-dotenv]
