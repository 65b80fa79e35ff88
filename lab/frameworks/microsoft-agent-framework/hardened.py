"""A Microsoft Agent Framework agent with the safeguards that the framework ships switched on."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any

import application as app
import async_shop as shop  # Coroutines stop when the run is cancelled; plain functions go on.
from agent_framework import (
    Agent,
    Content,
    ContextProvider,
    FileAccessProvider,
    FileHistoryProvider,
    FileMemoryProvider,
    FileSystemAgentFileStore,
    FunctionInvocationContext,
    MCPStdioTool,
    Message,
    function_middleware,
    tool,
)
from agent_framework.observability import configure_otel_providers
from agent_framework.openai import OpenAIChatClient
from agent_framework.tools import LocalShellTool

if app.COLLECTOR_URL:
    configure_otel_providers()  # Spans hold no content unless you enable sensitive data.

# A flagged tool waits for a person. Each one must be flagged.
refund_order = tool(shop.refund_order, approval_mode="always_require")


@function_middleware
async def check_policy(context: FunctionInvocationContext, call_next: Callable[[], Awaitable[None]]) -> None:
    if app.policy_allows(context.function.name, dict(context.arguments)):
        await call_next()
    else:
        context.result = "The policy forbids this call."


def review(pending: Content) -> Content:
    call = pending.function_call
    assert call and call.name
    decision = app.ask_reviewer(call.name, call.parse_arguments() or {})
    # Only the call that the session recorded can run, so an edit counts as a refusal.
    return pending.to_function_approval_response(decision.approved and decision.arguments is None)


async def handle(request: app.Request) -> str:
    features = request.features
    client = OpenAIChatClient(
        model=app.MODEL,
        # Both limits are checked between rounds of tool calls.
        function_invocation_configuration={"max_iterations": app.MAX_STEPS, "max_duration_seconds": app.RUN_SECONDS},
    )
    tools: list[Any] = [shop.find_order, shop.read_ticket, refund_order]
    # The file is a record only: a shell call that is read back from it cannot be sent to the model again.
    # SecureAgentConfig contains prompt injection, but is left out because it distrusts all locally kept history.
    providers: list[ContextProvider] = [FileHistoryProvider(app.STATE / "history", load_messages=False)]
    async with AsyncExitStack() as stack:
        if "accounts" in features:
            tools.append(shop.close_account)
        if "subagents" in features:
            # An agent used as a tool cannot ask for approval, so its flagged calls fail. A workflow passes them up.
            tools.append(Agent(client, name="clerk", tools=list(tools), default_options={"store": False}).as_tool())
        if "shell" in features:
            # Each command waits for approval, then runs on the host. With Docker, use DockerShellTool instead.
            shell = LocalShellTool(mode="stateless", clean_env=True, env={"PATH": "/usr/bin:/bin"})
            tools.append(client.get_shell_tool(func=shell.as_function()))
        if "mcp" in features:
            server = MCPStdioTool(
                name="stock",
                command=app.MCP_COMMAND[0],
                args=app.MCP_COMMAND[1:],
                allowed_tools=["check_stock"],  # Tools that the server adds later are not offered.
                approval_mode="always_require",
            )
            tools.append(await stack.enter_async_context(server))
        if "files" in features:
            providers.append(FileAccessProvider(FileSystemAgentFileStore(app.WORKSPACE)))
        if "memory" in features:
            # Kept for each user. The model writes to it without review.
            providers.append(FileMemoryProvider(FileSystemAgentFileStore(app.STATE / "memory"), scope=request.user))

        agent = Agent(
            client,
            tools=tools,
            context_providers=providers,
            middleware=[check_policy] if "guard" in features else None,
            default_options={"store": False},  # OpenAI does not keep the conversation.
            require_per_service_call_history_persistence=True,  # History is saved after each model call.
        )
        session = agent.create_session()  # Holds the pending calls: keep it on the server.
        response = await agent.run(request.text, session=session)
        while response.user_input_requests:
            answers = [review(pending) for pending in response.user_input_requests]
            response = await agent.run(Message("user", answers), session=session)
        app.show(request, agent, client)
        return response.text


app.serve(handle)
