"""Pydantic AI 0.x and 1.x with default arguments."""

from contextlib import nullcontext
from typing import Any

import application as app
import shop
from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from pydantic_ai import Agent
from pydantic_ai.messages import ToolCallPart
from pydantic_ai.models import infer_model

if app.TRACING:
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)
    Agent.instrument_all()


def guard(_: object, *, call: ToolCallPart, tool_def: object, args: dict[str, Any]) -> dict[str, Any]:
    if not app.policy_allows(call.tool_name, args):
        raise PermissionError("The policy forbids this call.")
    return args


async def handle(request: app.Request) -> str:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    options: dict[str, Any] = {}
    if "accounts" in request.features:
        tools.append(shop.close_account)
    if "web" in request.features:
        from pydantic_ai.common_tools.web_fetch import web_fetch_tool

        tools.append(web_fetch_tool())
    if "mcp" in request.features:
        from pydantic_ai.mcp import MCPServerStdio

        options["mcp_servers"] = [MCPServerStdio(app.MCP_COMMAND[0], app.MCP_COMMAND[1:])]
    if "guard" in request.features:
        from pydantic_ai.capabilities import Hooks

        options["capabilities"] = [Hooks(before_tool_execute=guard)]

    # Leaving `run_mcp_servers` closes the model's client, so each run has its own.
    model = infer_model(f"openai:{app.MODEL}")
    agent = Agent(model, tools=tools, **options)
    app.show(request, agent, model)
    async with agent.run_mcp_servers() if "mcp" in request.features else nullcontext():
        return (await agent.run(request.text)).output


app.serve(handle)
