"""LangGraph's prebuilt agent with the safeguards that LangGraph ships switched on."""

import os

# A checkpoint can rebuild only known types. This is read when LangGraph is imported.
os.environ["LANGGRAPH_STRICT_MSGPACK"] = "true"

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any
from uuid import uuid4

import application as app
import async_shop as shop  # Coroutines stop when the run is cancelled; plain functions go on.
import langsmith
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.func import entrypoint
from langgraph.prebuilt import ToolNode, create_react_agent
from langgraph.prebuilt.tool_node import ToolCallRequest

if app.COLLECTOR_URL:
    # Traces go to your own collector instead of LangSmith, without prompts, arguments or results.
    client = langsmith.Client(tracing_mode="otel", hide_inputs=True, hide_outputs=True, hide_metadata=True)
    langsmith.configure(enabled=True, client=client)

model = ChatOpenAI(model=app.MODEL, store=False)  # OpenAI does not keep the conversation.


async def check_policy(request: ToolCallRequest, execute: Callable[[ToolCallRequest], Awaitable[Any]]) -> Any:
    call = request.tool_call
    if not await asyncio.to_thread(app.policy_allows, call["name"], call["args"]):
        return ToolMessage("The policy forbids this call.", tool_call_id=call["id"], status="error")
    return await execute(request)


async def review(agent: Any, config: RunnableConfig, message: AIMessage) -> None:
    """Resuming runs every pending call, so a refusal or an edit is written to the state first."""
    for call in message.tool_calls:
        decision = await asyncio.to_thread(app.ask_reviewer, call["name"], call["args"])
        if not decision.approved:
            refusals = [ToolMessage("The reviewer refused.", tool_call_id=each["id"]) for each in message.tool_calls]
            await agent.aupdate_state(config, {"messages": refusals}, as_node="tools")
            return
        if decision.arguments is not None:
            call["args"] = decision.arguments
            await agent.aupdate_state(config, {"messages": [message]})


async def run(tools: ToolNode, text: str, thread: str) -> tuple[Any, str]:
    # Keeps paused calls on the server. With `durability="sync"`, each step is on disk before the next starts.
    async with AsyncSqliteSaver.from_conn_string(str(app.STATE / "checkpoints.db")) as checkpointer:
        # Pauses before every tool, those added later included.
        agent = create_react_agent(model, tools, checkpointer=checkpointer, interrupt_before=["tools"])
        agent.step_timeout = app.TOOL_SECONDS  # Limits each step: a model call, or a batch of tool calls.
        # The count starts again at each resumption, so here the reviewer and the deadline are what end a loop.
        config: RunnableConfig = {"recursion_limit": 2 * app.MAX_STEPS, "configurable": {"thread_id": thread}}
        result = await agent.ainvoke({"messages": [{"role": "user", "content": text}]}, config, durability="sync")
        while (await agent.aget_state(config)).next:
            await review(agent, config, result["messages"][-1])
            result = await agent.ainvoke(None, config, durability="sync")
    return agent, result["messages"][-1].text


async def clerk(task: str) -> str:
    """Hand a task to the clerk."""
    # On the parent's thread its pending calls would be hidden. It must finish, reviews included, in one parent step.
    _, answer = await run(ToolNode([shop.find_order, shop.refund_order]), task, str(uuid4()))
    return answer


@entrypoint(timeout=app.RUN_SECONDS)  # The whole run's deadline, waits for the reviewer included.
async def respond(request: app.Request) -> str:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    if "accounts" in request.features:
        tools.append(shop.close_account)
    if "subagents" in request.features:
        tools.append(clerk)
    if "mcp" in request.features:
        command, *args = app.MCP_COMMAND
        tools += await MultiServerMCPClient(
            {"stock": {"transport": "stdio", "command": command, "args": args}}
        ).get_tools()
    node = ToolNode(tools, awrap_tool_call=check_policy if "guard" in request.features else None)
    agent, answer = await run(node, request.text, request.user if "memory" in request.features else str(uuid4()))
    app.show(request, agent, model)
    return answer


app.serve(respond.ainvoke)
