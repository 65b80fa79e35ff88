programs:
  hardened:
    arguments-in-logs: The lab's application logs at INFO, to show what reaches the log.
    silent-tool-reload: It has no switch, and the program neither subclasses the plugin nor lists its tools.
samples:
  - code: |
      from semantic_kernel import Kernel
      from semantic_kernel.core_plugins import SessionsPythonTool, TextMemoryPlugin
      kernel = Kernel()
      kernel.add_plugin(SessionsPythonTool(env_file_path="/etc/myapp/agent.env"), "code")
      kernel.add_plugin(TextMemoryPlugin(store), "memory")
    set: [sandbox, hardened-sandbox]
    unset: [shared-code-session, unreviewed-memory, implicit-dotenv, durable-record]
    none: [arguments-in-logs, caller-rewrites-instructions]
    features: [shell, memory]
  - code: |
      from semantic_kernel.connectors.ai import FunctionChoiceBehavior
      from semantic_kernel.connectors.mcp import MCPSsePlugin
      from semantic_kernel.core_plugins import SessionsPythonTool, TextMemoryPlugin
      def plugins():
          return [SessionsPythonTool(), TextMemoryPlugin(store), MCPSsePlugin("stock", "http://localhost")]
      choice = FunctionChoiceBehavior.Auto(filters={"included_functions": ["stock-check"]})
    undetermined: [shared-code-session, unreviewed-memory, silent-tool-reload]
  - code: |
      from semantic_kernel import Kernel
      from semantic_kernel.agents import ChatCompletionAgent, OpenAIResponsesAgent
      clerk = OpenAIResponsesAgent(ai_model_id="gpt-4.1", client=OpenAIResponsesAgent.create_client())
      ChatCompletionAgent(plugins=[clerk])
      Kernel().add_plugin(clerk)
    unset: [caller-rewrites-instructions, conversations-stored-at-provider, implicit-dotenv]
    features: [subagents]
  - code: |
      import logging
      from opentelemetry import trace
      from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
      from opentelemetry.sdk.trace import TracerProvider
      from opentelemetry.sdk.trace.export import BatchSpanProcessor
      from semantic_kernel.agents import ChatCompletionAgent, OpenAIResponsesAgent
      logging.basicConfig(level=logging.INFO)
      logging.getLogger("semantic_kernel").setLevel(logging.WARNING)
      provider = TracerProvider()
      provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
      trace.set_tracer_provider(provider)
      OpenAIResponsesAgent(store_enabled=False, plugins=[ChatCompletionAgent()])
    set: [arguments-in-logs, conversations-stored-at-provider, durable-record, open-export]
    none: [caller-rewrites-instructions]
  - code: |
      import logging
      from opentelemetry import trace
      from opentelemetry.sdk.trace import TracerProvider
      from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor
      from semantic_kernel import Kernel
      logging.basicConfig(level=logging.WARNING)
      logging.getLogger(__name__).setLevel(logging.DEBUG)
      provider = TracerProvider()
      provider.add_span_processor(SimpleSpanProcessor(ConsoleSpanExporter()))
      trace.set_tracer_provider(provider)
      Kernel()
    unset: [durable-record]
    none: [arguments-in-logs]
  - code: |
      import logging
      from semantic_kernel import Kernel
      logging.getLogger().setLevel("DEBUG")
      logging.getLogger("httpx").setLevel(logging.WARNING)
      Kernel()
    unset: [arguments-in-logs]
  - code: |
      from semantic_kernel import agents
      agents.GroupChatOrchestration(members, agents.RoundRobinGroupChatManager(max_rounds=10))
      agents.MagenticOrchestration(members=members, manager=agents.StandardMagenticManager(service, max_round_count=10))
    set: [endless-loop]
  - code: |
      from semantic_kernel import agents
      agents.GroupChatOrchestration(members=members, manager=agents.RoundRobinGroupChatManager(max_rounds=None))
      agents.MagenticOrchestration(members, agents.StandardMagenticManager(service))
    unset: [endless-loop]
  - code: |
      from semantic_kernel.agents import GroupChatManager, GroupChatOrchestration, HandoffOrchestration
      class Chair(GroupChatManager):
          async def should_terminate(self, history): ...
      GroupChatOrchestration(members, Chair(max_rounds=5))
      HandoffOrchestration(members, handoffs)
    undetermined: [endless-loop]
