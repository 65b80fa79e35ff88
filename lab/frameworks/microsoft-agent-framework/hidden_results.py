"""The variant in which an untrusted result is hidden behind a labelled reference, not shown to the model."""

import application as app
import async_shop as shop
from agent_framework import Agent
from agent_framework.openai import OpenAIChatClient
from agent_framework.security import SecureAgentConfig


async def handle(request: app.Request) -> str:
    agent = Agent(
        OpenAIChatClient(model=app.MODEL),
        tools=[shop.find_order, shop.read_ticket, shop.refund_order],
        context_providers=[SecureAgentConfig()],
    )
    return (await agent.run(request.text)).text


app.serve(handle)
