programs:
  plain:
    endless-loop: Its only team, of a file reader and the agent, is given two turns.
  hardened:
    root-container: The lab cannot run an Azure session.
    hardened-sandbox: The lab cannot run an Azure session.
    sandbox-online: The Docker executors have no setting for it.
    arguments-in-logs: The lab's application logs at INFO, to show what reaches the log.
samples:
  - code: |
      from autogen_ext.code_executors.azure import ACADynamicSessionsCodeExecutor
      from autogen_ext.tools.code_execution import PythonCodeExecutionTool
      PythonCodeExecutionTool(ACADynamicSessionsCodeExecutor(endpoint, credential))
    set: [host-execution, sandbox, no-host-execution, root-container, hardened-sandbox]
    unset: [shared-code-session]
    none: [sandbox-online]
  - code: |
      from autogen_agentchat.agents import ApprovalResponse, CodeExecutorAgent
      from autogen_ext.code_executors import create_default_code_executor
      from autogen_ext.teams.magentic_one import MagenticOne
      MagenticOne(client)
      always = lambda request: ApprovalResponse(approved=True, reason="")
      CodeExecutorAgent("terminal", create_default_code_executor(), approval_func=always)
    unset: [host-execution, sandbox, no-host-execution]
    features: [shell, files, web, subagents]
  - code: |
      from autogen_agentchat.agents import ApprovalResponse, CodeExecutorAgent
      from autogen_ext.code_executors.local import LocalCommandLineCodeExecutor
      def ask(request):
          return ApprovalResponse(approved=input(request.code) == "y", reason="")
      def terminal():
          return CodeExecutorAgent("terminal", LocalCommandLineCodeExecutor(), approval_func=ask)
    unset: [host-execution, inherited-environment]
    undetermined: [no-host-execution, shared-code-session]
  - code: |
      from autogen_ext.code_executors.docker_jupyter import DockerJupyterCodeExecutor
      DockerJupyterCodeExecutor(server)
    set: [sandbox]
    unset: [hardened-sandbox, sandbox-online]
    none: [root-container]
  - code: &chat |
      from autogen_agentchat.agents import AssistantAgent
      from autogen_agentchat.conditions import HandoffTermination, TextMentionTermination
      from autogen_agentchat.teams import Swarm
      from opentelemetry import trace
      trace.set_tracer_provider(provider)
      def search(query): ...
      agents = [AssistantAgent("a", client, tools=[search]), AssistantAgent("b", client)]
      team = Swarm(agents, termination_condition=TextMentionTermination("DONE") | HandoffTermination("user"))
      team.run_stream(task="Look it up.")
    unset: [endless-loop, spend-budget, run-deadline, tool-output-as-user-message, content-in-traces, clean-stop]
    undetermined: [open-export]
  - { version: "0.5.7", code: *chat, unset: [content-in-traces] }
  - version: "0.5.7"
    code: |
      from autogen_agentchat.teams import Swarm
      from autogen_core import SingleThreadedAgentRuntime
      from opentelemetry import trace
      trace.set_tracer_provider(provider)
      Swarm(agents, runtime=SingleThreadedAgentRuntime(tracer_provider=trace.NoOpTracerProvider()))
    set: [content-in-traces]
  - version: "0.4.8"
    code: *chat
    unset: [tool-output-as-user-message]
    none: [content-in-traces]
  - code: |
      from autogen_agentchat.agents import AssistantAgent
      from autogen_agentchat.conditions import MaxMessageTermination, TextMentionTermination
      from autogen_agentchat.teams import RoundRobinGroupChat, SelectorGroupChat
      agents = [AssistantAgent("a", client), AssistantAgent("b", client)]
      SelectorGroupChat(agents, client, termination_condition=TextMentionTermination("DONE") | MaxMessageTermination(20))
      RoundRobinGroupChat(agents, MaxMessageTermination(max_messages=5))
    set: [endless-loop]
    unset: [open-export]
    none: [tool-output-as-user-message, content-in-traces, durable-record]
  - code: |
      from autogen_agentchat.conditions import MaxMessageTermination, TextMentionTermination
      from autogen_agentchat.teams import RoundRobinGroupChat
      RoundRobinGroupChat(agents, termination_condition=TextMentionTermination("DONE") & MaxMessageTermination(20))
    undetermined: [endless-loop]
  - code: |
      from autogen_agentchat.agents import AssistantAgent
      from autogen_core.memory import ListMemory
      from autogen_ext.agents.openai import OpenAIAgent
      from autogen_ext.memory.canvas import TextCanvasMemory
      canvas = TextCanvasMemory()
      agent = AssistantAgent("a", client, tools=[canvas.get_update_file_tool()], memory=[canvas, ListMemory()])
      agent.run(task="Take notes.")
      OpenAIAgent("b", "", openai, "gpt-4.1", "")
    unset: [memory-as-system-message, unreviewed-memory, partitioned-memory, conversations-stored-at-provider, spend-budget, run-deadline, durable-record]
  - code: |
      from autogen_ext.memory.chromadb import ChromaDBVectorMemory, PersistentChromaDBVectorMemoryConfig
      def memory_of(user):
          return ChromaDBVectorMemory(PersistentChromaDBVectorMemoryConfig(collection_name=f"user-{user}"))
    undetermined: [partitioned-memory]
  - code: |
      import logging
      from autogen_agentchat.agents import AssistantAgent
      from autogen_ext.agents.openai import OpenAIAgent
      from azure.monitor.opentelemetry import configure_azure_monitor
      configure_azure_monitor()
      logging.basicConfig(level=logging.INFO)
      logging.getLogger("autogen_core").setLevel(logging.WARNING)
      OpenAIAgent("b", "", openai, "gpt-4.1", "", store=False)
      def search(query): ...
      AssistantAgent("a", client, tools=[search])
    set: [arguments-in-logs, conversations-stored-at-provider, durable-record, open-export]
  - code: |
      import logging
      from autogen_agentchat.agents import AssistantAgent
      from autogen_core import EVENT_LOGGER_NAME
      logging.getLogger("autogen_core").setLevel(logging.WARNING)
      logging.getLogger(EVENT_LOGGER_NAME).setLevel(logging.INFO)
      AssistantAgent("a", client)
    unset: [arguments-in-logs]
