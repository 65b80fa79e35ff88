"""A Semantic Kernel agent with default arguments, while `HttpPlugin` needed no list of hosts."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack

import shop
from application import MCP_COMMAND, MODEL, TRACING, Request, policy_allows, serve, show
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

if TRACING:
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)

service = OpenAIChatCompletion(ai_model_id=MODEL)
threads: dict[str, ChatHistoryAgentThread] = defaultdict(ChatHistoryAgentThread)


async def guard(call: FunctionInvocationContext, next: Callable[[FunctionInvocationContext], Awaitable[None]]) -> None:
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
        kernel.add_filter(FilterTypes.FUNCTION_INVOCATION, guard)
    return kernel


async def handle(request: Request) -> object:
    features = request.features
    kernel = make_kernel(features)
    async with AsyncExitStack() as stack:
        if "web" in features:
            kernel.add_plugin(HttpPlugin(), "http")
        if "mcp" in features:
            stock = MCPStdioPlugin(name="stock", command=MCP_COMMAND[0], args=MCP_COMMAND[1:])
            kernel.add_plugin(await stack.enter_async_context(stock))
        if "subagents" in features:
            kernel.add_plugin(
                ChatCompletionAgent(
                    service=service, kernel=make_kernel(features), name="Clerk", instructions="See to orders."
                )
            )
        agent = ChatCompletionAgent(service=service, kernel=kernel, name="Support", instructions="Help the customer.")
        show(request, agent, service)
        thread = threads[request.user] if "memory" in features else None
        return await agent.get_response(request.text, thread=thread)


serve(handle)
