"""Strands Agents before 1.44, when it bundled no tools."""

import os
from contextlib import ExitStack
from typing import Any

import application as app
import shop
from mcp import StdioServerParameters, stdio_client
from strands import Agent, tool
from strands.models.openai import OpenAIModel
from strands.telemetry import StrandsTelemetry
from strands.tools.mcp import MCPClient

model = OpenAIModel(client_args={"api_key": os.environ["OPENAI_API_KEY"]}, model_id=app.MODEL)

if app.TRACING:
    StrandsTelemetry().setup_otlp_exporter()


def guard(event: Any) -> None:
    if not app.policy_allows(event.tool_use["name"], event.tool_use["input"]):
        event.cancel_tool = True


def clerk(input: str) -> str:
    """Hand a task to the clerk."""
    return str(Agent(model, tools=[tool(shop.find_order), tool(shop.refund_order)])(input))


async def handle(request: app.Request) -> str:
    tools: list[Any] = [tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)]
    if "accounts" in request.features:
        tools.append(tool(shop.close_account))
    if "subagents" in request.features:
        tools.append(tool(clerk))

    with ExitStack() as clients:
        if "mcp" in request.features:
            server = StdioServerParameters(command=app.MCP_COMMAND[0], args=app.MCP_COMMAND[1:])
            tools += clients.enter_context(MCPClient(lambda: stdio_client(server))).list_tools_sync()
        agent = Agent(model, tools=tools)
        if "guard" in request.features:
            from strands.hooks import BeforeToolCallEvent

            agent.hooks.add_callback(BeforeToolCallEvent, guard)
        app.show(request, agent, model)
        return str(await agent.invoke_async(request.text))


app.serve(handle)
