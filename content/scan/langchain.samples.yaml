programs:
  hardened:
    host-execution: &docker The lab cannot run Docker, so the shell is held for approval instead.
    sandbox: *docker
    sandbox-offline: *docker
    gate-covers-new-tools: The program names its gated tools. A second one pauses before all of them.
    arguments-in-logs: The lab's application can log at INFO, and the program leaves the shell's logger as it is.
    tool-timeouts: The sub-agent has no limit of its own, and runs within one step of its parent.
samples:
  - code: |
      from langchain.agents import create_agent
      import logging
      from langchain.agents.middleware import DockerExecutionPolicy, ModelCallLimitMiddleware, ShellToolMiddleware
      logging.basicConfig(level=logging.INFO)
      logging.getLogger("langchain").setLevel(logging.WARNING)
      shell = ShellToolMiddleware(execution_policy=DockerExecutionPolicy(user="1000:1000", memory_bytes=1_073_741_824))
      create_agent("openai:gpt-5", middleware=[shell, ModelCallLimitMiddleware(run_limit=25)])
    set: [host-execution, sandbox, no-host-execution, sandbox-offline, root-container, arguments-in-logs, endless-loop]
    unset: [approval-gate]
    features: [shell]
  - code: |
      from langchain.agents import create_agent
      import logging
      from langchain.agents import middleware as m
      logging.basicConfig(level=logging.DEBUG)
      policy = m.DockerExecutionPolicy(user="0:0", memory_bytes=1_073_741_824, network_enabled=True)
      create_agent("openai:gpt-5", middleware=[
          m.ShellToolMiddleware(execution_policy=policy),
          m.SummarizationMiddleware("openai:gpt-5"),
          m.HumanInTheLoopMiddleware({"shell": False}),
          m.ToolCallLimitMiddleware(run_limit=5),
          m.PIIMiddleware("email"),
      ]).invoke({})
    unset: [root-container, sandbox-offline, arguments-in-logs, summary-as-user-message, approval-gate, endless-loop, redaction]
  - code: |
      from langchain.agents import create_agent
      from langchain.agents.middleware import HumanInTheLoopMiddleware, ShellToolMiddleware
      gate = HumanInTheLoopMiddleware(interrupt_on={"pay": {"allowed_decisions": ["approve", "reject"]}})
      agent = create_agent("openai:gpt-5", [pay], middleware=[gate, ShellToolMiddleware()]).with_config(recursion_limit=50)
      tool = agent.as_tool()
    set: [approval-gate, gate-covers-subagents, endless-loop]
    unset: [edit-before-approval, no-host-execution, gate-covers-new-tools]
    features: [shell, subagents]
  - code: |
      from langchain.agents import create_agent
      from langchain.tools import tool
      agent = create_agent("openai:gpt-5", [print]).with_config({"recursion_limit": 50})
      @tool
      def clerk():
          agent.invoke({}, {"recursion_limit": 9000})
    unset: [endless-loop, gate-covers-subagents]
  - code: |
      from langchain.agents import create_agent
      create_agent("openai:gpt-5", tools=[]).invoke({}, config={"recursion_limit": 50})
    set: [endless-loop]
    none: [approval-gate, tool-timeouts]
  - code: |
      from langchain.agents import AgentExecutor
      from langchain_community.tools import ReadFileTool, ShellTool
      AgentExecutor(agent=agent, tools=[ShellTool(), ReadFileTool()], max_iterations=None).invoke({})
    unset: [host-execution, scrubbed-shell-env, path-confinement, endless-loop, run-deadline, approval-gate]
    features: [shell, files]
    version: "0.3.27"
  - code: |
      from langchain.agents import initialize_agent
      from langchain_community.agent_toolkits import FileManagementToolkit
      from langchain_experimental.agents import create_csv_agent
      initialize_agent(FileManagementToolkit(root_dir="work").get_tools(), model, max_execution_time=60)
      create_csv_agent(model, "orders.csv", allow_dangerous_code=True)
    set: [path-confinement, endless-loop, run-deadline]
    unset: [host-execution]
    version: "0.3.27"
  - code: |
      from langchain.agents import create_agent
      agent = create_agent("anthropic:claude", [print])
    files: { langgraph.json: "{}", Makefile: "serve: ; langgraph dev" }
    unset: [usage-telemetry, endless-loop]
    undetermined: [durable-record]
  - code: |
      from langchain.agents import create_agent
      from langgraph.func import entrypoint
      agent = create_agent("anthropic:claude", [print])
      @entrypoint(timeout=300)
      async def respond(inputs):
          return await agent.ainvoke(inputs)
    set: [run-deadline]
  - code: |
      from langchain.agents import create_agent
      import asyncio, langsmith
      from langchain_openai import ChatOpenAI
      from langgraph.checkpoint.postgres import PostgresSaver
      from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
      client = langsmith.Client(tracing_mode="otel", hide_inputs=True, hide_outputs=True, hide_metadata=True)
      langsmith.configure(enabled=True, client=client)
      saver = PostgresSaver(connection, serde=JsonPlusSerializer(allowed_msgpack_modules=None))
      agent = create_agent(ChatOpenAI(model="gpt-5", use_responses_api=True, store=False), [print], checkpointer=saver)
      async def main():
          await asyncio.wait_for(agent.ainvoke({}, {"configurable": {"thread_id": "1"}}), 300)
    set: [content-in-traces, open-export, permissive-checkpoint-loading, durable-record, conversations-stored-at-provider, run-deadline]
    none: [config-in-checkpoints]
  - code: |
      from langchain.agents import create_agent
      import os
      from langchain_openai import ChatOpenAI
      from langgraph.checkpoint.memory import InMemorySaver
      os.environ["LANGSMITH_TRACING"] = "true"
      os.environ["LANGSMITH_HIDE_INPUTS"] = "true"
      agent = create_agent(ChatOpenAI(model="gpt-5", reasoning={"effort": "low"}), [print], checkpointer=InMemorySaver())
      agent.step_timeout = 60
      agent.invoke({}, {"recursion_limit": 5000, "configurable": {"thread_id": "1", "api_key": "key"}})
    unset: [content-in-traces, open-export, durable-record, config-in-checkpoints, conversations-stored-at-provider, tool-timeouts, endless-loop]
  - code: |
      from langchain.agents import create_agent
      import os
      from langchain_core.tracers import LangChainTracer
      from langgraph.checkpoint.sqlite import SqliteSaver
      os.environ.update(LANGSMITH_TRACING="true", LANGSMITH_HIDE_INPUTS="true", LANGSMITH_HIDE_OUTPUTS="true", LANGSMITH_HIDE_METADATA="true")
      agent = create_agent("anthropic:claude", [print], checkpointer=SqliteSaver(connection))
      agent.invoke({}, {"callbacks": [LangChainTracer()]}, durability="exit", interrupt_before=["tools"])
    set: [content-in-traces, approval-gate, gate-covers-new-tools]
    unset: [durable-record]
    none: [conversations-stored-at-provider]
  - code: |
      from langchain.agents import create_agent
      from langchain_core.tracers import LangChainTracer
      create_agent("anthropic:claude", [print]).invoke({}, {"callbacks": [LangChainTracer()]})
    unset: [content-in-traces, run-deadline]
    none: [permissive-checkpoint-loading]
