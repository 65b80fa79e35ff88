samples:
  - code: |
      from langgraph.graph import MessagesState, StateGraph
      from langgraph.prebuilt import ToolNode
      from langgraph.checkpoint.sqlite import SqliteSaver
      builder = StateGraph(MessagesState).add_node("tools", ToolNode([print]), timeout=30).add_edge("tools", "model")
      inner = builder.compile(SqliteSaver(connection), interrupt_before=["tools"])
      inner.update_state(config, {})
      inner.invoke({}, {"recursion_limit": 50})
      StateGraph(MessagesState).add_node("clerk", inner)
    set: [approval-gate, gate-covers-new-tools, gate-covers-subagents, edit-before-approval, tool-timeouts, durable-record, endless-loop]
    unset: [permissive-checkpoint-loading]
    features: [memory, subagents]
  - code: |
      from langgraph.graph import MessagesState, StateGraph
      from langgraph.prebuilt import ToolNode
      builder = StateGraph(MessagesState)
      builder.add_node("tools", ToolNode([print]))
      builder.add_node("payments", ToolNode([input]))
      graph = builder.compile(interrupt_before=["tools"])
    undetermined: [approval-gate, gate-covers-new-tools]
    unset: [tool-timeouts]
  - code: |
      from langgraph.prebuilt import create_react_agent
      from langgraph_supervisor import create_supervisor
      create_supervisor([create_react_agent(model, [print])]).compile().invoke({})
    unset: [gate-covers-subagents, approval-gate]
  - code: |
      import os
      os.environ["LANGGRAPH_DEFAULT_RECURSION_LIMIT"] = "50"
      from langgraph.graph import MessagesState, StateGraph
      graph = StateGraph(MessagesState).add_node("greet", lambda state: state).compile()
    set: [endless-loop]
    none: [approval-gate, tool-timeouts]
  - code: |
      from langgraph.prebuilt import create_react_agent
      from langgraph.types import interrupt
      def pay():
          interrupt("Pay?")
      create_react_agent(model, [pay]).with_config(recursion_limit=40).invoke({})
    set: [endless-loop]
    undetermined: [approval-gate]
    unset: [gate-covers-new-tools]
  - code: |
      from langgraph.prebuilt import create_react_agent
      create_react_agent(model, [print]).invoke({})
    unset: [durable-record, run-deadline]
    none: [endless-loop]
    version: "0.5.4"
  - code: |
      from langgraph.prebuilt import create_react_agent
      import asyncio
      from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
      async def main():
          async with AsyncPostgresSaver.from_conn_string(address) as saver:
              await asyncio.wait_for(create_react_agent(model, [print], checkpointer=saver).ainvoke({}), timeout=60)
    set: [durable-record, run-deadline]
    version: "0.5.4"
  - code: |
      from langgraph.prebuilt import create_react_agent
      agent = create_react_agent("anthropic:claude", [print])
    files: { langgraph.json: "{}", Makefile: "serve: ; langgraph dev" }
    unset: [usage-telemetry, endless-loop]
    undetermined: [durable-record]
  - code: |
      from langgraph.prebuilt import create_react_agent
      from langgraph.func import entrypoint
      agent = create_react_agent("anthropic:claude", [print])
      @entrypoint(timeout=300)
      async def respond(inputs):
          return await agent.ainvoke(inputs)
    set: [run-deadline]
  - code: |
      from langgraph.prebuilt import create_react_agent
      import asyncio, langsmith
      from langchain_openai import ChatOpenAI
      from langgraph.checkpoint.postgres import PostgresSaver
      from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
      client = langsmith.Client(tracing_mode="otel", hide_inputs=True, hide_outputs=True, hide_metadata=True)
      langsmith.configure(enabled=True, client=client)
      saver = PostgresSaver(connection, serde=JsonPlusSerializer(allowed_msgpack_modules=None))
      agent = create_react_agent(ChatOpenAI(model="gpt-5", use_responses_api=True, store=False), [print], checkpointer=saver)
      async def main():
          await asyncio.wait_for(agent.ainvoke({}, {"configurable": {"thread_id": "1"}}), 300)
    set: [content-in-traces, open-export, permissive-checkpoint-loading, durable-record, conversations-stored-at-provider, run-deadline]
    none: [config-in-checkpoints]
  - code: |
      from langgraph.prebuilt import create_react_agent
      import os
      from langchain_openai import ChatOpenAI
      from langgraph.checkpoint.memory import InMemorySaver
      os.environ["LANGSMITH_TRACING"] = "true"
      os.environ["LANGSMITH_HIDE_INPUTS"] = "true"
      agent = create_react_agent(ChatOpenAI(model="gpt-5", reasoning={"effort": "low"}), [print], checkpointer=InMemorySaver())
      agent.step_timeout = 60
      agent.invoke({}, {"recursion_limit": 5000, "configurable": {"thread_id": "1", "api_key": "key"}})
    unset: [content-in-traces, open-export, durable-record, config-in-checkpoints, conversations-stored-at-provider, tool-timeouts, endless-loop]
  - code: |
      from langgraph.prebuilt import create_react_agent
      import os
      from langchain_core.tracers import LangChainTracer
      from langgraph.checkpoint.sqlite import SqliteSaver
      os.environ.update(LANGSMITH_TRACING="true", LANGSMITH_HIDE_INPUTS="true", LANGSMITH_HIDE_OUTPUTS="true", LANGSMITH_HIDE_METADATA="true")
      agent = create_react_agent("anthropic:claude", [print], checkpointer=SqliteSaver(connection))
      agent.invoke({}, {"callbacks": [LangChainTracer()]}, durability="exit", interrupt_before=["tools"])
    set: [content-in-traces, approval-gate, gate-covers-new-tools]
    unset: [durable-record]
    none: [conversations-stored-at-provider]
  - code: |
      from langgraph.prebuilt import create_react_agent
      from langchain_core.tracers import LangChainTracer
      create_react_agent("anthropic:claude", [print]).invoke({}, {"callbacks": [LangChainTracer()]})
    unset: [content-in-traces, run-deadline]
    none: [permissive-checkpoint-loading]
