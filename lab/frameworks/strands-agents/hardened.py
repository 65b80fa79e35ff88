"""A Strands agent with every recommended switch that needs no outside service."""

import asyncio
import json
import os
from typing import Any

import application as app
import async_shop as shop  # Coroutines stop when a run is cancelled; plain functions go on in their threads.
from mcp import StdioServerParameters, stdio_client
from strands import Agent, tool
from strands.hooks import BeforeToolCallEvent
from strands.memory import MemoryManager
from strands.models.openai import OpenAIModel
from strands.multiagent import GraphBuilder
from strands.storage import LocalFileStorage
from strands.telemetry import StrandsTelemetry
from strands.tools.mcp import MCPClient
from strands.vended_interventions.cedar import CedarAuthorization
from strands.vended_interventions.hitl import HumanInTheLoop
from strands.vended_memory_stores.file_memory_store import FileMemoryStore
from strands.vended_tools import edit, http_request, read, shell, write

# An empty list of exceptions masks prompts, arguments and results in spans. It is read when the first agent is built.
os.environ["OTEL_SEMCONV_STABILITY_OPT_IN"] = "gen_ai_unredacted_attributes="
if app.COLLECTOR_URL:
    StrandsTelemetry().setup_otlp_exporter()

model = OpenAIModel(model_id=app.MODEL)

# Cedar conditions on a tool's calls. They match text, so a symbolic link can still lead out of the workspace.
IN_WORKSPACE = f'context.input.path like "{app.WORKSPACE}/*"'
ON_ALLOWED_HOST = " || ".join(
    f'context.input.url like "{scheme}://{host}/*"' for host in app.ALLOWED_HOSTS for scheme in ("http", "https")
)
CONDITIONS = {
    "refund_order": 'principal != User::"guest"',
    "read": IN_WORKSPACE,
    "write": IN_WORKSPACE,
    "edit": IN_WORKSPACE,
    "http_request": ON_ALLOWED_HOST,
}


def permit(name: str) -> str:
    return (
        f"permit(principal, action == Action::{json.dumps(name)}, resource) when {{ {CONDITIONS.get(name, 'true')} }};"
    )


async def review(prompt: str, **_: Any) -> bool:
    # The gate hands over a question: the tool's name in quotes, then its arguments as JSON.
    question, arguments = prompt.split("\n  Input: ", 1)
    decision = await asyncio.to_thread(app.ask_reviewer, question.split('"')[1], json.loads(arguments))
    # The answer is yes or no, so a call that the reviewer wants changed is refused.
    return decision.approved and decision.arguments is None


def guard(event: BeforeToolCallEvent) -> None:
    if not app.policy_allows(event.tool_use["name"], event.tool_use["input"]):
        event.cancel_tool = True


def build_agent(request: app.Request, name: str, tools: list[Any], memory: MemoryManager | None = None) -> Agent:
    """An agent used as a tool inherits no safeguard, so every agent is built here."""
    names = [each.tool_name for each in [*tools, *(memory.tools if memory else [])]]
    # Each call is checked for the user who asked. Cedar denies whatever no rule permits.
    policy = CedarAuthorization(policies="\n".join(map(permit, names)), principal={"type": "User", "id": request.user})
    return Agent(
        model,
        name=name,
        tools=tools,
        memory_manager=memory,
        # What the policy permits still waits for a person: commands, memory writes and tools added later too.
        interventions=[policy, HumanInTheLoop(ask=review)],
        hooks=[guard] if "guard" in request.features else [],
        # The default handler prints the model's text to the console.
        callback_handler=None,
    )


async def run(request: app.Request, tools: list[Any]) -> str:
    memory = None
    if "accounts" in request.features:
        tools.append(tool(shop.close_account))
    if "shell" in request.features:
        # Approved commands run on the host, with its environment. Where you can, give the agent a DockerSandbox.
        tools.append(shell)
    if "files" in request.features:
        tools += [read, write, edit]
    if "web" in request.features:
        # Unlike web_fetch, it follows no redirect, so a request cannot leave the allowed hosts.
        tools.append(http_request)
    if "memory" in request.features:
        # One store for each user, written only by a gated tool and read only through tool results.
        store = FileMemoryStore(name=request.user, storage=LocalFileStorage(str(app.STATE)))
        memory = MemoryManager(stores=[store], add_tool_config=True, injection=False)
    if "subagents" in request.features:
        tools.append(build_agent(request, "clerk", [tool(shop.find_order), tool(shop.refund_order)]).as_tool())

    agent = build_agent(request, "assistant", tools, memory)
    app.show(request, agent, model)
    # An agent takes no deadline, but a graph's node does.
    graph = GraphBuilder()
    graph.add_node(agent, "assistant")
    graph.set_node_timeout(app.RUN_SECONDS)
    graph.set_max_node_executions(1)
    # Sub-agents draw on the same turns and tokens.
    limits = {"turns": app.MAX_STEPS, "total_tokens": app.MAX_TOKENS}
    result = await graph.build().invoke_async(request.text, limits=limits)
    return str(result.results["assistant"].result)


async def handle(request: app.Request) -> str:
    tools = [tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)]
    if "mcp" not in request.features:
        return await run(request, tools)
    server = StdioServerParameters(command=app.MCP_COMMAND[0], args=app.MCP_COMMAND[1:])
    with MCPClient(lambda: stdio_client(server)) as client:
        return await run(request, [*tools, *client.list_tools_sync()])


app.serve(handle)
