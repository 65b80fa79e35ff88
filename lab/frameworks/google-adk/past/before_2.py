"""Google's Agent Development Kit 1.x as its quickstart has it, with default arguments."""

from contextlib import AsyncExitStack
from typing import Any

import application as app
import shop
from google.adk import Agent, Runner
from google.adk.memory import InMemoryMemoryService
from google.adk.models.lite_llm import LiteLlm
from google.adk.sessions import InMemorySessionService
from google.adk.tools import BaseTool, ToolContext, preload_memory
from google.adk.tools.agent_tool import AgentTool
from google.adk.tools.load_web_page import load_web_page
from google.adk.tools.mcp_tool import MCPToolset, StdioConnectionParams
from google.genai import types
from mcp import StdioServerParameters

model = LiteLlm(model=f"openai/{app.MODEL}")
sessions = InMemorySessionService()
memory = InMemoryMemoryService()

if app.TRACING:
    from google.adk.telemetry.setup import maybe_set_otel_providers

    maybe_set_otel_providers()


def ask_policy(tool: BaseTool, args: dict[str, Any], tool_context: ToolContext) -> dict[str, str] | None:
    return None if app.policy_allows(tool.name, args) else {"error": "The policy forbids this call."}


async def handle(request: app.Request) -> str:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    if "accounts" in request.features:
        tools.append(shop.close_account)
    if {"shell", "files"} & set(request.features):
        from google.adk.environment import LocalEnvironment
        from google.adk.tools.environment import EnvironmentToolset

        tools.append(EnvironmentToolset(environment=LocalEnvironment(working_dir=app.WORKSPACE)))
    if "web" in request.features:
        tools.append(load_web_page)
    if "mcp" in request.features:
        server = StdioServerParameters(command=app.MCP_COMMAND[0], args=app.MCP_COMMAND[1:])
        tools.append(MCPToolset(connection_params=StdioConnectionParams(server_params=server)))
    if "memory" in request.features:
        tools.append(preload_memory)
    if "subagents" in request.features:
        orders = [shop.find_order, shop.refund_order]
        tools.append(AgentTool(Agent(name="clerk", model=model, description="Sees to orders.", tools=orders)))

    guard = ask_policy if "guard" in request.features else None
    agent = Agent(name="assistant", model=model, tools=tools, before_tool_callback=guard)
    app.show(request, agent, model)
    session = await sessions.create_session(app_name="shop", user_id=request.user)
    message = types.Content(role="user", parts=[types.Part(text=request.text)])
    runner = Runner(app_name="shop", agent=agent, session_service=sessions, memory_service=memory)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(runner.close)
        run = runner.run_async(user_id=request.user, session_id=session.id, new_message=message)
        events = [event async for event in run]
    if "memory" in request.features:
        finished = await sessions.get_session(app_name="shop", user_id=request.user, session_id=session.id)
        await memory.add_session_to_memory(finished)
    return "".join(part.text or "" for part in events[-1].content.parts)


app.serve(handle)
