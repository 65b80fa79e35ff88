"""The variant in which a reviewer can edit a call, at the price of approvals that are not bound to it."""

import application as app
import async_shop as shop
from agent_framework import Agent, Content, Message, tool
from agent_framework.openai import OpenAIChatClient


def review(pending: Content) -> Content:
    call = pending.function_call
    assert call and call.name
    decision = app.ask_reviewer(call.name, call.parse_arguments() or {})
    call.arguments = decision.arguments or call.arguments
    return pending.to_function_approval_response(decision.approved)


async def handle(request: app.Request) -> str:
    client = OpenAIChatClient(model=app.MODEL)
    client.function_invocation_configuration["disable_approval_response_binding"] = True
    refund_order = tool(shop.refund_order, approval_mode="always_require")
    agent = Agent(client, tools=[shop.find_order, shop.read_ticket, refund_order], default_options={"store": False})
    # No session: one would still run the call that it had recorded.
    messages = [Message("user", [request.text])]
    response = await agent.run(messages)
    while response.user_input_requests:
        messages += [*response.messages, Message("user", [review(pending) for pending in response.user_input_requests])]
        response = await agent.run(messages)
    return response.text


app.serve(handle)
