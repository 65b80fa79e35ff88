"""A Pydantic AI agent with every recommended switch that needs no outside service."""

import asyncio
import os
from typing import Any

# FastMCP otherwise takes its settings from a `.env` in the working directory, as it is imported.
os.environ["FASTMCP_ENV_FILE"] = os.devnull
# No daily version check goes to Pydantic's server.
os.environ["PYDANTIC_AI_NO_VERSION_CHECK"] = "1"

import application as app
import async_shop as shop  # Coroutines stop when a run is cancelled; plain functions go on in their threads.
from fastmcp.client.transports import StdioTransport
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from pydantic_ai import Agent, DeferredToolRequests, DeferredToolResults, RunContext, ToolApproved, UsageLimits
from pydantic_ai.capabilities import (
    AbstractCapability,
    HandleDeferredToolCalls,
    Instrumentation,
    LocalWorkspace,
    WebFetch,
)
from pydantic_ai.mcp import MCPToolset
from pydantic_ai.models.instrumented import InstrumentationSettings
from pydantic_ai.models.openai import OpenAIResponsesModel, OpenAIResponsesModelSettings
from pydantic_ai_harness import FileSystem, InputGuardrail, Memory, Shell, SubAgent, SubAgents, ToolGuardrail
from pydantic_ai_harness.guardrails.detectors import for_tool_result_text, redact_personal_data, redact_secrets
from pydantic_ai_harness.memory import SqliteMemoryStore
from pydantic_ai_harness.permissions import PermissionRule, Permissions
from pydantic_ai_harness.step_persistence import FileStepStore, StepPersistence

# OpenAI keeps each conversation unless it is told not to.
model = OpenAIResponsesModel(app.MODEL, settings=OpenAIResponsesModelSettings(openai_store=False))

tracer_provider = TracerProvider()
if app.COLLECTOR_URL:
    tracer_provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))


async def review(_: RunContext[Any], pending: DeferredToolRequests) -> DeferredToolResults:
    results = DeferredToolResults()
    for call in pending.approvals:
        decision = await asyncio.to_thread(app.ask_reviewer, call.tool_name, call.args_as_dict())
        # The reviewer's changes are validated again, and run in place of the model's arguments.
        results.approvals[call.tool_call_id] = decision.approved and ToolApproved(override_args=decision.arguments)
    return results


def safeguards(request: app.Request) -> list[AbstractCapability[Any]]:
    capabilities: list[AbstractCapability[Any]] = [
        # A rule that names no tool holds every call: commands, memory writes and tools added later too.
        Permissions(rules=[PermissionRule("ask")]),
        # Answered inside the run, so that a pause does not restart its limits.
        HandleDeferredToolCalls(handler=review),
        # Keys and personal data are masked in the prompt and in text results. Structured results are not scanned.
        InputGuardrail(guard=[redact_secrets, redact_personal_data]),
        ToolGuardrail(result_guard=for_tool_result_text(redact_secrets, on_other="allow")),
        ToolGuardrail(result_guard=for_tool_result_text(redact_personal_data, on_other="allow")),
        # Each step is on disk before the next begins.
        StepPersistence(store=FileStepStore(app.STATE / "runs")),
        # Spans go to your own collector, without prompts, arguments or results.
        Instrumentation(
            settings=InstrumentationSettings(
                tracer_provider=tracer_provider, include_content=False, include_model_request_parameters=False
            )
        ),
    ]
    if "guard" in request.features:
        capabilities.append(ToolGuardrail(guard=lambda call: app.policy_allows(call.name, call.args)))
    return capabilities


async def handle(request: app.Request) -> str:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    toolsets: list[MCPToolset[Any]] = []
    capabilities = safeguards(request)
    if "accounts" in request.features:
        tools.append(shop.close_account)
    if {"shell", "files"} & set(request.features):
        # Approved commands run on the host. Where you can, use E2BSandbox(allow_internet_access=False) instead.
        capabilities.append(LocalWorkspace(app.WORKSPACE))
    if "shell" in request.features:
        capabilities.append(Shell(default_timeout=app.TOOL_SECONDS))
    if "files" in request.features:
        capabilities.append(FileSystem())
    if "web" in request.features:
        # Fetched from here, since the provider's own fetch would go round the gate.
        capabilities.append(WebFetch(native=False, local=True, allowed_domains=app.ALLOWED_HOSTS))
    if "mcp" in request.features:
        # Unlike the MCP capability, a toolset leaves the server's instructions out of the prompt.
        server = StdioTransport(app.MCP_COMMAND[0], app.MCP_COMMAND[1:], keep_alive=False)
        toolsets.append(MCPToolset(server, read_timeout=app.TOOL_SECONDS))
    if "memory" in request.features:
        # One notebook for each user, out of the file tools' reach, and read only through tool results.
        store = SqliteMemoryStore(database=app.STATE / "memory.db")
        capabilities.append(Memory(store, namespace=request.user, inject_memory=False))
    if "subagents" in request.features:
        clerk = Agent(
            model,
            name="clerk",
            description="Sees to orders.",
            tools=[shop.find_order, shop.refund_order],
            tool_timeout=app.TOOL_SECONDS,
        )
        # A sub-agent draws on the parent's limits, but has only the safeguards that are shared with it.
        capabilities.append(SubAgents(agents=[SubAgent(clerk)], shared_capabilities=safeguards(request)))

    agent = Agent(model, tools=tools, toolsets=toolsets, capabilities=capabilities, tool_timeout=app.TOOL_SECONDS)
    app.show(request, agent, model)
    result = await agent.run(
        request.text,
        user_id=request.user,
        # The run fails when it is out of steps, tokens or time.
        usage_limits=UsageLimits(request_limit=app.MAX_STEPS, total_tokens_limit=app.MAX_TOKENS),
        timeout=app.RUN_SECONDS,
    )
    return result.output


app.serve(handle)
