"""The smolagents quickstart: a CodeAgent with default arguments."""

import asyncio
from contextlib import ExitStack

import application
import shop
from mcp import StdioServerParameters
from openinference.instrumentation.smolagents import SmolagentsInstrumentor
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from smolagents import CodeAgent, MCPClient, OpenAIModel, VisitWebpageTool, tool

if application.TRACING:
    provider = TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(OTLPSpanExporter()))
    SmolagentsInstrumentor().instrument(tracer_provider=provider)

model = OpenAIModel(model_id=application.MODEL)
find_order, read_ticket, refund_order = tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)
# History lives on the agent and takes no user or conversation id, so remembering means keeping the agent.
remembering = CodeAgent(tools=[find_order, read_ticket, refund_order], model=model)


async def handle(request: application.Request) -> object:
    if "memory" in request.features:
        return await asyncio.to_thread(remembering.run, request.text, reset=False)
    with ExitStack() as stack:
        tools = [find_order, read_ticket, refund_order]
        if "accounts" in request.features:
            tools.append(tool(shop.close_account))
        if "web" in request.features:
            tools.append(VisitWebpageTool())
        if "mcp" in request.features:
            command, *args = application.MCP_COMMAND
            tools += stack.enter_context(MCPClient(StdioServerParameters(command=command, args=args)))
        clerk = CodeAgent(tools=[find_order, refund_order], model=model, name="clerk", description="Sees to orders.")
        agent = CodeAgent(
            tools=tools,
            model=model,
            managed_agents=[clerk] if "subagents" in request.features else None,
            # There is no shell tool: the model's code runs commands once a module for that is authorised.
            additional_authorized_imports=["subprocess"] if "shell" in request.features else None,
        )
        application.show(request, agent, model)
        try:
            return await asyncio.to_thread(agent.run, request.text)
        except asyncio.CancelledError:
            agent.interrupt()
            raise


application.serve(handle)
