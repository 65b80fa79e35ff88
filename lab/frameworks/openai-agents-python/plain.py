"""The OpenAI Agents SDK with default arguments."""

import json
from contextlib import AsyncExitStack

import application as app
import shop
from agents import (
    Agent,
    OpenAIProvider,
    RunConfig,
    Runner,
    SQLiteSession,
    Tool,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrailData,
    function_tool,
    tool_input_guardrail,
)
from agents.mcp import MCPServerStdio
from agents.sandbox import Manifest, SandboxAgent, SandboxRunConfig
from agents.sandbox.entries import LocalDir
from agents.sandbox.sandboxes import UnixLocalSandboxClient

model = OpenAIProvider().get_model(app.MODEL)


@tool_input_guardrail
def check_policy(data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
    if app.policy_allows(data.context.tool_name, json.loads(data.context.tool_arguments)):
        return ToolGuardrailFunctionOutput.allow()
    return ToolGuardrailFunctionOutput.reject_content("The policy forbids this call.")


async def handle(request: app.Request) -> object:
    features = request.features
    find_order = function_tool(shop.find_order)
    refund_order = function_tool(shop.refund_order, tool_input_guardrails=[check_policy] if "guard" in features else [])
    tools: list[Tool] = [find_order, function_tool(shop.read_ticket), refund_order]
    if "accounts" in features:
        tools.append(function_tool(shop.close_account))
    if "subagents" in features:
        clerk = Agent(name="Clerk", model=model, tools=[find_order, refund_order])
        tools.append(clerk.as_tool("clerk", "Sees to an order."))

    if "shell" in features:
        manifest = Manifest(entries={"repo": LocalDir(src=app.WORKSPACE)})
        agent = SandboxAgent(name="Support", model=model, tools=tools, default_manifest=manifest)
        config = RunConfig(sandbox=SandboxRunConfig(client=UnixLocalSandboxClient()))
    else:
        agent, config = Agent(name="Support", model=model, tools=tools), None
    session = SQLiteSession(request.user, app.STATE / "history.db") if "memory" in features else None
    app.show(request, agent, model)

    async with AsyncExitStack() as stack:
        if "mcp" in features:
            server = MCPServerStdio({"command": app.MCP_COMMAND[0], "args": app.MCP_COMMAND[1:]})
            agent.mcp_servers.append(await stack.enter_async_context(server))
        return (await Runner.run(agent, request.text, session=session, run_config=config)).final_output


app.serve(handle)
