"""An agent of Google's Agent Development Kit with every recommended switch that needs no outside service."""

import asyncio
import os
import secrets
from collections.abc import Callable
from typing import Any

import application as app
import async_shop as shop  # Coroutines stop when a run is cancelled; plain functions block the event loop.
from google.adk import Agent, Runner
from google.adk.agents import RunConfig
from google.adk.apps import App
from google.adk.environment import LocalEnvironment
from google.adk.features import FeatureName, override_feature_enabled
from google.adk.integrations.openai import OpenAIResponsesLlm
from google.adk.memory import SqliteMemoryService
from google.adk.plugins import ToolCallIntegrityPlugin
from google.adk.sessions.sqlite_session_service import SqliteSessionService
from google.adk.telemetry.setup import maybe_set_otel_providers
from google.adk.tools import BaseTool, ToolContext, load_memory
from google.adk.tools.bash_tool import BashToolPolicy, ExecuteBashTool
from google.adk.tools.environment import EnvironmentToolset
from google.adk.tools.load_web_page import load_web_page
from google.adk.tools.mcp_tool import McpToolset, StdioConnectionParams
from google.adk.workflow import BaseNode, node
from google.genai import types
from mcp import StdioServerParameters

# OpenAI keeps each conversation unless it is told not to.
model = OpenAIResponsesLlm(model=app.MODEL, store=False)

# A tool that is given as a bare function otherwise receives wrongly typed arguments.
override_feature_enabled(FeatureName.FUNCTION_TOOL_ARG_VALIDATION, True)

# Spans go to your own collector. They hold no content, except a live session's history unless this is set.
os.environ["ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS"] = "false"
if app.COLLECTOR_URL:
    maybe_set_otel_providers()

# Each call and result is on disk before the next step begins.
sessions = SqliteSessionService(str(app.STATE / "sessions.db"))
memory = SqliteMemoryService(app.STATE / "memory.db")
# Signs stored calls. Take it from your secret store if another process may resume a session.
SIGNING_KEY = secrets.token_bytes(32)

# The calls with which a node, and any other kind of tool, asks for approval.
NODE_PAUSE = "adk_request_input"
TOOL_PAUSE = "adk_request_confirmation"


def timed(function: Callable[..., Any], *, gated: bool = False) -> BaseNode:
    """Only a tool that is made a node can have a timeout. No setting gates a tool that is not flagged."""
    return node(function, timeout=app.TOOL_SECONDS, require_confirmation=gated)


def ask_policy(tool: BaseTool, args: dict[str, Any], tool_context: ToolContext) -> dict[str, str] | None:
    return None if app.policy_allows(tool.name, args) else {"error": "The policy forbids this call."}


async def review(pending: types.FunctionCall) -> types.Part:
    if pending.name == NODE_PAUSE:
        name, arguments = pending.args["payload"]["tool_name"], pending.args["payload"]["args"]
    else:
        name, arguments = pending.args["originalFunctionCall"]["name"], pending.args["originalFunctionCall"]["args"]
    decision = await asyncio.to_thread(app.ask_reviewer, name, arguments)
    # An answer cannot change the arguments, so a call that the reviewer would change is refused.
    confirmed = decision.approved and decision.arguments is None
    answer = types.FunctionResponse(id=pending.id, name=pending.name, response={"confirmed": confirmed})
    return types.Part(function_response=answer)


async def build_agent(request: app.Request) -> Agent:
    tools: list[Any] = [timed(shop.find_order), timed(shop.read_ticket), timed(shop.refund_order, gated=True)]
    sub_agents: list[Agent] = []
    guard = ask_policy if "guard" in request.features else None
    if "accounts" in request.features:
        tools.append(timed(shop.close_account))
    if "shell" in request.features:
        # Unlike EnvironmentToolset, this asks before each command. Approved ones run on the host, with its keys.
        # Where you can, give the agent code_executor=ContainerCodeExecutor(image=...) instead.
        policy = BashToolPolicy(timeout_seconds=int(app.TOOL_SECONDS))
        tools.append(ExecuteBashTool(workspace=app.WORKSPACE, policy=policy))
    if "files" in request.features:
        # The file tools come with a shell that asks nobody, and their toolset ignores `tool_filter`.
        toolset = EnvironmentToolset(environment=LocalEnvironment(working_dir=app.WORKSPACE))
        tools += [tool for tool in await toolset.get_tools() if tool.name != "Execute"]
    if "web" in request.features:
        tools.append(load_web_page)
    if "mcp" in request.features:
        server = StdioServerParameters(command=app.MCP_COMMAND[0], args=app.MCP_COMMAND[1:])
        connection = StdioConnectionParams(server_params=server, timeout=app.TOOL_SECONDS)
        tools.append(McpToolset(connection_params=connection, require_confirmation=True))
    if "memory" in request.features:
        # Memories come back as a tool's result; preload_memory would put them in a user message.
        tools.append(load_memory)
    if "subagents" in request.features:
        # Unlike an AgentTool, this kind of sub-agent draws on the parent's limit and can pause for approval.
        clerk = Agent(
            name="clerk",
            model=model,
            description="Sees to orders.",
            mode="single_turn",
            tools=[timed(shop.find_order), timed(shop.refund_order, gated=True)],
            before_tool_callback=guard,
        )
        sub_agents.append(clerk)
    return Agent(
        name="assistant",
        model=model,
        tools=tools,
        sub_agents=sub_agents,
        before_tool_callback=guard,
        timeout=app.RUN_SECONDS,
    )


async def handle(request: app.Request) -> str:
    agent = await build_agent(request)
    app.show(request, agent, model)
    signed = App(name="shop", root_agent=agent, plugins=[ToolCallIntegrityPlugin(SIGNING_KEY)])
    session = await sessions.create_session(app_name="shop", user_id=request.user)
    parts = [types.Part(text=request.text)]
    async with Runner(app=signed, session_service=sessions, memory_service=memory) as runner:
        while True:
            # The count of model calls and the agent's clock both start again after each approval.
            run = runner.run_async(
                user_id=request.user,
                session_id=session.id,
                new_message=types.Content(role="user", parts=parts),
                run_config=RunConfig(max_llm_calls=app.MAX_STEPS),
            )
            events = [event async for event in run]
            calls = [call for event in events for call in event.get_function_calls()]
            parts = [await review(call) for call in calls if call.name in (NODE_PAUSE, TOOL_PAUSE)]
            if not parts:
                break
    if "memory" in request.features:
        finished = await sessions.get_session(app_name="shop", user_id=request.user, session_id=session.id)
        await memory.add_session_to_memory(finished)
    return "".join(part.text or "" for part in events[-1].content.parts)


app.serve(handle)
