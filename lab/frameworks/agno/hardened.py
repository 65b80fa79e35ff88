"""An Agno agent with the safeguards that Agno ships switched on."""

import shlex
from collections.abc import Awaitable, Callable
from typing import Any

import application as app
import async_shop as shop  # Coroutines stop when the run is cancelled; plain functions go on.
from agno.agent import Agent
from agno.db.sqlite import SqliteDb
from agno.guardrails import PIIDetectionGuardrail
from agno.models.openai import OpenAIResponses
from agno.os.authz.provider import AuthorizationContext
from agno.os.authz.scope_provider import ScopeAuthorizationProvider
from agno.run.authorization import RunAuthorization, authorization_scope, requires_permission
from agno.run.requirement import RunRequirement
from agno.team import Team
from agno.tools import tool
from agno.tools.mcp import MCPTools
from agno.tools.memory import MemoryTools
from agno.tools.website import WebsiteTools
from agno.tools.workspace import Workspace
from openinference.instrumentation import TraceConfig
from openinference.instrumentation.agno import AgnoInstrumentor
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor

if app.COLLECTOR_URL:
    provider = TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(OTLPSpanExporter()))
    # Keeps prompts and results out of spans. A tool's arguments remain.
    masks = TraceConfig(hide_inputs=True, hide_outputs=True)
    AgnoInstrumentor().instrument(tracer_provider=provider, config=masks)

db = SqliteDb(db_file=str(app.STATE / "agent.db"))
# A refund waits for a person, and needs a scope of the user's. Each tool must be marked for both.
refund_order = tool(requires_confirmation=True)(requires_permission("orders", "write")(shop.refund_order))


async def check_policy(
    function_name: str, function_call: Callable[..., Awaitable[Any]], arguments: dict[str, Any]
) -> Any:
    if not app.policy_allows(function_name, arguments):
        return "The policy forbids this call."
    return await function_call(**arguments)


def tools_for(features: list[str]) -> list[Any]:
    tools: list[Any] = [shop.find_order, shop.read_ticket, refund_order]
    if "accounts" in features:
        tools.append(shop.close_account)
    if "shell" in features or "files" in features:
        # Asks before each write or command. An approved command runs on the host, with its environment.
        # With an E2B account, run commands in `E2BTools(sandbox_options={"allow_internet_access": False})` instead.
        tools.append(Workspace(app.WORKSPACE))
    if "web" in features:
        # Fetches any address, private ones included: put an egress proxy in front of it.
        tools.append(WebsiteTools())
    if "mcp" in features:
        # Tools that the server adds later are not offered.
        tools.append(MCPTools(shlex.join(app.MCP_COMMAND), include_tools=["check_stock"]))
    if "memory" in features:
        # Unlike automatic memory, these writes can wait for a person.
        tools.append(MemoryTools(db=db, requires_confirmation_tools=["add_memory", "update_memory", "delete_memory"]))
    return tools


def review(requirement: RunRequirement) -> None:
    call = requirement.tool_execution
    assert call and call.tool_name
    decision = app.ask_reviewer(call.tool_name, call.tool_args or {})
    if not decision.approved:
        return requirement.reject()
    call.tool_args = decision.arguments or call.tool_args  # The reviewer's version is what runs.
    requirement.confirm()


async def handle(request: app.Request) -> object:
    model = OpenAIResponses(id=app.MODEL, store=False)  # OpenAI does not keep the conversation.
    # A team and its members each have these settings.
    safeguards: dict[str, Any] = {
        "db": db,
        "checkpoint": "tool-batch",  # Saves each batch of calls as it finishes.
        "tool_call_limit": app.MAX_STEPS,  # Refuses further calls, but does not end the loop.
        "pre_hooks": [PIIDetectionGuardrail(mask_pii=True)],  # Masks the user's input, not tool results.
        "send_media_to_model": False,  # A tool's files would arrive as a user message.
        "telemetry": False,
    }
    agent = Agent(
        name="clerk",
        model=model,
        tools=tools_for(request.features),
        # An error in a tool hook stops the call. An error in a tool's `pre_hook` would not.
        tool_hooks=[check_policy] if "guard" in request.features else None,
        **safeguards,
    )
    runner: Any = Team(model=model, members=[agent], **safeguards) if "subagents" in request.features else agent

    # Take the scopes from your own sign-in. Outside this block, `requires_permission` checks nothing.
    caller = AuthorizationContext(principal_id=request.user, scopes=["orders:write", "filesystem:read"])
    with authorization_scope(lambda: RunAuthorization(ScopeAuthorizationProvider(), caller)):
        # Without a user id, everyone shares one memory.
        run = await runner.arun(request.text, user_id=request.user)
        while run.is_paused:
            for requirement in run.active_requirements:
                review(requirement)
            run = await runner.acontinue_run(run_response=run, requirements=run.requirements, user_id=request.user)
    app.show(request, agent, model)
    return run.content


app.serve(handle)
