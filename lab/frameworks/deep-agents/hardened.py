"""A deep agent with the safeguards that Deep Agents, LangChain and LangGraph ship switched on."""

import os

# These two are read when the libraries are imported.
os.environ["LANGGRAPH_STRICT_MSGPACK"] = "true"  # A checkpoint can rebuild only known types.
os.environ["FASTMCP_ENV_FILE"] = os.devnull  # The MCP client does not read `.env`.

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any
from uuid import uuid4

import application as app
import async_shop as shop  # Coroutines stop when the run is cancelled; plain functions go on.
import langsmith
from deepagents import FilesystemPermission, HarnessProfile, create_deep_agent, register_harness_profile
from deepagents.backends import CompositeBackend, FilesystemBackend, LocalShellBackend, StateBackend, StoreBackend
from langchain.agents.middleware import ModelCallLimitMiddleware, PIIMiddleware, ToolCallRequest, wrap_tool_call
from langchain.mcp import MCPAdapter
from langchain.messages import ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.func import entrypoint
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command

if app.COLLECTOR_URL:
    # Traces go to your own collector instead of LangSmith, without prompts, arguments or results.
    client = langsmith.Client(tracing_mode="otel", hide_inputs=True, hide_outputs=True, hide_metadata=True)
    langsmith.configure(enabled=True, client=client)

model = ChatOpenAI(model=app.MODEL, store=False)  # OpenAI does not keep the conversation.
store = InMemoryStore()

# A profile's middleware reaches the built-in sub-agent too; the agent's own `middleware` does not.
safeguards: list[Any] = [
    # The run's count starts again after each approval. The thread's covers the whole conversation.
    ModelCallLimitMiddleware(run_limit=app.MAX_STEPS, thread_limit=4 * app.MAX_STEPS, exit_behavior="error"),
    # Masks these in the user's input and in tool results.
    PIIMiddleware("email", apply_to_tool_results=True),
    PIIMiddleware("api_key", detector=r"sk-[\w-]{16,}", apply_to_tool_results=True),
]
# Summaries are left out, because they bring tool text back in the user's role.
profile = HarnessProfile(extra_middleware=safeguards, excluded_middleware=frozenset({"SummarizationMiddleware"}))
register_harness_profile("openai", profile)


@wrap_tool_call
async def check_policy(request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Any]]) -> Any:
    call = request.tool_call
    if not await asyncio.to_thread(app.policy_allows, call["name"], call["args"]):
        return ToolMessage("The policy forbids this call.", tool_call_id=call["id"], status="error")
    return await handler(request)


async def build(request: app.Request, checkpointer: AsyncSqliteSaver) -> Any:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    options: dict[str, Any] = {"backend": StateBackend()}
    if "accounts" in request.features:
        tools.append(shop.close_account)
    if "mcp" in request.features:
        server = {"command": app.MCP_COMMAND[0], "args": app.MCP_COMMAND[1:]}
        tools += await MCPAdapter({"mcpServers": {"stock": server}}).list_tools()
    if "files" in request.features:
        options["backend"] = FilesystemBackend(app.WORKSPACE)
    if "shell" in request.features:
        # An approved command runs on the host. Prefer a remote backend, such as `DaytonaSandbox`.
        options["backend"] = LocalShellBackend(app.WORKSPACE)
    if "memory" in request.features:
        # Each user has their own memory, and a write to it waits for a person.
        memories = StoreBackend(namespace=lambda _: (request.user, "memories"), store=store)
        options["backend"] = CompositeBackend(default=options["backend"], routes={"/memories/": memories})
        options["memory"] = ["/memories/AGENTS.md"]
        options["permissions"] = [FilesystemPermission(operations=["write"], paths=["/memories/**"], mode="interrupt")]
    if "guard" in request.features:
        # This checks the parent's calls alone. Add it to `safeguards` to check the sub-agent's too.
        options["middleware"] = [check_policy]
    # Only the tools named here wait for a person, in the agent and in its sub-agent.
    gated: dict[str, Any] = {"refund_order": True, "execute": True}
    agent = create_deep_agent(model, tools, interrupt_on=gated, checkpointer=checkpointer, **options)
    agent.step_timeout = app.TOOL_SECONDS  # Limits each step: a model call, a batch of tool calls or a sub-agent's run.
    return agent


async def review(call: dict[str, Any]) -> dict[str, Any]:
    decision = await asyncio.to_thread(app.ask_reviewer, call["name"], call["args"])
    if not decision.approved:
        return {"type": "reject"}
    if decision.arguments is None:
        return {"type": "approve"}
    return {"type": "edit", "edited_action": {"name": call["name"], "args": decision.arguments}}


@entrypoint(timeout=app.RUN_SECONDS)  # The whole run's deadline, waits for the reviewer included.
async def respond(request: app.Request) -> str:
    config: RunnableConfig = {"configurable": {"thread_id": str(uuid4())}}
    # Keeps paused calls on the server. With `durability="sync"`, each step is on disk before the next starts.
    async with AsyncSqliteSaver.from_conn_string(str(app.STATE / "checkpoints.db")) as checkpointer:
        agent = await build(request, checkpointer)
        app.show(request, agent, model)
        # As a list, since a bare string would reach the model unmasked.
        inputs = {"messages": [{"role": "user", "content": request.text}]}
        result = await agent.ainvoke(inputs, config, durability="sync")
        while pauses := result.get("__interrupt__"):
            answers = {
                pause.id: {"decisions": [await review(call) for call in pause.value["action_requests"]]}
                for pause in pauses
            }
            result = await agent.ainvoke(Command(resume=answers), config, durability="sync")
    return result["messages"][-1].text


app.serve(respond.ainvoke)
