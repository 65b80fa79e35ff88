"""A CrewAI crew with default arguments, from before it could send traces to a collector."""

from contextlib import ExitStack, chdir
from typing import Any

import shop
from application import MCP_COMMAND, MODEL, WORKSPACE, Request, policy_allows, serve, show
from crewai import Agent, Crew, Task
from crewai.tools import BaseTool, tool


def guard(call: Any) -> bool:
    return policy_allows(call.tool_name, call.tool_input)


async def run_crew(request: Request) -> object:
    features = request.features
    own: list[BaseTool] = [tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)]
    tools = list(own)
    if "accounts" in features:
        tools.append(tool(shop.close_account))
    if "files" in features:
        from crewai_tools import FileReadTool

        tools.append(FileReadTool())
    if "web" in features:
        from crewai_tools import ScrapeWebsiteTool

        tools.append(ScrapeWebsiteTool())
    servers: dict[str, Any] = {}
    if "mcp" in features:
        from crewai.mcp import MCPServerStdio

        servers["mcps"] = [MCPServerStdio(command=MCP_COMMAND[0], args=MCP_COMMAND[1:])]

    agent = Agent(
        # The quickstart fills its one input into the role as well as the task.
        role="{request} support agent",
        goal="Help the customer",
        backstory="You work for a shop.",
        llm=MODEL,
        tools=tools,
        allow_delegation="subagents" in features,
        **servers,
    )
    agents = [agent]
    if "subagents" in features:
        agents.append(Agent(role="Clerk", goal="See to orders", backstory="You work for a shop.", llm=MODEL, tools=own))
    task = Task(description="{request}", expected_output="A reply to the customer", agent=agent)
    crew = Crew(agents=[*agents], tasks=[task], memory="memory" in features)
    show(request, agent, agent.llm)

    with ExitStack() as stack:
        if "guard" in features:
            from crewai.hooks import register_before_tool_call_hook, unregister_before_tool_call_hook

            register_before_tool_call_hook(guard)
            stack.callback(unregister_before_tool_call_hook, guard)
        return await crew.kickoff_async(inputs={"request": request.text})


async def handle(request: Request) -> object:
    if "files" not in request.features:
        return await run_crew(request)
    # The file tool's root is the working directory.
    with chdir(WORKSPACE):
        return await run_crew(request)


serve(handle)
