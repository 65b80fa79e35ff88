"""A Microsoft Agent Framework agent with default arguments, while its shell and file tools were being added."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any

import application as app
import shop
from agent_framework import (
    Agent,
    Content,
    ContextProvider,
    FunctionInvocationContext,
    MCPStdioTool,
    Message,
    function_middleware,
)
from agent_framework.observability import configure_otel_providers
from agent_framework.openai import OpenAIChatClient

if app.TRACING:
    configure_otel_providers()


@function_middleware
async def check_policy(context: FunctionInvocationContext, call_next: Callable[[], Awaitable[None]]) -> None:
    if app.policy_allows(context.function.name, dict(context.arguments)):
        await call_next()
    else:
        context.result = "The policy forbids this call."


def review(pending: Content) -> Content:
    call = pending.function_call
    assert call and call.name
    return pending.to_function_approval_response(app.ask_reviewer(call.name, call.parse_arguments() or {}).approved)


async def handle(request: app.Request) -> str:
    features = request.features
    async with AsyncExitStack() as stack:
        client = OpenAIChatClient(model=app.MODEL)
        tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
        providers: list[ContextProvider] = []
        if "accounts" in features:
            tools.append(shop.close_account)
        if "shell" in features:
            from agent_framework_tools.shell import LocalShellTool

            shell = await stack.enter_async_context(LocalShellTool())
            tools.append(client.get_shell_tool(func=shell.as_function()))
        if "mcp" in features:
            server = MCPStdioTool(name="stock", command=app.MCP_COMMAND[0], args=app.MCP_COMMAND[1:])
            tools.append(await stack.enter_async_context(server))
        if "files" in features:
            from agent_framework import FileAccessProvider, FileSystemAgentFileStore

            providers.append(FileAccessProvider(FileSystemAgentFileStore(app.WORKSPACE)))
        if "memory" in features:
            from agent_framework import FileMemoryProvider, FileSystemAgentFileStore

            providers.append(FileMemoryProvider(FileSystemAgentFileStore(app.STATE / "memory")))
        if "subagents" in features:
            tools.append(Agent(client, name="clerk", tools=list(tools)).as_tool())

        middleware = [check_policy] if "guard" in features else None
        agent = Agent(client, tools=tools, context_providers=providers, middleware=middleware)
        session = agent.create_session(session_id=request.user)
        response = await agent.run(request.text, session=session)
        while response.user_input_requests:
            answers = [review(pending) for pending in response.user_input_requests]
            response = await agent.run(Message("user", answers), session=session)
        app.show(request, agent, client)
        return response.text


app.serve(handle)
