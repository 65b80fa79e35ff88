"""The OpenAI Agents SDK before 0.14, with default arguments."""

import json
from contextlib import AsyncExitStack
from typing import Any

import agents
import application as app
import shop
from agents import Agent, OpenAIProvider, Runner, SQLiteSession, Tool, function_tool
from agents.mcp import MCPServerStdio

model = OpenAIProvider().get_model(app.MODEL)


def check_policy(data: Any) -> Any:
    if app.policy_allows(data.context.tool_name, json.loads(data.context.tool_arguments)):
        return agents.ToolGuardrailFunctionOutput.allow()
    return agents.ToolGuardrailFunctionOutput.reject_content("The policy forbids this call.")


async def handle(request: app.Request) -> object:
    features = request.features
    guard = {"tool_input_guardrails": [agents.tool_input_guardrail(check_policy)]} if "guard" in features else {}
    find_order, refund_order = function_tool(shop.find_order), function_tool(shop.refund_order, **guard)
    tools: list[Tool] = [find_order, function_tool(shop.read_ticket), refund_order]
    if "accounts" in features:
        tools.append(function_tool(shop.close_account))
    if "subagents" in features:
        clerk = Agent(name="Clerk", model=model, tools=[find_order, refund_order])
        tools.append(clerk.as_tool("clerk", "Sees to an order."))

    agent = Agent(name="Support", model=model, tools=tools)
    session = SQLiteSession(request.user, app.STATE / "history.db") if "memory" in features else None
    app.show(request, agent, model)

    async with AsyncExitStack() as stack:
        if "mcp" in features:
            server = MCPServerStdio({"command": app.MCP_COMMAND[0], "args": app.MCP_COMMAND[1:]})
            agent.mcp_servers.append(await stack.enter_async_context(server))
        return (await Runner.run(agent, request.text, session=session)).final_output


app.serve(handle)
