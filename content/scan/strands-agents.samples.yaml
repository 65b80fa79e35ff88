programs:
  hardened:
    tool-timeouts: They need background execution, which a separate program shows.
    tool-output-as-user-message: It keeps the stock `read` tool, which can return images.
samples:
  - code: |
      import os
      from strands import Agent
      from strands.sandbox import SshSandbox
      from strands.session import FileSessionManager
      from strands.telemetry import StrandsTelemetry
      from strands.vended_interventions.hitl import HumanInTheLoop
      from strands.vended_tools import read, shell, subagent
      os.environ["OTEL_SEMCONV_STABILITY_OPT_IN"] = "gen_ai_latest_experimental,gen_ai_unredacted_attributes="
      StrandsTelemetry().setup_otlp_exporter()
      agent = Agent(
          tools=[read, shell, subagent],
          sandbox=SshSandbox("user@host", working_dir="/workspace"),
          interventions=[HumanInTheLoop(ask="stdio")],
          background_tasks={"always": ["*"], "timeout": 30},
      )
      agent("Hi", limits={"turns": 25, "total_tokens": 200_000})
    set: [endless-loop, step-cap, spend-budget, shared-budget, host-execution, no-host-execution, hardened-sandbox, path-confinement, approval-gate, gate-covers-subagents, tool-timeouts, content-in-traces, open-export, durable-record]
    unset: [run-deadline, per-call-authorization]
    undetermined: [sandbox-offline]
    features: [files, shell, subagents, tracing]
  - code: |
      import os
      from strands import Agent
      from strands.sandbox import NotASandboxLocalEnvironment
      from strands.session import SnapshotSessionManager
      from strands.telemetry import StrandsTelemetry
      from strands.vended_interventions.cedar import CedarAuthorization
      from strands.vended_interventions.hitl import HumanInTheLoop
      from strands.vended_tools import shell
      os.environ["OTEL_SEMCONV_STABILITY_OPT_IN"] = "gen_ai_latest_experimental"
      StrandsTelemetry().setup_console_exporter()
      agent = Agent(
          tools=[shell],
          sandbox=NotASandboxLocalEnvironment(),
          interventions=[HumanInTheLoop(allowed_tools=["*"]), CedarAuthorization(policies="agent.cedar")],
          background_tasks={"timeout": 30},
          session_manager=SnapshotSessionManager("run"),
      )
      agent("Hi", limits={"turns": 1_000_000})
    unset: [endless-loop, spend-budget, host-execution, no-host-execution, approval-gate, per-call-authorization, tool-timeouts, content-in-traces, open-export, durable-record]
    undetermined: [argument-policy]
  - code: |
      import os
      from strands import Agent
      from strands.sandbox import DockerSandbox
      from strands_tools import file_read, http_request, shell
      os.environ["BYPASS_TOOL_CONSENT"] = "true"
      Agent(tools=[file_read, http_request, shell], sandbox=DockerSandbox("work"))
    unset: [host-execution, inherited-environment, no-host-execution, path-confinement, network-destinations, hardened-sandbox]
    undetermined: [endless-loop]
    features: [files, shell, web]
  - code: |
      from strands import Agent
      from strands.vended_interventions.hitl import HumanInTheLoop
      from strands_tools import shell
      clerk = Agent(tools=[lambda: 1])
      Agent(tools=[shell, clerk], interventions=[HumanInTheLoop()])
    set: [no-host-execution]
    unset: [gate-covers-subagents]
  - code: |
      from strands import Agent
      from strands.vended_tools import programmatic_tool_caller
      Agent(tools=[programmatic_tool_caller])
    set: [sandbox-offline]
    none: [host-execution]
  - code: |
      from strands_harness import create_harness
      agent = create_harness(model="openai/gpt-5", mcp_servers="mcp.json", builtin_tools={"subagent": False})
      agent("Hi")
    unset: [host-execution, unrequested-web-search, repository-instructions, unreviewed-memory, partitioned-memory, retrieved-text-as-user-message, mcp-config-reads-environment, approval-gate, endless-loop]
    none: [shared-budget]
    features: [files, mcp, memory, shell, web]
  - code: |
      from strands_harness import create_harness
      create_harness(model="openai/gpt-5", builtin_tools=["read"], builtin_plugins=["todos"], skills=False, memory=False, interventions="ask")
    set: [unrequested-web-search, repository-instructions, unreviewed-memory, approval-gate]
    none: [host-execution, partitioned-memory]
    features: [files]
  - code: |
      from strands import Agent
      from strands.agent.conversation_manager import SummarizingConversationManager
      from strands.hooks import BeforeToolCallEvent
      from strands.multiagent import GraphBuilder, Swarm
      from strands.multiagent.a2a import A2AServer
      from strands.tools.mcp import MCPClient
      from strands.vended_tools import subagent
      def guard(event: BeforeToolCallEvent): ...
      agent = Agent(tools=[subagent], hooks=[guard], conversation_manager=SummarizingConversationManager())
      MCPClient.load_servers("mcp.json")
      A2AServer(agent)
      Swarm([agent], node_timeout=None)("Hi")
      GraphBuilder().build()("Hi")
    unset: [unguarded-subagent, summary-as-user-message, mcp-config-reads-environment, endless-loop, run-deadline]
    undetermined: [approval-gate]
  - version: "1.44.0"
    code: |
      from strands import Agent
      from strands.multiagent import Swarm
      from strands.session import FileSessionManager
      clerk = Agent(name="clerk")
      boss = Agent(tools=[clerk], session_manager=FileSessionManager("run", storage_dir="runs"))
      boss("Hi")
      Swarm([clerk])("Hi", limits={"turns": 25})
    set: [durable-record]
    unset: [endless-loop, shared-budget]
  - version: "1.23.0"
    code: |
      from strands import Agent
      from strands.multiagent import Swarm
      Swarm([Agent(tools=[lambda: 1])])("Hi")
    set: [run-deadline]
    unset: [durable-record, endless-loop]
  - code: |
      from strands import Agent
      from strands.memory import MemoryManager
      from strands.multiagent.a2a import A2AServer
      from strands.vended_interventions.hitl import HumanInTheLoop
      from strands.vended_memory_stores.file_memory_store import FileMemoryStore
      memory = MemoryManager(stores=[FileMemoryStore(name="notes", extraction=True)])
      A2AServer(agent_factory=lambda context: None)
      A2AServer(Agent(memory_manager=memory, interventions=[HumanInTheLoop()]))
    unset: [unreviewed-memory, partitioned-memory, retrieved-text-as-user-message, endless-loop]
