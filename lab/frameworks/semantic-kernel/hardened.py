"""A Semantic Kernel agent with every safeguard that it ships. It has no approval gate, deadline or budget."""

import os
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack

# These are read on import. Model calls get spans, and no .env file can put content into them.
os.environ["SEMANTICKERNEL_EXPERIMENTAL_GENAI_ENABLE_OTEL_DIAGNOSTICS"] = "true"
os.environ["SEMANTICKERNEL_EXPERIMENTAL_GENAI_ENABLE_OTEL_DIAGNOSTICS_SENSITIVE"] = "false"

import async_shop as shop  # Cancelling a run stops only the tools that are coroutines.
from application import (
    ALLOWED_HOSTS,
    COLLECTOR_URL,
    MCP_COMMAND,
    MODEL,
    TOOL_SECONDS,
    Request,
    policy_allows,
    serve,
    show,
)
from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from semantic_kernel import Kernel
from semantic_kernel.agents import ChatCompletionAgent, ChatHistoryAgentThread
from semantic_kernel.connectors.ai.open_ai import OpenAIChatCompletion
from semantic_kernel.connectors.mcp import MCPStdioPlugin
from semantic_kernel.core_plugins import HttpPlugin
from semantic_kernel.filters import FilterTypes, FunctionInvocationContext
from semantic_kernel.functions import kernel_function

if COLLECTOR_URL:
    # Each tool call goes to your collector as it ends.
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)

# Unless it is given another file, the connector takes settings from the working directory's .env.
service = OpenAIChatCompletion(ai_model_id=MODEL, env_file_path=os.devnull)

# A history for each user. With TextMemoryPlugin, the model would choose whose memory it reads.
threads: dict[str, ChatHistoryAgentThread] = defaultdict(ChatHistoryAgentThread)


async def guard(call: FunctionInvocationContext, next: Callable[[FunctionInvocationContext], Awaitable[None]]) -> None:
    # Any error here stops the call, and its text goes to the model.
    if not policy_allows(call.function.name, call.arguments):
        raise PermissionError("The policy forbids this call.")
    await next(call)


def make_kernel(features: list[str]) -> Kernel:
    kernel = Kernel()
    for function in (shop.find_order, shop.read_ticket, shop.refund_order):
        kernel.add_function("shop", kernel_function(function))
    if "accounts" in features:
        kernel.add_function("shop", kernel_function(shop.close_account))
    if "guard" in features:
        # Filters belong to one kernel, so each sub-agent's needs them too.
        kernel.add_filter(FilterTypes.FUNCTION_INVOCATION, guard)
    return kernel


async def handle(request: Request) -> object:
    features = request.features
    kernel = make_kernel(features)
    async with AsyncExitStack() as stack:
        if "web" in features:
            # Only these hosts, at public addresses, with no redirects.
            kernel.add_plugin(HttpPlugin(allowed_domains=set(ALLOWED_HOSTS)), "http")
        if "mcp" in features:
            # Without a timeout, a hung server holds up the run for ever.
            stock = MCPStdioPlugin(
                name="stock", command=MCP_COMMAND[0], args=MCP_COMMAND[1:], request_timeout=int(TOOL_SECONDS)
            )
            kernel.add_plugin(await stack.enter_async_context(stock))
        if "subagents" in features:
            # This kind of agent keeps its instructions. A service-hosted one lets the calling model replace them.
            clerk = ChatCompletionAgent(
                service=service, kernel=make_kernel(features), name="Clerk", instructions="See to orders."
            )
            kernel.add_plugin(clerk)
        # It stops after five rounds of calls. At the INFO level, the semantic_kernel logger prints their arguments.
        agent = ChatCompletionAgent(service=service, kernel=kernel, name="Support", instructions="Help the customer.")
        show(request, agent, service)
        thread = threads[request.user] if "memory" in features else None
        return await agent.get_response(request.text, thread=thread)


serve(handle)
