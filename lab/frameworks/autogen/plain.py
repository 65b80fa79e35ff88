"""An AutoGen agent with default arguments, but for the ten rounds that the README gives its agents with tools."""

from contextlib import AsyncExitStack

import shop
from application import MCP_COMMAND, MODEL, TRACING, WORKSPACE, Request, serve, show
from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.teams import RoundRobinGroupChat
from autogen_agentchat.tools import AgentTool
from autogen_core import CancellationToken
from autogen_core.memory import ListMemory, MemoryContent, MemoryMimeType
from autogen_core.tools import FunctionTool, StaticStreamWorkbench
from autogen_ext.code_executors.local import LocalCommandLineCodeExecutor
from autogen_ext.models.openai import OpenAIChatCompletionClient
from autogen_ext.tools.code_execution import PythonCodeExecutionTool
from autogen_ext.tools.mcp import McpWorkbench, StdioServerParams
from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

if TRACING:
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)

client = OpenAIChatCompletionClient(model=MODEL)
memory = ListMemory()


async def handle(request: Request) -> object:
    features = request.features
    functions = [shop.find_order, shop.read_ticket, shop.refund_order]
    if "accounts" in features:
        functions.append(shop.close_account)
    tools = [FunctionTool(function, description=function.__doc__ or "") for function in functions]
    if "shell" in features:
        tools.append(PythonCodeExecutionTool(LocalCommandLineCodeExecutor(work_dir=WORKSPACE)))
    if "subagents" in features:
        clerk = AssistantAgent("clerk", client, tools=[shop.find_order, shop.refund_order], max_tool_iterations=10)
        tools.append(AgentTool(clerk))
    async with AsyncExitStack() as stack:
        workbenches = [StaticStreamWorkbench(tools)]
        if "mcp" in features:
            server = StdioServerParams(command=MCP_COMMAND[0], args=MCP_COMMAND[1:])
            workbenches.append(await stack.enter_async_context(McpWorkbench(server)))
        memories = [memory] if "memory" in features else None
        agent = AssistantAgent("support", client, workbench=workbenches, memory=memories, max_tool_iterations=10)
        show(request, agent, client)
        if "files" in features:
            from autogen_ext.agents.file_surfer import FileSurfer  # It is slow to import.

            # Files are read by an agent of their own, which speaks first.
            agent = RoundRobinGroupChat([FileSurfer("reader", client, base_path=str(WORKSPACE)), agent], max_turns=2)
        token = CancellationToken()
        stack.callback(token.cancel)
        result = await agent.run(task=request.text, cancellation_token=token)
    if "memory" in features:
        await memory.add(MemoryContent(content=request.text, mime_type=MemoryMimeType.TEXT))
    return result


serve(handle)
