"""A CrewAI crew with every safeguard that CrewAI ships. It has no approval gate, tool timeout or budget."""

import os

# CrewAI reads these on import, so they come first. Better still, set them where the process is started.
os.environ["PYTHON_DOTENV_DISABLED"] = "1"  # No .env file is loaded. `crewai run` would load one all the same.
os.environ["CREWAI_DISABLE_TELEMETRY"] = "true"  # No roles, tool names or statistics go to CrewAI.
os.environ["CREWAI_TOOLS_FORCE_SAFE_PATHS"] = "true"  # No other variable can lift the path and address checks.

from contextlib import ExitStack
from uuid import uuid4

import shop
from application import (
    COLLECTOR_URL,
    MAX_STEPS,
    MCP_COMMAND,
    MODEL,
    RUN_SECONDS,
    STATE,
    WORKSPACE,
    Request,
    policy_allows,
    serve,
    show,
)
from crewai import Agent, Crew, Memory, Task
from crewai.hooks import ToolCallHookContext, register_before_tool_call_hook, unregister_before_tool_call_hook
from crewai.mcp import MCPServerStdio, create_static_tool_filter
from crewai.telemetry.tracing import telemetry_session
from crewai.tools import BaseTool, tool
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter


def guard(call: ToolCallHookContext) -> bool:
    # If this raises, CrewAI runs the tool. In your own guard, catch every error and return False.
    return policy_allows(call.tool_name, call.tool_input)


def make_agent(role: str, goal: str, tools: list[BaseTool]) -> Agent:
    return Agent(
        role=role,
        goal=goal,
        backstory="You work for a shop.",
        llm=MODEL,
        tools=tools,
        # Both limits are for one task, and start afresh on each delegation.
        max_iter=MAX_STEPS,
        max_execution_time=int(RUN_SECONDS),
        # A summary would come back as the user's words. A conversation that is too long raises SystemExit instead.
        respect_context_window=False,
    )


async def handle(request: Request) -> object:
    features = request.features
    own: list[BaseTool] = [tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)]
    tools = list(own)
    if "accounts" in features:
        tools.append(tool(shop.close_account))
    if "files" in features:
        # Importing crewai_tools makes Chroma read its own settings from .env, whatever the switch above says.
        from crewai_tools import FileReadTool

        # The default root is the working directory, with your code in it.
        tools.append(FileReadTool(base_dir=str(WORKSPACE)))
    if "web" in features:
        from crewai_tools import ScrapeWebsiteTool

        # This one refuses private addresses; the browser tools do not.
        tools.append(ScrapeWebsiteTool())

    agent = make_agent("Support agent", "Help the customer", tools)
    agents = [agent]
    if "mcp" in features:
        # A tool that the server adds later is not offered.
        named = create_static_tool_filter(allowed_tool_names=["check_stock"])
        agent.mcps = [MCPServerStdio(command=MCP_COMMAND[0], args=MCP_COMMAND[1:], tool_filter=named)]
    if "subagents" in features:
        agent.allow_delegation = True
        agents.append(make_agent("Clerk", "See to orders", own))

    crew = Crew(
        agents=[*agents],
        tasks=[Task(description="{request}", expected_output="A reply to the customer", agent=agent)],
        # A store for each user, under an id that you issued. With read_only=True the model saves nothing.
        memory="memory" in features and Memory(llm=MODEL, storage=str(STATE / "memory" / request.user)),
        # No trace goes to CrewAI, even if someone on this machine once agreed to share one.
        tracing=False,
    )
    show(request, agent, agent.llm)

    with ExitStack() as stack:
        if "guard" in features:
            # Hooks are global: this one sees every run in the process.
            register_before_tool_call_hook(guard)
            stack.callback(unregister_before_tool_call_hook, guard)
        if COLLECTOR_URL:
            # Each tool call goes to your collector as it ends, with the user's id, and with its content.
            user = {"type": "user", "id": request.user}
            stack.enter_context(telemetry_session(str(uuid4()), "shop", [OTLPSpanExporter()], principal=user))
        # At the deadline akickoff stops the agent's loop. Under kickoff it would go on in the background.
        return await crew.akickoff(inputs={"request": request.text})


serve(handle)
