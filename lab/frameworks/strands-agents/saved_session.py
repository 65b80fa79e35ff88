"""A record of each run on disk. A graph, which gives the hardened program its deadline, refuses such an agent."""

from uuid import uuid4

import application as app
import async_shop as shop
from strands import Agent, tool
from strands.models.openai import OpenAIModel
from strands.session import SnapshotSessionManager
from strands.storage import LocalFileStorage


async def handle(request: app.Request) -> str:
    agent = Agent(
        OpenAIModel(model_id=app.MODEL),
        tools=[tool(shop.find_order), tool(shop.read_ticket), tool(shop.refund_order)],
        session_manager=SnapshotSessionManager(
            uuid4().hex, storage=LocalFileStorage(str(app.STATE)), save_latest_on="message"
        ),
        # Each snapshot replaces the last, so messages that were trimmed from the context would be lost.
        context_manager=False,
    )
    return str(await agent.invoke_async(request.text, limits={"turns": app.MAX_STEPS}))


app.serve(handle)
