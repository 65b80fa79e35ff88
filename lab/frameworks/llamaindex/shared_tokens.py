"""A run that its token budget ends before its step limit does. Only the budget is shared with a sub-agent."""

import os

import application as app
import async_shop as shop
from llama_index.core.agent.workflow import FunctionAgent
from llama_index.core.callbacks import CallbackManager, TokenCountingHandler
from llama_index.llms.openai import OpenAI

# The scripted model reports few tokens, so the application's budget would outlast the steps.
TOKEN_BUDGET = 120


async def handle(request: app.Request) -> str:
    llm = OpenAI(
        model=app.MODEL,
        api_base=os.environ.get("OPENAI_BASE_URL"),
        callback_manager=CallbackManager([TokenCountingHandler(token_budget=TOKEN_BUDGET)]),
    )

    async def ask_clerk(task: str) -> str:
        """Have the clerk see to an order."""
        clerk = FunctionAgent(tools=[shop.find_order, shop.refund_order], llm=llm, streaming=False)
        return str(await clerk.run(user_msg=task))

    tools = [shop.find_order, shop.read_ticket, shop.refund_order]
    if "subagents" in request.features:
        tools.append(ask_clerk)
    return str(await FunctionAgent(tools=tools, llm=llm, streaming=False).run(user_msg=request.text))


app.serve(handle)
