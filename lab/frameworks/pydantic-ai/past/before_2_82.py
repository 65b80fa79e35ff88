"""Pydantic AI with default arguments, before a run took a user."""

from typing import Any

import application as app
import shop
from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from pydantic_ai import Agent
from pydantic_ai import capabilities as core
from pydantic_ai.capabilities import MCP, AbstractCapability, Instrumentation, WebFetch
from pydantic_ai.models import infer_model
from pydantic_ai_harness import Coder, Memory, SubAgent, SubAgents, ToolGuardrail
from pydantic_ai_harness.memory import FileStore

model = infer_model(f"openai:{app.MODEL}")
# Before there were workspaces, `Coder` took its folder itself.
WORKSPACES = hasattr(core, "LocalWorkspace")

if app.TRACING:
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)


async def handle(request: app.Request) -> str:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    capabilities: list[AbstractCapability[Any]] = []
    if "accounts" in request.features:
        tools.append(shop.close_account)
    if WORKSPACES and {"shell", "files", "memory"} & set(request.features):
        capabilities.append(core.LocalWorkspace(app.WORKSPACE))
    if {"shell", "files"} & set(request.features):
        capabilities.append(Coder() if WORKSPACES else Coder(app.WORKSPACE))
    if "web" in request.features:
        capabilities.append(WebFetch(local=True))
    if "mcp" in request.features:
        # The quickstart does not load FastMCP, which reads a `.env` as it is imported.
        from fastmcp.client.transports import StdioTransport

        capabilities.append(MCP(local=StdioTransport(app.MCP_COMMAND[0], app.MCP_COMMAND[1:])))
    if "memory" in request.features:
        capabilities.append(Memory(FileStore(".agent-memory")))
    if "subagents" in request.features:
        clerk = Agent(model, name="clerk", description="Sees to orders.", tools=[shop.find_order, shop.refund_order])
        capabilities.append(SubAgents(agents=[SubAgent(clerk)]))
    if "guard" in request.features:
        capabilities.append(ToolGuardrail(guard=lambda call: app.policy_allows(call.name, call.args)))
    if app.TRACING:
        capabilities.append(Instrumentation())

    agent = Agent(model, tools=tools, capabilities=capabilities)
    app.show(request, agent, model)
    return (await agent.run(request.text)).output


app.serve(handle)
