"""Strands Agents from 1.44 to 1.62, while its bundled tools and stores were arriving."""

import os
from typing import Any

import application as app
import shop
from mcp import StdioServerParameters, stdio_client
from strands import Agent, tool, vended_tools
from strands.hooks import BeforeToolCallEvent
from strands.models.openai import OpenAIModel
from strands.telemetry import StrandsTelemetry
from strands.tools.mcp import MCPClient

model = OpenAIModel(client_args={"api_key": os.environ["OPENAI_API_KEY"]}, model_id=app.MODEL)

if app.TRACING:
    StrandsTelemetry().setup_otlp_exporter()


def guard(event: BeforeToolCallEvent) -> None:
    if not app.policy_allows(event.tool_use["name"], event.tool_use["input"]):
        event.cancel_tool = True


async def handle(request: app.Request) -> str:
    tools: list[Any] = [tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)]
    options: dict[str, Any] = {}
    if "accounts" in request.features:
        tools.append(tool(shop.close_account))
    if "shell" in request.features:
        tools.append(getattr(vended_tools, "shell", None) or vended_tools.bash)  # Renamed in 1.51.
    if "web" in request.features:
        tools.append(vended_tools.http_request)
    if "mcp" in request.features:
        server = StdioServerParameters(command=app.MCP_COMMAND[0], args=app.MCP_COMMAND[1:])
        tools.append(MCPClient(lambda: stdio_client(server)))
    if "memory" in request.features:
        from strands.memory import MemoryManager
        from strands.vended_memory_stores.file_memory_store import FileMemoryStore

        # Nothing is written until either this tool or extraction is switched on.
        options["memory_manager"] = MemoryManager(stores=[FileMemoryStore(name="agent-memory")], add_tool_config=True)
    if "subagents" in request.features:
        tools.append(Agent(model, name="clerk", tools=[tool(shop.find_order), tool(shop.refund_order)]))

    agent = Agent(model, tools=tools, **options)
    if "guard" in request.features:
        agent.hooks.add_callback(BeforeToolCallEvent, guard)
    app.show(request, agent, model)
    try:
        return str(await agent.invoke_async(request.text))
    finally:
        agent.cleanup()


app.serve(handle)
