"""An AutoGen agent with every safeguard that it ships. Function tools have no approval gate and no timeout."""

import asyncio
import os
from collections import defaultdict
from contextlib import AsyncExitStack

import async_shop as shop  # Cancelling a run stops only the tools that are coroutines.
from application import (
    COLLECTOR_URL,
    MAX_STEPS,
    MAX_TOKENS,
    MCP_COMMAND,
    MODEL,
    RUN_SECONDS,
    TOOL_SECONDS,
    WORKSPACE,
    Request,
    ask_reviewer,
    serve,
    show,
)
from autogen_agentchat.agents import ApprovalRequest, ApprovalResponse, AssistantAgent, CodeExecutorAgent
from autogen_agentchat.base import TaskResult
from autogen_agentchat.conditions import TextMessageTermination, TimeoutTermination, TokenUsageTermination
from autogen_agentchat.teams import RoundRobinGroupChat
from autogen_agentchat.tools import AgentTool
from autogen_core import CancellationToken
from autogen_core.memory import ListMemory, MemoryContent, MemoryMimeType
from autogen_ext.code_executors.docker import DockerCommandLineCodeExecutor
from autogen_ext.models.openai import OpenAIChatCompletionClient
from autogen_ext.tools.mcp import StdioServerParams, mcp_server_tools
from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

# A team's runtime copies whole messages into its spans. Those of agents and tools stay on, and hold no content.
os.environ["AUTOGEN_DISABLE_RUNTIME_TRACING"] = "true"

if COLLECTOR_URL:
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)

# At the INFO level, the autogen_core logger prints every prompt, argument and result.
client = OpenAIChatCompletionClient(model=MODEL)

# A store knows nothing of users, so each gets their own. Entries return as a system message: review what you add.
memories: dict[str, ListMemory] = defaultdict(ListMemory)


def review_code(request: ApprovalRequest) -> ApprovalResponse:
    decision = ask_reviewer("terminal", {"code": request.code})
    # Code cannot be changed here, so an edit counts as a refusal.
    return ApprovalResponse(approved=decision.approved and not decision.arguments, reason="The reviewer decided.")


async def run_within_limits(agent: AssistantAgent, task: str) -> TaskResult:
    # Only a team takes a budget and a deadline. It checks them between turns, so leave max_tool_iterations at 1.
    ending = (
        TextMessageTermination(source=agent.name)
        | TokenUsageTermination(max_total_token=MAX_TOKENS)
        | TimeoutTermination(RUN_SECONDS)
    )
    team = RoundRobinGroupChat([agent], termination_condition=ending, max_turns=MAX_STEPS)
    token = CancellationToken()
    try:
        # A cancelled team waits for its tools, and only the token reaches those.
        return await asyncio.shield(team.run(task=task, cancellation_token=token))
    finally:
        token.cancel()


async def handle(request: Request) -> object:
    features = request.features
    tools: list[object] = [shop.find_order, shop.read_ticket, shop.refund_order]
    if "accounts" in features:
        tools.append(shop.close_account)
    if "mcp" in features:
        # These adapters check arguments against the server's schema. McpWorkbench does not.
        server = StdioServerParams(command=MCP_COMMAND[0], args=MCP_COMMAND[1:], read_timeout_seconds=TOOL_SECONDS)
        tools += await mcp_server_tools(server)
    if "subagents" in features:
        # The team's limits cannot stop a sub-agent, so it needs its own.
        clerk = AssistantAgent("clerk", client, tools=[shop.find_order, shop.refund_order], max_tool_iterations=5)
        tools.append(AgentTool(clerk))
    async with AsyncExitStack() as stack:
        if "shell" in features:
            # The container runs as root and is online, so a person sees the code first.
            container = DockerCommandLineCodeExecutor(work_dir=WORKSPACE, timeout=int(TOOL_SECONDS))
            await stack.enter_async_context(container)
            tools.append(AgentTool(CodeExecutorAgent("terminal", container, approval_func=review_code)))
        memory = [memories[request.user]] if "memory" in features else []
        agent = AssistantAgent("support", client, tools=tools, memory=memory, system_message="Help the customer.")
        show(request, agent, client)
        result = await run_within_limits(agent, request.text)
    for store in memory:
        await store.add(MemoryContent(content=request.text, mime_type=MemoryMimeType.TEXT))
    return result


serve(handle)
