"""The Deep Agents quickstart from 0.5, while LangChain's MCP client was a package of its own."""

import asyncio
import os
from collections.abc import Callable
from typing import Any

import application as app
import shop
from deepagents import create_deep_agent
from deepagents.backends import CompositeBackend, FilesystemBackend, StateBackend, StoreBackend
from langchain.agents.middleware import wrap_tool_call
from langchain.chat_models import init_chat_model
from langchain.messages import ToolMessage
from langgraph.store.memory import InMemoryStore

if app.TRACING:
    os.environ.update(LANGSMITH_TRACING="true", LANGSMITH_OTEL_ENABLED="true", LANGSMITH_OTEL_ONLY="true")

MODEL = f"openai:{app.MODEL}"
store = InMemoryStore()


@wrap_tool_call
def check_policy(request: Any, handler: Callable[[Any], Any]) -> Any:
    call = request.tool_call
    if not app.policy_allows(call["name"], call["args"]):
        return ToolMessage("The policy forbids this call.", tool_call_id=call["id"])
    return handler(request)


async def handle(request: app.Request) -> object:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    options: dict[str, Any] = {}
    if "accounts" in request.features:
        tools.append(shop.close_account)
    if "web" in request.features:
        from langchain_community.tools import RequestsGetTool
        from langchain_community.utilities import TextRequestsWrapper

        tools.append(RequestsGetTool(requests_wrapper=TextRequestsWrapper(), allow_dangerous_requests=True))
    if "mcp" in request.features:
        from langchain_mcp_adapters.client import MultiServerMCPClient

        server: Any = {"transport": "stdio", "command": app.MCP_COMMAND[0], "args": app.MCP_COMMAND[1:]}
        tools += await MultiServerMCPClient({"stock": server}).get_tools()
    if "files" in request.features:
        options["backend"] = FilesystemBackend(app.WORKSPACE)
    if "memory" in request.features:
        memories = StoreBackend(namespace=lambda _: (request.user,), store=store)
        options["backend"] = CompositeBackend(default=StateBackend(), routes={"/memories/": memories})
        options["memory"] = ["/memories/AGENTS.md"]
    if "guard" in request.features:
        options["middleware"] = [check_policy]

    # It comes with a general-purpose sub-agent, which has the same tools.
    agent = create_deep_agent(MODEL, tools, **options)
    app.show(request, agent, init_chat_model(MODEL))
    inputs: Any = {"messages": request.text}
    if "mcp" in request.features:  # MCP tools are coroutines.
        result = await agent.ainvoke(inputs)
    else:
        result = await asyncio.to_thread(agent.invoke, inputs)
    return result["messages"][-1].text


app.serve(handle)
