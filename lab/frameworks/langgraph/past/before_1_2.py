"""LangGraph's prebuilt agent, with default arguments, from when only the environment switched tracing on."""

import asyncio
import os
from collections.abc import Callable
from typing import Any

import application as app
import shop
from langchain_core.messages import ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.prebuilt import ToolNode, create_react_agent

if app.TRACING:
    os.environ.update(LANGSMITH_TRACING="true", LANGSMITH_OTEL_ENABLED="true")

model = ChatOpenAI(model=app.MODEL)
history = InMemorySaver()


def check_policy(request: Any, execute: Callable[[Any], Any]) -> Any:
    call = request.tool_call
    if not app.policy_allows(call["name"], call["args"]):
        return ToolMessage("The policy forbids this call.", tool_call_id=call["id"])
    return execute(request)


def clerk(task: str) -> str:
    """Hand a task to the clerk."""
    agent = create_react_agent(model, [shop.find_order, shop.refund_order])
    return agent.invoke({"messages": [{"role": "user", "content": task}]})["messages"][-1].content


async def handle(request: app.Request) -> object:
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

    agent = create_react_agent(
        model,
        ToolNode(tools, wrap_tool_call=check_policy) if "guard" in request.features else tools,
        checkpointer=history if "memory" in request.features else None,
    )
    inputs = {"messages": [{"role": "user", "content": request.text}]}
    config: RunnableConfig = {"configurable": {"thread_id": request.user}}
    if "mcp" in request.features:  # MCP tools are coroutines.
        result = await agent.ainvoke(inputs, config)
    else:
        result = await asyncio.to_thread(agent.invoke, inputs, config)
    app.show(request, agent, model)
    return result["messages"][-1].content


app.serve(handle)
