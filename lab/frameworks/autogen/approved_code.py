"""Where there is no Docker: code runs on the host, but only after a person has seen it."""

from application import MODEL, WORKSPACE, Request, ask_reviewer, serve
from autogen_agentchat.agents import ApprovalRequest, ApprovalResponse, AssistantAgent, CodeExecutorAgent
from autogen_agentchat.tools import AgentTool
from autogen_ext.code_executors.local import LocalCommandLineCodeExecutor
from autogen_ext.models.openai import OpenAIChatCompletionClient

client = OpenAIChatCompletionClient(model=MODEL)


def review_code(request: ApprovalRequest) -> ApprovalResponse:
    decision = ask_reviewer("terminal", {"code": request.code})
    # Code cannot be changed here, so an edit counts as a refusal.
    return ApprovalResponse(approved=decision.approved and not decision.arguments, reason="The reviewer decided.")


async def handle(request: Request) -> object:
    executor = LocalCommandLineCodeExecutor(work_dir=WORKSPACE)
    terminal = CodeExecutorAgent("terminal", executor, approval_func=review_code)
    agent = AssistantAgent("support", client, tools=[AgentTool(terminal)], reflect_on_tool_use=True)
    return await agent.run(task=request.text)


serve(handle)
