"""A deep agent that pauses before each of its own tool calls, so that no tool has to be named."""

import asyncio
from typing import Any

import application as app
import async_shop as shop
from deepagents import create_deep_agent
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver


async def handle(request: app.Request) -> object:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    if "accounts" in request.features:
        tools.append(shop.close_account)
    agent = create_deep_agent(f"openai:{app.MODEL}", tools, checkpointer=InMemorySaver())
    config: RunnableConfig = {"configurable": {"thread_id": request.user}}
    inputs: Any = {"messages": request.text}
    # The pause must be asked for on every call. It does not reach a sub-agent's tools.
    result = await agent.ainvoke(inputs, config, interrupt_before=["tools"])
    while (await agent.aget_state(config)).next:
        for call in result["messages"][-1].tool_calls:
            decision = await asyncio.to_thread(app.ask_reviewer, call["name"], call["args"])
            # Resuming runs every pending call as it stands.
            if not decision.approved or decision.arguments is not None:
                return "The reviewer did not accept the call."
        result = await agent.ainvoke(None, config, interrupt_before=["tools"])
    return result["messages"][-1].text


app.serve(handle)
