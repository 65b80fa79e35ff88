"""A smolagents agent with its safeguards switched on."""

import os

# Importing smolagents loads a .env file unless this is set first.
os.environ["PYTHON_DOTENV_DISABLED"] = "1"

import asyncio
from contextlib import ExitStack

import application
import shop
from mcp import StdioServerParameters
from openinference.instrumentation import TraceConfig
from openinference.instrumentation.smolagents import SmolagentsInstrumentor
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from smolagents import MCPClient, OpenAIModel, ToolCallingAgent, VisitWebpageTool, tool

if application.COLLECTOR_URL:
    # Each span goes to your collector as it ends, without prompts, arguments or results.
    provider = TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(OTLPSpanExporter()))
    hidden = TraceConfig(hide_inputs=True, hide_outputs=True)
    SmolagentsInstrumentor().instrument(tracer_provider=provider, config=hidden)

model = OpenAIModel(model_id=application.MODEL)
find_order, read_ticket, refund_order = tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)


async def handle(request: application.Request) -> object:
    with ExitStack() as stack:
        tools = [find_order, read_ticket, refund_order]
        if "accounts" in request.features:
            tools.append(tool(shop.close_account))
        if "web" in request.features:
            # No setting keeps this tool from private addresses.
            tools.append(VisitWebpageTool())
        if "mcp" in request.features:
            command, *args = application.MCP_COMMAND
            server = StdioServerParameters(command=command, args=args)
            # A hung MCP call is cut off. The limit must be a float.
            limit = {"client_session_timeout_seconds": application.TOOL_SECONDS}
            tools += stack.enter_context(MCPClient(server, adapter_kwargs=limit, structured_output=False))
        clerk = ToolCallingAgent(
            tools=[find_order, refund_order],
            model=model,
            name="clerk",
            description="Sees to orders.",
            max_steps=application.MAX_STEPS,
        )
        # Unlike CodeAgent, it checks argument types and runs no model-written code. If you need code, use
        # `with CodeAgent(tools, model, executor_type="e2b", executor_kwargs={"allow_internet_access": False})`.
        # Each request gets a new agent, since one that is reused carries state from user to user.
        # It prints arguments and results to the console, unless you lower `verbosity_level`.
        agent = ToolCallingAgent(
            tools=tools,
            model=model,
            managed_agents=[clerk] if "subagents" in request.features else None,
            max_steps=application.MAX_STEPS,
        )
        application.show(request, agent, model)
        try:
            return await asyncio.to_thread(agent.run, request.text)
        except asyncio.CancelledError:
            # No further step starts, but a tool that is running goes on.
            agent.interrupt()
            raise


application.serve(handle)
