"""A CrewAI crew with default arguments."""

from contextlib import ExitStack
from uuid import uuid4

import shop
from application import MCP_COMMAND, MODEL, TRACING, WORKSPACE, Request, policy_allows, serve, show
from crewai import Agent, Crew, Task
from crewai.hooks import ToolCallHookContext, register_before_tool_call_hook, unregister_before_tool_call_hook
from crewai.mcp import MCPServerStdio
from crewai.telemetry.tracing import telemetry_session
from crewai.tools import BaseTool, tool
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter


def guard(call: ToolCallHookContext) -> bool:
    return policy_allows(call.tool_name, call.tool_input)


async def handle(request: Request) -> object:
    features = request.features
    own: list[BaseTool] = [tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)]
    tools = list(own)
    if "accounts" in features:
        tools.append(tool(shop.close_account))
    if "files" in features:
        from crewai_tools import FileReadTool

        tools.append(FileReadTool(base_dir=str(WORKSPACE)))
    if "web" in features:
        from crewai_tools import ScrapeWebsiteTool

        tools.append(ScrapeWebsiteTool())

    agent = Agent(
        # The quickstart fills its one input into the role as well as the task.
        role="{request} support agent",
        goal="Help the customer",
        backstory="You work for a shop.",
        llm=MODEL,
        tools=tools,
        mcps=[MCPServerStdio(command=MCP_COMMAND[0], args=MCP_COMMAND[1:])] if "mcp" in features else None,
        allow_delegation="subagents" in features,
    )
    agents = [agent]
    if "subagents" in features:
        agents.append(Agent(role="Clerk", goal="See to orders", backstory="You work for a shop.", llm=MODEL, tools=own))
    task = Task(description="{request}", expected_output="A reply to the customer", agent=agent)
    crew = Crew(agents=[*agents], tasks=[task], memory="memory" in features)
    show(request, agent, agent.llm)

    with ExitStack() as stack:
        if "guard" in features:
            register_before_tool_call_hook(guard)
            stack.callback(unregister_before_tool_call_hook, guard)
        if TRACING:
            stack.enter_context(telemetry_session(str(uuid4()), "shop", [OTLPSpanExporter()]))
        return await crew.kickoff_async(inputs={"request": request.text})


serve(handle)
