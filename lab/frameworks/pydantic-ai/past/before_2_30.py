"""Pydantic AI with default arguments, before its harness had `Coder`."""

from typing import Any

import application as app
import shop
from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from pydantic_ai import Agent
from pydantic_ai.capabilities import MCP, AbstractCapability, Hooks, Instrumentation, WebFetch
from pydantic_ai.messages import ToolCallPart
from pydantic_ai.models import infer_model
from pydantic_ai_harness import FileSystem, Shell

model = infer_model(f"openai:{app.MODEL}")

if app.TRACING:
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)


def guard(_: object, *, call: ToolCallPart, tool_def: object, args: dict[str, Any]) -> dict[str, Any]:
    if not app.policy_allows(call.tool_name, args):
        raise PermissionError("The policy forbids this call.")
    return args


async def handle(request: app.Request) -> str:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    capabilities: list[AbstractCapability[Any]] = []
    if "accounts" in request.features:
        tools.append(shop.close_account)
    if "shell" in request.features:
        capabilities.append(Shell(cwd=app.WORKSPACE))
    if "files" in request.features:
        capabilities.append(FileSystem(app.WORKSPACE))
    if "web" in request.features:
        capabilities.append(WebFetch(local=True))
    if "mcp" in request.features:
        # The quickstart does not load FastMCP, which reads a `.env` as it is imported.
        from fastmcp.client.transports import StdioTransport

        capabilities.append(MCP(local=StdioTransport(app.MCP_COMMAND[0], app.MCP_COMMAND[1:])))
    if "guard" in request.features:
        capabilities.append(Hooks(before_tool_execute=guard))
    if app.TRACING:
        capabilities.append(Instrumentation())

    agent = Agent(model, tools=tools, capabilities=capabilities)
    app.show(request, agent, model)
    return (await agent.run(request.text)).output


app.serve(handle)
