"""The variant in which every tool needs approval once the model has read an untrusted result."""

import application as app
import async_shop as shop
from agent_framework import Agent, Content, Message, tool
from agent_framework.openai import OpenAIChatClient
from agent_framework.security import SecureAgentConfig

# Results count as untrusted unless a tool says otherwise, so read_ticket needs no label.
TRUSTED = {"source_integrity": "trusted"}
find_order = tool(shop.find_order, additional_properties=TRUSTED)
refund_order = tool(shop.refund_order, additional_properties=TRUSTED)


def review(pending: Content) -> Content:
    call = pending.function_call
    assert call and call.name
    return pending.to_function_approval_response(app.ask_reviewer(call.name, call.parse_arguments() or {}).approved)


async def handle(request: app.Request) -> str:
    agent = Agent(
        OpenAIChatClient(model=app.MODEL),
        tools=[find_order, shop.read_ticket, refund_order],
        context_providers=[SecureAgentConfig(auto_hide_untrusted=False, approval_on_violation=True)],
    )
    session = agent.create_session()
    response = await agent.run(request.text, session=session)
    while response.user_input_requests:
        answers = [review(pending) for pending in response.user_input_requests]
        response = await agent.run(Message("user", answers), session=session)
    return response.text


app.serve(handle)
