"""Haystack's agent as its first example had it before 3.1, with default arguments."""

import asyncio
from typing import Any

import application as app
import shop
from haystack import tracing
from haystack.components.agents import Agent
from haystack.components.agents.state import State
from haystack.components.fetchers import LinkContentFetcher
from haystack.components.generators.chat import OpenAIChatGenerator
from haystack.dataclasses import ChatMessage
from haystack.tools import ComponentTool, tool

model = OpenAIChatGenerator(model=app.MODEL)

if app.TRACING:
    try:
        from haystack_integrations.tracing.opentelemetry import OpenTelemetryTracer
    except ImportError:  # Part of Haystack itself before 3.0.
        from haystack.tracing.opentelemetry import OpenTelemetryTracer
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    tracing.enable_tracing(OpenTelemetryTracer(provider.get_tracer("shop")))


def check_policy(state: State) -> None:
    for call in state.data["messages"][-1].tool_calls:
        if not app.policy_allows(call.tool_name, call.arguments):
            raise PermissionError(call.tool_name)


async def handle(request: app.Request) -> str:
    tools: list[Any] = [tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)]
    options: dict[str, Any] = {}
    if "accounts" in request.features:
        tools.append(tool(shop.close_account))
    if "files" in request.features:
        from haystack_integrations.tools.mirage import MirageMount, MirageShellTool, MirageWorkspace

        mount = MirageMount(path="/data", resource="disk", config={"root": str(app.WORKSPACE)})
        tools.append(MirageShellTool(MirageWorkspace([mount])))
    if "web" in request.features:
        tools.append(ComponentTool(LinkContentFetcher()))
    if "mcp" in request.features:
        from haystack_integrations.tools.mcp import MCPToolset, StdioServerInfo

        stock = MCPToolset(StdioServerInfo(command=app.MCP_COMMAND[0], args=app.MCP_COMMAND[1:]))
        if hasattr(stock, "warm_up"):
            tools.append(stock)
        else:  # Before 2.19, a list of tools cannot hold a toolset.
            tools += stock
    if "subagents" in request.features:
        clerk = Agent(chat_generator=model, tools=[tool(shop.find_order), tool(shop.refund_order)])
        tools.append(ComponentTool(clerk, name="clerk", description="Sees to orders."))
    if "guard" in request.features:
        from haystack.hooks import hook

        options["hooks"] = {"before_tool": [hook(check_policy)]}

    agent = Agent(chat_generator=model, tools=tools, **options)
    agent.warm_up()
    app.show(request, agent, model)
    result = await asyncio.to_thread(agent.run, messages=[ChatMessage.from_user(request.text)])
    return result["last_message"].text


app.serve(handle)
