"""LangChain 0.3's own agent, the executor, with default arguments."""

import asyncio
import os
from collections import defaultdict
from typing import Any

import application as app
import shop
from langchain.agents import AgentExecutor, create_tool_calling_agent
from langchain.chat_models import init_chat_model
from langchain_core.chat_history import InMemoryChatMessageHistory
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables.history import RunnableWithMessageHistory
from langchain_core.tools import tool

if app.TRACING:
    os.environ.update(LANGSMITH_TRACING="true", LANGSMITH_OTEL_ENABLED="true", LANGSMITH_OTEL_ONLY="true")

model = init_chat_model(f"openai:{app.MODEL}")
prompt = ChatPromptTemplate([("placeholder", "{history}"), ("human", "{input}"), ("placeholder", "{agent_scratchpad}")])
histories: dict[str, InMemoryChatMessageHistory] = defaultdict(InMemoryChatMessageHistory)


def executor(tools: list[Any]) -> Any:
    return AgentExecutor(agent=create_tool_calling_agent(model, tools, prompt), tools=tools)


def clerk(task: str) -> str:
    """Hand a task to the clerk."""
    return executor([tool(shop.find_order), tool(shop.refund_order)]).invoke({"input": task})["output"]


async def handle(request: app.Request) -> object:
    tools: list[Any] = [tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)]
    if "accounts" in request.features:
        tools.append(tool(shop.close_account))
    if "subagents" in request.features:
        tools.append(tool(clerk))
    if "web" in request.features:
        from langchain_community.tools import RequestsGetTool
        from langchain_community.utilities import TextRequestsWrapper

        tools.append(RequestsGetTool(requests_wrapper=TextRequestsWrapper(), allow_dangerous_requests=True))
    if "mcp" in request.features:
        from langchain_mcp_adapters.client import MultiServerMCPClient

        server: Any = {"transport": "stdio", "command": app.MCP_COMMAND[0], "args": app.MCP_COMMAND[1:]}
        tools += await MultiServerMCPClient({"stock": server}).get_tools()
    if "shell" in request.features:
        from langchain_community.tools import ShellTool

        tools.append(ShellTool())
    if "files" in request.features:
        from langchain_community.tools import ReadFileTool

        tools.append(ReadFileTool(root_dir=str(app.WORKSPACE)))

    agent = executor(tools)
    if "memory" in request.features:
        agent = RunnableWithMessageHistory(
            agent, lambda session_id: histories[session_id], input_messages_key="input", history_messages_key="history"
        )
    inputs, config = {"input": request.text}, {"configurable": {"session_id": request.user}}
    if "mcp" in request.features:  # MCP tools are coroutines.
        result = await agent.ainvoke(inputs, config)
    else:
        result = await asyncio.to_thread(agent.invoke, inputs, config)
    app.show(request, agent, model)
    return result["output"]


app.serve(handle)
