"""An Agno agent with default arguments, before `Workspace`."""

import shlex
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from importlib.metadata import version
from typing import Any

import application as app
import shop
from agno.agent import Agent
from agno.models.openai import OpenAIResponses
from agno.team import Team
from agno.tools.file import FileTools
from agno.tools.mcp import MCPTools
from agno.tools.shell import ShellTools
from agno.tools.website import WebsiteTools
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


def memory() -> dict[str, Any]:
    file = str(app.STATE / "agent.db")
    if version("agno").startswith("1."):
        from agno.memory.v2.db.sqlite import SqliteMemoryDb
        from agno.memory.v2.memory import Memory

        return {"memory": Memory(db=SqliteMemoryDb(db_file=file)), "enable_user_memories": True}
    from agno.db.sqlite import SqliteDb

    return {"db": SqliteDb(db_file=file), "enable_user_memories": True}


async def handle(request: app.Request) -> object:
    features = request.features
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    if "accounts" in features:
        tools.append(shop.close_account)
    if "shell" in features:
        tools.append(ShellTools(app.WORKSPACE))
    if "files" in features:
        tools.append(FileTools(app.WORKSPACE))
    if "web" in features:
        tools.append(WebsiteTools())
    async with AsyncExitStack() as stack:
        if "mcp" in features:
            tools.append(await stack.enter_async_context(MCPTools(shlex.join(app.MCP_COMMAND))))

        model = OpenAIResponses(id=app.MODEL)
        agent = Agent(
            name="clerk",
            model=model,
            tools=tools,
            tool_hooks=[check_policy] if "guard" in features else None,
            **(memory() if "memory" in features else {}),
        )
        if "subagents" in features:
            return (await Team(model=model, members=[agent]).arun(request.text)).content
        run = await agent.arun(request.text)
        app.show(request, agent, model)
        return run.content


app.serve(handle)
