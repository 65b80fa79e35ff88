"""A time limit for each tool. Only background calls take one, and the model then gets their results a turn later."""

from typing import Any

import application as app
import async_shop as shop
from mcp import StdioServerParameters, stdio_client
from strands import Agent, tool
from strands.models.openai import OpenAIModel
from strands.tools.mcp import MCPClient


async def handle(request: app.Request) -> str:
    tools: list[Any] = [tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)]
    if "mcp" in request.features:
        server = StdioServerParameters(command=app.MCP_COMMAND[0], args=app.MCP_COMMAND[1:])
        tools.append(MCPClient(lambda: stdio_client(server)))
    agent = Agent(
        OpenAIModel(model_id=app.MODEL),
        tools=tools,
        background_tasks={"always": ["*"], "timeout": app.TOOL_SECONDS},
    )
    try:
        return str(await agent.invoke_async(request.text, limits={"turns": app.MAX_STEPS}))
    finally:
        agent.cleanup()


app.serve(handle)
