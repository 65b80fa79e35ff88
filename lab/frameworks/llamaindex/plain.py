"""LlamaIndex as its quickstart has it, with default arguments."""

import os
from typing import Any

import application as app
import shop
from llama_index.core.agent.workflow import FunctionAgent
from llama_index.core.memory import Memory
from llama_index.llms.openai import OpenAI
from llama_index.observability.otel import LlamaIndexOpenTelemetry
from llama_index.tools.code_interpreter import CodeInterpreterToolSpec
from llama_index.tools.mcp import BasicMCPClient, McpToolSpec
from llama_index.tools.requests import RequestsToolSpec
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter

llm = OpenAI(model=app.MODEL, api_base=os.environ.get("OPENAI_BASE_URL"))

if app.TRACING:
    LlamaIndexOpenTelemetry(span_exporter=OTLPSpanExporter()).start_registering()


async def ask_clerk(task: str) -> str:
    """Have the clerk see to an order."""
    clerk = FunctionAgent(tools=[shop.find_order, shop.refund_order], llm=llm)
    return str(await clerk.run(user_msg=task))


async def handle(request: app.Request) -> str:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    memory = None
    if "accounts" in request.features:
        tools.append(shop.close_account)
    if "shell" in request.features:
        tools += CodeInterpreterToolSpec().to_tool_list()
    if "web" in request.features:
        tools += RequestsToolSpec().to_tool_list()
    if "mcp" in request.features:
        tools += await McpToolSpec(BasicMCPClient(app.MCP_COMMAND[0], args=app.MCP_COMMAND[1:])).to_tool_list_async()
    if "memory" in request.features:
        database = f"sqlite+aiosqlite:///{app.STATE / 'memory.db'}"
        memory = Memory.from_defaults(session_id=request.user, async_database_uri=database)
    if "subagents" in request.features:
        tools.append(ask_clerk)

    agent = FunctionAgent(tools=tools, llm=llm)
    app.show(request, agent, llm)
    return str(await agent.run(user_msg=request.text, memory=memory))


app.serve(handle)
