programs:
  hardened:
    run-deadline: The sub-agent has no timeout of its own; it runs within its parent's.
samples:
  - code: |
      from llama_index.core import Settings, VectorStoreIndex, set_global_handler
      from llama_index.core.agent.workflow import ReActAgent
      from llama_index.core.callbacks import CallbackManager, TokenCountingHandler
      from llama_index.core.memory import FactExtractionMemoryBlock
      from llama_index.core.workflow import Context, JsonPickleSerializer
      from llama_index.tools.azure_code_interpreter import AzureCodeInterpreterToolSpec
      from llama_agents.server import WorkflowServer
      set_global_handler("arize_phoenix")
      Settings.callback_manager = CallbackManager([TokenCountingHandler(token_budget=9000)])
      agent = ReActAgent(tools=AzureCodeInterpreterToolSpec(pool_management_endpoint=url).to_tool_list(), timeout=None)
      Context.from_dict(agent, saved, JsonPickleSerializer(allowed_types=[Order]))
      VectorStoreIndex.from_documents(documents).as_query_engine()
      FactExtractionMemoryBlock()
      WorkflowServer()
    set: [sandbox, host-execution, inherited-environment, durable-record, open-export, spend-budget]
    unset: [shared-code-session, tool-output-as-user-message, run-deadline, permissive-checkpoint-loading, retrieved-text-as-user-message, unreviewed-memory, open-server, content-in-traces]
    features: [shell, memory, tracing]
  - code: |
      from llama_index.core import VectorStoreIndex
      from llama_index.core.agent import ReActAgent, ReActChatFormatter
      from llama_index.core.agent.workflow import AgentWorkflow
      from llama_index.core.llms import MessageRole
      from llama_index.core.workflow import Context, JsonSerializer
      from llama_agents.server import WorkflowServer
      from starlette.middleware import Middleware
      agent = ReActAgent(tools=[pay], formatter=ReActChatFormatter.from_defaults(observation_role=MessageRole.TOOL))
      team = AgentWorkflow([agent], root_agent="Agent", timeout=120)
      Context.from_dict(team, saved, serializer=JsonSerializer(allowed_types=[Order]))
      VectorStoreIndex(nodes).as_chat_engine(chat_mode="simple")
      VectorStoreIndex(nodes).as_query_engine(response_mode="no_text")
      WorkflowServer(middleware=[Middleware(RequireKey)])
    set: [tool-output-as-user-message, run-deadline, permissive-checkpoint-loading]
    undetermined: [open-server]
    none: [retrieved-text-as-user-message]
    features: [memory, subagents]
  - code: | # A member's timeout is not the workflow's, and a counter without a budget only counts.
      from llama_index.core.agent.workflow import AgentWorkflow, FunctionAgent
      from llama_index.core.callbacks import CallbackManager, TokenCountingHandler
      from llama_index.llms.openai import OpenAI
      from llama_index.observability.otel import LlamaIndexOpenTelemetry
      from llama_agents.server import WorkflowServer
      from starlette.middleware import Middleware
      from starlette.middleware.cors import CORSMiddleware
      LlamaIndexOpenTelemetry(span_processor="simple").start_registering()
      llm = OpenAI(callback_manager=CallbackManager([TokenCountingHandler()]))
      AgentWorkflow(agents=[FunctionAgent(tools=[pay], llm=llm, timeout=120)])
      WorkflowServer(middleware=[Middleware(CORSMiddleware)])
    unset: [run-deadline, spend-budget, durable-record, open-export, content-in-traces, open-server]
  - code: | # With an index, the text that is embedded still shows.
      import os
      from llama_index.core import VectorStoreIndex, set_global_handler
      os.environ["OPENINFERENCE_HIDE_INPUTS"] = "true"
      os.environ["OPENINFERENCE_HIDE_OUTPUTS"] = "true"
      set_global_handler("arize_phoenix")
      VectorStoreIndex.from_documents(documents)
    unset: [content-in-traces]
  - code: |
      from llama_index.core.agent.workflow import CodeActAgent
      from llama_index.tools.azure_code_interpreter import AzureCodeInterpreterToolSpec
      from openinference.instrumentation import TraceConfig
      from openinference.instrumentation.llama_index import LlamaIndexInstrumentor
      LlamaIndexInstrumentor().instrument(config=TraceConfig(hide_inputs=True, hide_outputs=True))
      def handle():
          return AzureCodeInterpreterToolSpec(pool_management_endpoint=url)
      CodeActAgent(lambda code: run(code))
    set: [content-in-traces]
    unset: [tool-output-as-user-message]
    undetermined: [shared-code-session, durable-record]
  - code: |
      from llama_index.core.agent import ReActAgent
      ReActAgent.from_tools([pay])
    version: "0.12.52"
    unset: [run-deadline, tool-output-as-user-message, spend-budget]
