"""The variant in which the sub-agent is part of a workflow, which passes its requests for approval up."""

import application as app
import async_shop as shop
from agent_framework import Agent, Content, tool
from agent_framework.openai import OpenAIChatClient
from agent_framework.orchestrations import HandoffBuilder


def review(pending: Content) -> Content:
    call = pending.function_call
    assert call and call.name
    return pending.to_function_approval_response(app.ask_reviewer(call.name, call.parse_arguments() or {}).approved)


async def handle(request: app.Request) -> object:
    client = OpenAIChatClient(model=app.MODEL)
    tools = [shop.find_order, tool(shop.refund_order, approval_mode="always_require")]
    desk = Agent(client, name="desk", require_per_service_call_history_persistence=True)
    clerk = Agent(client, name="clerk", tools=tools, require_per_service_call_history_persistence=True)
    workflow = HandoffBuilder(participants=[desk, clerk]).with_start_agent(desk).add_handoff(desk, [clerk]).build()
    result = await workflow.run(request.text)
    while pending := [event for event in result.get_request_info_events() if isinstance(event.data, Content)]:
        result = await workflow.run(responses={event.request_id: review(event.data) for event in pending})
    return result.get_outputs()


app.serve(handle)
