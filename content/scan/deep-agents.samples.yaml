programs:
  hardened:
    host-execution: &remote The lab has no remote sandbox, so commands are held for approval instead.
    sandbox: *remote
    hardened-sandbox: *remote
    sandbox-offline: *remote
    gate-covers-new-tools: The program names its gated tools. A second one pauses before all of them.
    arguments-in-logs: The program keeps the library's warnings.
samples:
  - code: |
      from deepagents import create_deep_agent
      from langchain_daytona import DaytonaSandbox
      import logging
      logging.getLogger("deepagents").setLevel(logging.CRITICAL)
      create_deep_agent(backend=DaytonaSandbox(sandbox=box))
    set: [host-execution, sandbox, hardened-sandbox, arguments-in-logs]
    undetermined: [sandbox-offline]
    features: [shell, files, subagents]
  - code: |
      from deepagents import create_deep_agent
      from deepagents.backends import FilesystemBackend, LocalShellBackend
      from langchain.agents.middleware import ModelCallLimitMiddleware, PIIMiddleware, ShellToolMiddleware
      guards = [ModelCallLimitMiddleware(run_limit=25), PIIMiddleware("email", apply_to_tool_results=True), ShellToolMiddleware()]
      create_deep_agent(backend=LocalShellBackend(inherit_env=True), middleware=guards, interrupt_on={"execute": False})
      FilesystemBackend("work", virtual_mode=False)
    unset: [no-host-execution, scrubbed-shell-env, path-confinement, unguarded-subagent, endless-loop, redaction, approval-gate, sandbox-offline]
  - code: |
      from deepagents import HarnessProfile, create_deep_agent, register_harness_profile
      from deepagents import ProviderProfile, register_provider_profile
      from deepagents.backends import LocalShellBackend
      from langchain.agents.middleware import ModelCallLimitMiddleware
      register_provider_profile("openai", ProviderProfile(init_kwargs={"store": False}))
      register_harness_profile("openai", HarnessProfile(extra_middleware=lambda: [ModelCallLimitMiddleware(run_limit=25)]))
      create_deep_agent("openai:gpt-5", backend=LocalShellBackend(), interrupt_on={"execute": True})
    set: [no-host-execution, endless-loop, unguarded-subagent, conversations-stored-at-provider, gate-covers-subagents]
    unset: [summary-as-user-message]
  - code: |
      from deepagents import HarnessProfile, create_deep_agent, register_harness_profile
      from langchain.agents.middleware import ModelCallLimitMiddleware
      register_harness_profile("openai", HarnessProfile(extra_middleware=[ModelCallLimitMiddleware(run_limit=25)]))
      remote = {"name": "research", "graph_id": "research"}
      create_deep_agent("anthropic:claude", subagents=[remote], interrupt_on={"pay": True})
    undetermined: [endless-loop, gate-covers-subagents]
    unset: [tool-output-as-user-message]
  - code: |
      from deepagents import AsyncSubAgent, FilesystemPermission, create_deep_agent
      from langchain.agents.middleware import DockerExecutionPolicy, ShellToolMiddleware
      create_deep_agent(
          memory=["/memories/AGENTS.md"],
          permissions=[FilesystemPermission(operations=["write"], paths=["/memories/**"], mode="interrupt")],
          middleware=[ShellToolMiddleware(execution_policy=DockerExecutionPolicy())],
          subagents=[AsyncSubAgent(name="research", graph_id="research")],
      )
    set: [unreviewed-memory, sandbox-offline]
    unset: [tool-output-as-user-message]
  - code: |
      from deepagents import FilesystemPermission, create_deep_agent
      create_deep_agent(memory=["/AGENTS.md"], permissions=[FilesystemPermission(["write"], ["/secrets/**"], "deny")])
    undetermined: [unreviewed-memory]
  - code: |
      from deepagents import create_deep_agent
      from deepagents.backends import FilesystemBackend, LocalShellBackend
      create_deep_agent("openai:gpt-5", backend=LocalShellBackend(), memory=["/AGENTS.md"])
      FilesystemBackend("work")
    unset: [sandbox, endless-loop, unreviewed-memory, path-confinement]
    none: [conversations-stored-at-provider, arguments-in-logs]
    version: "0.3.12"
  - code: |
      from deepagents import create_deep_agent
      from langchain_daytona import DaytonaSandbox
      from deepagents.backends import FilesystemBackend
      create_deep_agent(backend=DaytonaSandbox(sandbox=box), memory=["/AGENTS.md"], interrupt_on={"write_file": True, "edit_file": True})
      FilesystemBackend("work", virtual_mode=True)
    set: [sandbox, unreviewed-memory, path-confinement]
    version: "0.4.3"
  - code: |
      from deepagents import create_deep_agent
      agent = create_deep_agent("anthropic:claude", [print])
    files: { langgraph.json: "{}", Makefile: "serve: ; langgraph dev" }
    unset: [usage-telemetry, endless-loop]
    undetermined: [durable-record]
  - code: |
      from deepagents import create_deep_agent
      from langgraph.func import entrypoint
      agent = create_deep_agent("anthropic:claude", [print])
      @entrypoint(timeout=300)
      async def respond(inputs):
          return await agent.ainvoke(inputs)
    set: [run-deadline]
  - code: |
      from deepagents import create_deep_agent
      import asyncio, langsmith
      from langchain_openai import ChatOpenAI
      from langgraph.checkpoint.postgres import PostgresSaver
      from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
      client = langsmith.Client(tracing_mode="otel", hide_inputs=True, hide_outputs=True, hide_metadata=True)
      langsmith.configure(enabled=True, client=client)
      saver = PostgresSaver(connection, serde=JsonPlusSerializer(allowed_msgpack_modules=None))
      agent = create_deep_agent(ChatOpenAI(model="gpt-5", use_responses_api=True, store=False), [print], checkpointer=saver)
      async def main():
          await asyncio.wait_for(agent.ainvoke({}, {"configurable": {"thread_id": "1"}}), 300)
    set: [content-in-traces, open-export, permissive-checkpoint-loading, durable-record, conversations-stored-at-provider, run-deadline]
    none: [config-in-checkpoints]
  - code: |
      from deepagents import create_deep_agent
      import os
      from langchain_openai import ChatOpenAI
      from langgraph.checkpoint.memory import InMemorySaver
      os.environ["LANGSMITH_TRACING"] = "true"
      os.environ["LANGSMITH_HIDE_INPUTS"] = "true"
      agent = create_deep_agent(ChatOpenAI(model="gpt-5", reasoning={"effort": "low"}), [print], checkpointer=InMemorySaver())
      agent.step_timeout = 60
      agent.invoke({}, {"recursion_limit": 5000, "configurable": {"thread_id": "1", "api_key": "key"}})
    unset: [content-in-traces, open-export, durable-record, config-in-checkpoints, conversations-stored-at-provider, tool-timeouts, endless-loop]
  - code: |
      from deepagents import create_deep_agent
      import os
      from langchain_core.tracers import LangChainTracer
      from langgraph.checkpoint.sqlite import SqliteSaver
      os.environ.update(LANGSMITH_TRACING="true", LANGSMITH_HIDE_INPUTS="true", LANGSMITH_HIDE_OUTPUTS="true", LANGSMITH_HIDE_METADATA="true")
      agent = create_deep_agent("anthropic:claude", [print], checkpointer=SqliteSaver(connection))
      agent.invoke({}, {"callbacks": [LangChainTracer()]}, durability="exit", interrupt_before=["tools"])
    set: [content-in-traces, approval-gate, gate-covers-new-tools]
    unset: [durable-record]
    none: [conversations-stored-at-provider]
  - code: |
      from deepagents import create_deep_agent
      from langchain_core.tracers import LangChainTracer
      create_deep_agent("anthropic:claude", [print]).invoke({}, {"callbacks": [LangChainTracer()]})
    unset: [content-in-traces, run-deadline]
    none: [permissive-checkpoint-loading]
