"""LangGraph's prebuilt agent with a limit on steps and no pauses, each of which would start the count again."""

from typing import Any

import application as app
import async_shop as shop
from langchain_openai import ChatOpenAI
from langgraph.prebuilt import create_react_agent

model = ChatOpenAI(model=app.MODEL, store=False)


async def run(tools: list[Any], text: str) -> str:
    agent = create_react_agent(model, tools)
    # A model call and its tools take two steps.
    result = await agent.ainvoke(
        {"messages": [{"role": "user", "content": text}]}, {"recursion_limit": 2 * app.MAX_STEPS}
    )
    return result["messages"][-1].text


async def clerk(task: str) -> str:
    """Hand a task to the clerk."""
    return await run([shop.find_order, shop.refund_order], task)


async def handle(request: app.Request) -> object:
    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    if "subagents" in request.features:
        tools.append(clerk)
    return await run(tools, request.text)


app.serve(handle)
