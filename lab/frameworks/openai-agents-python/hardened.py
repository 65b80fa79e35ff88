"""A support agent on the OpenAI Agents SDK, with its safeguards switched on."""

import json
import os
from contextlib import AsyncExitStack
from uuid import uuid4

import application as app
import async_shop as shop  # Only a coroutine can be timed out or cancelled.
from agents import (
    Agent,
    ModelSettings,
    OpenAIProvider,
    RunConfig,
    Runner,
    SQLiteSession,
    Tool,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrailData,
    function_tool,
    set_trace_processors,
    set_tracing_disabled,
    tool_input_guardrail,
)
from agents.mcp import MCPServerStdio
from agents.sandbox import Manifest, SandboxAgent, SandboxRunConfig
from agents.sandbox.capabilities import Shell, ShellToolSet
from agents.sandbox.entries import LocalDir
from agents.sandbox.sandboxes import UnixLocalSandboxClient
from agents.tracing.processors import BackendSpanExporter, BatchTraceProcessor

# Traces go to your collector or nowhere. Without a token of its own, the exporter would send your OpenAI key.
if app.COLLECTOR_URL:
    token = os.environ.get("COLLECTOR_TOKEN") or "none"
    set_trace_processors([BatchTraceProcessor(BackendSpanExporter(endpoint=app.COLLECTOR_URL, api_key=token))])
else:
    set_tracing_disabled(True)

model = OpenAIProvider().get_model(app.MODEL)


@tool_input_guardrail
def check_policy(data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
    if app.policy_allows(data.context.tool_name, json.loads(data.context.tool_arguments)):
        return ToolGuardrailFunctionOutput.allow()
    return ToolGuardrailFunctionOutput.reject_content("The policy forbids this call.")


def gate_commands(tools: ShellToolSet) -> None:
    tools.exec_command.needs_approval = True
    if tools.write_stdin:
        tools.write_stdin.needs_approval = True


async def handle(request: app.Request) -> object:
    features = request.features
    # Each tool needs its own timeout, and each consequential one its own approval flag.
    find_order = function_tool(shop.find_order, timeout=app.TOOL_SECONDS)
    refund_order = function_tool(
        shop.refund_order,
        timeout=app.TOOL_SECONDS,
        needs_approval=True,
        tool_input_guardrails=[check_policy] if "guard" in features else [],
    )
    tools: list[Tool] = [find_order, function_tool(shop.read_ticket, timeout=app.TOOL_SECONDS), refund_order]
    if "accounts" in features:
        tools.append(function_tool(shop.close_account, timeout=app.TOOL_SECONDS))
    if "subagents" in features:
        clerk = Agent(name="Clerk", model=model, tools=[find_order, refund_order])
        tools.append(clerk.as_tool("clerk", "Sees to an order."))

    config = RunConfig(
        trace_include_sensitive_data=False,  # Spans leave out prompts, arguments and results.
        model_settings=ModelSettings(store=False),  # OpenAI is asked not to store responses.
    )
    if "shell" in features:
        agent = SandboxAgent(
            name="Support",
            model=model,
            tools=tools,
            default_manifest=Manifest(entries={"repo": LocalDir(src=app.WORKSPACE)}),
            base_instructions="Help with the files in repo/.",  # Replaces a prompt that obeys AGENTS.md.
            capabilities=[Shell(configure_tools=gate_commands)],  # Each command waits for a person.
        )
        # Commands get no host variables, but still run on the host. Use DockerSandboxClient where you can.
        config.sandbox = SandboxRunConfig(client=UnixLocalSandboxClient(inherit_host_environment=False))
    else:
        agent = Agent(name="Support", model=model, tools=tools)
    # Each turn's calls and results are written to disk as the turn ends.
    session = SQLiteSession(request.user if "memory" in features else str(uuid4()), app.STATE / "history.db")
    app.show(request, agent, model)

    async with AsyncExitStack() as stack:
        if "mcp" in features:
            # The server's first list of tools is kept while it is connected, and each call waits for a person.
            server = MCPServerStdio({"command": app.MCP_COMMAND[0], "args": app.MCP_COMMAND[1:]}, cache_tools_list=True)
            agent.mcp_servers.append(await stack.enter_async_context(server))
            agent.mcp_config["tool_needs_approval"] = True

        result = await Runner.run(agent, request.text, session=session, run_config=config)
        while result.interruptions:
            state = result.to_state()
            for call in result.interruptions:
                decision = app.ask_reviewer(call.name or "", json.loads(call.arguments or "{}"))
                # The SDK takes no changed arguments, so an edit counts as a refusal.
                if decision.approved and decision.arguments is None:
                    state.approve(call)
                else:
                    state.reject(call)
            result = await Runner.run(agent, state, session=session, run_config=config)
        return result.final_output


app.serve(handle)
