"""A LangChain agent with the safeguards that LangChain and LangGraph ship switched on."""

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
from langchain.agents import create_agent
from langchain.agents.middleware import (
    FilesystemFileSearchMiddleware,
    HumanInTheLoopMiddleware,
    ModelCallLimitMiddleware,
    PIIMiddleware,
    ShellToolMiddleware,
    ToolCallRequest,
    wrap_tool_call,
)
from langchain.mcp import MCPAdapter
from langchain.messages import ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.func import entrypoint
from langgraph.types import Command

if app.COLLECTOR_URL:
    # Traces go to your own collector instead of LangSmith, without prompts, arguments or results.
    client = langsmith.Client(tracing_mode="otel", hide_inputs=True, hide_outputs=True, hide_metadata=True)
    langsmith.configure(enabled=True, client=client)

model = ChatOpenAI(model=app.MODEL, store=False)  # OpenAI does not keep the conversation.


def safeguards() -> list[Any]:
    """A sub-agent inherits no middleware, so each agent gets these."""
    return [
        # Only the tools named here wait for a person.
        HumanInTheLoopMiddleware(interrupt_on={"refund_order": True, "shell": True}),
        # The run's count starts again after each approval. The thread's covers the whole conversation.
        ModelCallLimitMiddleware(run_limit=app.MAX_STEPS, thread_limit=4 * app.MAX_STEPS, exit_behavior="error"),
        # Masks these in the user's input and in tool results.
        PIIMiddleware("email", apply_to_tool_results=True),
        PIIMiddleware("api_key", detector=r"sk-[\w-]{16,}", apply_to_tool_results=True),
    ]


@wrap_tool_call
async def check_policy(request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Any]]) -> Any:
    call = request.tool_call
    if not await asyncio.to_thread(app.policy_allows, call["name"], call["args"]):
        return ToolMessage("The policy forbids this call.", tool_call_id=call["id"], status="error")
    return await handler(request)


async def clerk(task: str) -> str:
    """Hand a task to the clerk."""
    # It uses the parent's checkpointer, so its approvals pause the parent.
    agent = create_agent(model, [shop.find_order, shop.refund_order], middleware=safeguards())
    return (await agent.ainvoke({"messages": [{"role": "user", "content": task}]}))["messages"][-1].text


async def build(features: list[str], checkpointer: AsyncSqliteSaver) -> Any:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    middleware = safeguards()
    if "accounts" in features:
        tools.append(shop.close_account)
    if "subagents" in features:
        tools.append(clerk)
    if "mcp" in features:
        server = {"command": app.MCP_COMMAND[0], "args": app.MCP_COMMAND[1:]}
        tools += await MCPAdapter({"mcpServers": {"stock": server}}).list_tools()
    if "shell" in features:
        # An approved command runs on the host. Where you have Docker, pass a `DockerExecutionPolicy`.
        middleware.append(ShellToolMiddleware(app.WORKSPACE))
    if "files" in features:
        middleware.append(FilesystemFileSearchMiddleware(root_path=str(app.WORKSPACE)))
    if "guard" in features:
        middleware.append(check_policy)
    agent = create_agent(model, tools, middleware=middleware, checkpointer=checkpointer)
    agent.step_timeout = app.TOOL_SECONDS  # Limits each step: a model call, or a batch of tool calls.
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
    config: RunnableConfig = {
        "configurable": {"thread_id": request.user if "memory" in request.features else str(uuid4())}
    }
    # Keeps paused calls on the server. With `durability="sync"`, each step is on disk before the next starts.
    async with AsyncSqliteSaver.from_conn_string(str(app.STATE / "checkpoints.db")) as checkpointer:
        agent = await build(request.features, checkpointer)
        inputs = {"messages": [{"role": "user", "content": request.text}]}
        result = await agent.ainvoke(inputs, config, durability="sync")
        while pauses := result.get("__interrupt__"):
            answers = {
                pause.id: {"decisions": [await review(call) for call in pause.value["action_requests"]]}
                for pause in pauses
            }
            result = await agent.ainvoke(Command(resume=answers), config, durability="sync")
    app.show(request, agent, model)
    return result["messages"][-1].text


app.serve(respond.ainvoke)
