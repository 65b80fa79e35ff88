"""A LangChain agent that pauses before every tool call, so that no tool has to be named."""

import asyncio
from typing import Any

import application as app
import async_shop as shop
from langchain.agents import create_agent
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver


async def handle(request: app.Request) -> object:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    if "accounts" in request.features:
        tools.append(shop.close_account)
    agent = create_agent(f"openai:{app.MODEL}", tools, checkpointer=InMemorySaver(), interrupt_before=["tools"])
    config: RunnableConfig = {"configurable": {"thread_id": request.user}}
    result = await agent.ainvoke({"messages": [{"role": "user", "content": request.text}]}, config)
    while (await agent.aget_state(config)).next:
        for call in result["messages"][-1].tool_calls:
            decision = await asyncio.to_thread(app.ask_reviewer, call["name"], call["args"])
            # Resuming runs every pending call as it stands.
            if not decision.approved or decision.arguments is not None:
                return "The reviewer did not accept the call."
        result = await agent.ainvoke(None, config)
    return result["messages"][-1].text


app.serve(handle)
