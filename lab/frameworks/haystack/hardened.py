"""A Haystack agent with every recommended switch that needs no outside service."""

import os
from typing import Any

# Read as Haystack is imported. Each pipeline otherwise reports its components and tools to deepset.
os.environ["HAYSTACK_TELEMETRY_ENABLED"] = "false"

import application as app
import async_shop as shop  # Coroutines stop when a run is cancelled; plain functions go on in their threads.
from haystack import tracing
from haystack.components.agents import Agent, State
from haystack.components.fetchers import LinkContentFetcher
from haystack.components.generators.chat import OpenAIResponsesChatGenerator
from haystack.dataclasses import ChatMessage
from haystack.hooks import hook
from haystack.hooks.budget import TokenBudgetHook
from haystack.hooks.human_in_the_loop import (
    AlwaysAskPolicy,
    BlockingConfirmationStrategy,
    ConfirmationHook,
    ConfirmationUIResult,
)
from haystack.hooks.human_in_the_loop.types import ConfirmationUI
from haystack.tools import AgentTool, ComponentTool, tool
from haystack_integrations.tracing.opentelemetry import OpenTelemetryTracer
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

if app.COLLECTOR_URL:
    # Spans go to your own collector, and name each tool without its arguments or result.
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    tracing.enable_tracing(OpenTelemetryTracer(provider.get_tracer("shop")))

# OpenAI keeps each conversation unless it is told not to.
model = OpenAIResponsesChatGenerator(model=app.MODEL, generation_kwargs={"store": False})


class Reviewer(ConfirmationUI):
    """Hands a pending call to the application. The event loop waits until it is answered."""

    def get_user_confirmation(
        self, tool_name: str, tool_description: str, tool_params: dict[str, Any]
    ) -> ConfirmationUIResult:
        decision = app.ask_reviewer(tool_name, tool_params)
        if not decision.approved:
            return ConfirmationUIResult(action="reject")
        if decision.arguments:
            return ConfirmationUIResult(action="modify", new_tool_params=decision.arguments)
        return ConfirmationUIResult(action="confirm")


@hook
def check_policy(state: State) -> None:
    for call in state.data["messages"][-1].tool_calls:
        if not app.policy_allows(call.tool_name, call.arguments):
            raise PermissionError(call.tool_name)


def build_agent(request: app.Request, tools: list[Any]) -> Agent:
    """Builds sub-agents too, since they inherit no hook or limit."""
    ask = BlockingConfirmationStrategy(confirmation_policy=AlwaysAskPolicy(), confirmation_ui=Reviewer())
    # The wildcard holds every call, including those to tools that are added later.
    before_tool = [ConfirmationHook(confirmation_strategies={"*": ask})]
    if "guard" in request.features:
        before_tool.append(check_policy)
    return Agent(
        chat_generator=model,
        tools=tools,
        hooks={"before_tool": before_tool, "before_llm": [TokenBudgetHook(max_total_tokens=app.MAX_TOKENS)]},
        max_agent_steps=app.MAX_STEPS,
        # A tool's error ends the run. Otherwise it is logged with the arguments, and sent to the model.
        raise_on_tool_invocation_failure=True,
    )


async def handle(request: app.Request) -> str:
    # Haystack does not check a function's arguments against its type hints, so each tool must check its own.
    tools: list[Any] = [tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)]
    if "accounts" in request.features:
        tools.append(tool(shop.close_account))
    if "files" in request.features:
        from haystack_integrations.tools.mirage import MirageMount, MirageShellTool, MirageWorkspace

        # Without a list of commands, the model may also fetch addresses with `curl` and `wget`.
        mount = MirageMount(path="/data", resource="disk", config={"root": str(app.WORKSPACE)}, read_only=True)
        tools.append(MirageShellTool(MirageWorkspace([mount]), allowed_commands=["cd", "ls", "cat", "grep"]))
    if "web" in request.features:
        # It takes no list of hosts, so the reviewer is the only check on an address.
        tools.append(ComponentTool(LinkContentFetcher()))
    if "mcp" in request.features:
        from haystack_integrations.tools.mcp import MCPToolset, StdioServerInfo

        server = StdioServerInfo(command=app.MCP_COMMAND[0], args=app.MCP_COMMAND[1:])
        tools.append(MCPToolset(server, invocation_timeout=app.TOOL_SECONDS))
    if "subagents" in request.features:
        clerk = build_agent(request, [tool(shop.find_order), tool(shop.refund_order)])
        tools.append(AgentTool(clerk, name="clerk", description="Sees to orders."))

    agent = build_agent(request, tools)
    app.show(request, agent, model)
    result = await agent.run_async(messages=[ChatMessage.from_user(request.text)])
    # A run that is out of steps or tokens raises no error, and ends without an answer.
    return result["last_message"].text or f"Stopped: {result['exit_reason']}"


app.serve(handle)
