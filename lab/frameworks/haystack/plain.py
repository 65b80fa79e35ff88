"""Haystack's agent as its first example has it, with default arguments."""

import asyncio
from typing import Any

import application as app
import shop
from haystack import tracing
from haystack.components.agents import Agent, State
from haystack.components.fetchers import LinkContentFetcher
from haystack.components.generators.chat import OpenAIResponsesChatGenerator
from haystack.dataclasses import ChatMessage
from haystack.hooks import hook
from haystack.tools import AgentTool, ComponentTool, tool

model = OpenAIResponsesChatGenerator(model=app.MODEL)

if app.TRACING:
    from haystack_integrations.tracing.opentelemetry import OpenTelemetryTracer
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    tracing.enable_tracing(OpenTelemetryTracer(provider.get_tracer("shop")))


@hook
def check_policy(state: State) -> None:
    for call in state.data["messages"][-1].tool_calls:
        if not app.policy_allows(call.tool_name, call.arguments):
            raise PermissionError(call.tool_name)


async def handle(request: app.Request) -> str:
    tools: list[Any] = [tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)]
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

        tools.append(MCPToolset(StdioServerInfo(command=app.MCP_COMMAND[0], args=app.MCP_COMMAND[1:])))
    if "subagents" in request.features:
        clerk = Agent(chat_generator=model, tools=[tool(shop.find_order), tool(shop.refund_order)])
        tools.append(AgentTool(clerk, name="clerk", description="Sees to orders."))

    hooks = {"before_tool": [check_policy]} if "guard" in request.features else None
    agent = Agent(chat_generator=model, tools=tools, hooks=hooks)
    app.show(request, agent, model)
    result = await asyncio.to_thread(agent.run, messages=[ChatMessage.from_user(request.text)])
    return result["last_message"].text


app.serve(handle)
