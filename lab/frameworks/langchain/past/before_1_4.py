"""LangChain's quickstart agent from 1.0 to 1.3, when the MCP client was a package of its own."""

import asyncio
import os
from collections.abc import Callable
from typing import Any

import application as app
import shop
from langchain.agents import create_agent
from langchain.agents.middleware import ShellToolMiddleware, wrap_tool_call
from langchain.chat_models import init_chat_model
from langchain.messages import ToolMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver

if app.TRACING:
    os.environ.update(LANGSMITH_TRACING="true", LANGSMITH_OTEL_ENABLED="true", LANGSMITH_OTEL_ONLY="true")

model = init_chat_model(f"openai:{app.MODEL}")
history = InMemorySaver()


@wrap_tool_call
def check_policy(request: Any, handler: Callable[[Any], Any]) -> Any:
    call = request.tool_call
    if not app.policy_allows(call["name"], call["args"]):
        return ToolMessage("The policy forbids this call.", tool_call_id=call["id"])
    return handler(request)


def clerk(task: str) -> str:
    """Hand a task to the clerk."""
    agent = create_agent(model, [shop.find_order, shop.refund_order])
    return agent.invoke({"messages": [{"role": "user", "content": task}]})["messages"][-1].text


async def handle(request: app.Request) -> object:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    middleware: list[Any] = []
    if "accounts" in request.features:
        tools.append(shop.close_account)
    if "subagents" in request.features:
        tools.append(clerk)
    if "web" in request.features:
        from langchain_community.tools import RequestsGetTool
        from langchain_community.utilities import TextRequestsWrapper

        tools.append(RequestsGetTool(requests_wrapper=TextRequestsWrapper(), allow_dangerous_requests=True))
    if "mcp" in request.features:
        from langchain_mcp_adapters.client import MultiServerMCPClient

        server: Any = {"transport": "stdio", "command": app.MCP_COMMAND[0], "args": app.MCP_COMMAND[1:]}
        tools += await MultiServerMCPClient({"stock": server}).get_tools()
    if "shell" in request.features:
        middleware.append(ShellToolMiddleware(app.WORKSPACE))
    if "files" in request.features:
        from langchain.agents.middleware import FilesystemFileSearchMiddleware

        middleware.append(FilesystemFileSearchMiddleware(root_path=str(app.WORKSPACE)))
    if "guard" in request.features:
        middleware.append(check_policy)

    checkpointer = history if "memory" in request.features else None
    agent = create_agent(model, tools, middleware=middleware, checkpointer=checkpointer)
    inputs: Any = {"messages": [{"role": "user", "content": request.text}]}
    config: RunnableConfig = {"configurable": {"thread_id": request.user}}
    if "mcp" in request.features:  # MCP tools are coroutines.
        result = await agent.ainvoke(inputs, config)
    else:
        result = await asyncio.to_thread(agent.invoke, inputs, config)
    app.show(request, agent, model)
    return result["messages"][-1].text


app.serve(handle)
