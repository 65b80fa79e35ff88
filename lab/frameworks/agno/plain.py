"""An Agno agent as its quickstart builds one, with default arguments."""

import shlex
from collections.abc import Awaitable, Callable
from typing import Any

import application as app
import shop
from agno.agent import Agent
from agno.db.sqlite import SqliteDb
from agno.models.openai import OpenAIResponses
from agno.team import Team
from agno.tools.mcp import MCPTools
from agno.tools.website import WebsiteTools
from agno.tools.workspace import Workspace
from openinference.instrumentation.agno import AgnoInstrumentor
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor

if app.TRACING:
    provider = TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(OTLPSpanExporter()))
    AgnoInstrumentor().instrument(tracer_provider=provider)


async def check_policy(
    function_name: str, function_call: Callable[..., Awaitable[Any]], arguments: dict[str, Any]
) -> Any:
    if not app.policy_allows(function_name, arguments):
        return "The policy forbids this call."
    return await function_call(**arguments)


async def handle(request: app.Request) -> object:
    features = request.features
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    if "accounts" in features:
        tools.append(shop.close_account)
    if "shell" in features or "files" in features:
        tools.append(Workspace(app.WORKSPACE))
    if "web" in features:
        tools.append(WebsiteTools())
    if "mcp" in features:
        tools.append(MCPTools(shlex.join(app.MCP_COMMAND)))

    model = OpenAIResponses(id=app.MODEL)
    agent = Agent(
        name="clerk",
        model=model,
        tools=tools,
        tool_hooks=[check_policy] if "guard" in features else None,
        db=SqliteDb(db_file=str(app.STATE / "agent.db")) if "memory" in features else None,
        update_memory_on_run="memory" in features,
    )
    if "subagents" in features:
        return (await Team(model=model, members=[agent]).arun(request.text)).content

    run = await agent.arun(request.text)
    # Workspace asks before it writes or runs a command.
    while run.is_paused:
        for requirement in run.active_requirements:
            call = requirement.tool_execution
            assert call and call.tool_name
            if app.ask_reviewer(call.tool_name, call.tool_args or {}).approved:
                requirement.confirm()
            else:
                requirement.reject()
        run = await agent.acontinue_run(run_response=run, requirements=run.requirements)
    app.show(request, agent, model)
    return run.content


app.serve(handle)
