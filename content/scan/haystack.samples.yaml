samples:
  - code: |
      from haystack.components.agents import Agent
      from haystack.hooks.budget import TokenBudgetHook
      from haystack.hooks.human_in_the_loop import BlockingConfirmationStrategy, ConfirmationHook, NeverAskPolicy, SimpleConsoleUI
      from haystack_integrations.tools.mem0 import Mem0MemoryWriterTool
      never = BlockingConfirmationStrategy(confirmation_policy=NeverAskPolicy(), confirmation_ui=SimpleConsoleUI())
      hooks = {"before_tool": [ConfirmationHook({"*": never})], "after_run": [TokenBudgetHook(max_total_tokens=1000)]}
      Agent(tools=[Mem0MemoryWriterTool()], hooks=hooks, raise_on_tool_invocation_failure=False)
    unset: [approval-gate, gate-covers-new-tools, edit-before-approval, gated-memory, spend-budget, raw-errors-to-model, durable-record]
    features: [memory]
  - code: |
      from haystack.components.agents import Agent
      from haystack.hooks.human_in_the_loop import AlwaysAskPolicy, BlockingConfirmationStrategy, ConfirmationHook, RichConsoleUI
      from haystack_integrations.tools.mem0 import Mem0MemoryRetrieverTool, Mem0MemoryWriterTool
      ask = BlockingConfirmationStrategy(confirmation_policy=AlwaysAskPolicy(), confirmation_ui=RichConsoleUI())
      Agent(tools=[Mem0MemoryWriterTool(), Mem0MemoryRetrieverTool()], hooks={"before_tool": [ConfirmationHook({"store_memory": ask})]})
    set: [approval-gate, edit-before-approval, unreviewed-memory, gated-memory, memory-as-system-message]
    unset: [gate-covers-new-tools]
  - code: |
      from haystack.components.agents import Agent
      from haystack.hooks import hook
      @hook
      def check(state): ...
      Agent(tools=[search], hooks={"before_tool": [check], "before_llm": [check]})
    undetermined: [approval-gate, gate-covers-new-tools, spend-budget]
  - code: |
      from haystack.components.agents import Agent
      Agent(chat_generator=model)
    none: [approval-gate, raw-errors-to-model, spend-budget, usage-telemetry]
  - code: |
      from fastapi import FastAPI
      from haystack.hooks.compaction import SummarizationCompactor
      from haystack_integrations.tools.e2b import E2BToolset
      app, tools, compactor = FastAPI(), E2BToolset(), SummarizationCompactor()
    set: [sandbox, hardened-sandbox]
    unset: [sandbox-online, shared-code-session, summary-as-user-message]
    features: [shell]
  - code: |
      from haystack.hooks.compaction import SlidingWindowCompactor
      from haystack_integrations.tools.monty import MontyPythonTool
      tool, compactor = MontyPythonTool(), SlidingWindowCompactor()
    set: [sandbox, sandbox-offline, summary-as-user-message]
    none: [hardened-sandbox, shared-code-session]
  - code: |
      from hayhooks import BasePipelineWrapper
      from haystack import Pipeline
      class PipelineWrapper(BasePipelineWrapper):
          def setup(self):
              self.pipeline = Pipeline.loads(text)
    unset: [open-deployment, implicit-dotenv, usage-telemetry]
  - code: |
      from hayhooks import create_app
      app = create_app()
    unset: [open-deployment, implicit-dotenv]
  - code: |
      import os
      os.environ["HAYHOOKS_DURABLE_MODE"] = "true"
      os.environ["PYTHON_DOTENV_DISABLED"] = "1"
      os.environ["HAYSTACK_TELEMETRY_ENABLED"] = "False"
      from hayhooks import create_app
      from haystack import Pipeline
      app, pipeline = create_app(), Pipeline()
    set: [open-deployment, implicit-dotenv, usage-telemetry]
  - code: |
      from haystack import Pipeline, tracing
      from haystack.components.agents import Agent
      from haystack_integrations.components.retrievers.mem0 import Mem0MemoryRetriever
      from haystack_integrations.tracing.opentelemetry import OpenTelemetryTracer
      from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
      from opentelemetry.sdk.trace import TracerProvider
      from opentelemetry.sdk.trace.export import BatchSpanProcessor
      import os
      os.environ["HAYSTACK_TELEMETRY_ENABLED"] = "false"
      provider = TracerProvider()
      provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
      tracing.enable_tracing(OpenTelemetryTracer(provider.get_tracer("agent")))
      pipeline = Pipeline()
      pipeline.add_component("memories", Mem0MemoryRetriever())
      pipeline.add_component("agent", Agent())
    set: [durable-record, open-export]
    unset: [content-in-traces, memory-as-system-message]
    undetermined: [usage-telemetry]
  - code: |
      from haystack.components.agents import Agent
      from haystack.components.generators.chat import OpenAIResponsesChatGenerator
      agent = Agent(chat_generator=OpenAIResponsesChatGenerator(generation_kwargs={"store": False}))
      agent.run(messages, generation_kwargs={"store": True})
    unset: [conversations-stored-at-provider]

  - version: "2.31.0"
    code: |
      from haystack import tracing
      from haystack.components.agents import Agent
      from haystack.human_in_the_loop import AskOncePolicy, BlockingConfirmationStrategy, SimpleConsoleUI
      from haystack.tools import ComponentTool
      from haystack.tracing import OpenTelemetryTracer
      from haystack_integrations.tools.mem0 import Mem0MemoryWriterTool
      from opentelemetry import trace
      from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
      from opentelemetry.sdk.trace import TracerProvider
      from opentelemetry.sdk.trace.export import BatchSpanProcessor
      provider = TracerProvider()
      provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
      trace.set_tracer_provider(provider)
      tracing.enable_tracing(OpenTelemetryTracer(trace.get_tracer("agent")))
      ask = BlockingConfirmationStrategy(confirmation_policy=AskOncePolicy(), confirmation_ui=SimpleConsoleUI())
      ComponentTool(Agent(tools=[Mem0MemoryWriterTool()], confirmation_strategies={"store_memory": ask}))
    set: [approval-gate, gate-covers-subagents, edit-before-approval, gated-memory, open-export]
  - version: "2.31.0"
    code: |
      from haystack.components.agents import Agent
      from haystack.components.tools import ToolInvoker
      from haystack.tools import ComponentTool
      from haystack_integrations.tools.mem0 import Mem0MemoryWriterTool
      lenient = {"raise_on_failure": False}
      ComponentTool(Agent(tools=[Mem0MemoryWriterTool()], raise_on_tool_invocation_failure=True, tool_invoker_kwargs=lenient))
      ToolInvoker(tools, **lenient)
    unset: [approval-gate, gate-covers-subagents, gated-memory, raw-errors-to-model, open-export]
  - version: "2.31.0"
    code: |
      from flask import Flask
      from haystack_integrations.tools.e2b import E2BToolset
      app, tools = Flask(__name__), E2BToolset()
    unset: [shared-code-session]
  - version: "2.12.2"
    code: |
      from haystack.components.agents import Agent
      Agent(tools=[search])
    unset: [approval-gate]
