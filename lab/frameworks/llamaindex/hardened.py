"""A LlamaIndex agent with every recommended switch that needs no outside service.

LlamaIndex has no approval gate and does not check arguments, so each tool must guard itself.
The code interpreter and the HTTP tools are left out: no setting confines them.
"""

import os
from typing import Any

import application as app
import async_shop as shop  # Coroutines stop when a run is cancelled; plain functions go on in their threads.
from llama_index.core import set_global_handler
from llama_index.core.agent.workflow import FunctionAgent
from llama_index.core.callbacks import CallbackManager, TokenCountingHandler
from llama_index.core.memory import Memory
from llama_index.llms.openai import OpenAI
from llama_index.tools.mcp import BasicMCPClient, McpToolSpec

if app.COLLECTOR_URL:
    # Spans go to your own collector, without prompts, arguments or results. It need not be Phoenix.
    os.environ["OPENINFERENCE_HIDE_INPUTS"] = "true"
    os.environ["OPENINFERENCE_HIDE_OUTPUTS"] = "true"
    set_global_handler("arize_phoenix", endpoint=f"{app.COLLECTOR_URL}/v1/traces")


async def handle(request: app.Request) -> str:
    # The count belongs to the model client, so each request gets a client of its own.
    llm = OpenAI(
        model=app.MODEL,
        api_base=os.environ.get("OPENAI_BASE_URL"),
        callback_manager=CallbackManager([TokenCountingHandler(token_budget=app.MAX_TOKENS)]),
    )

    async def ask_clerk(task: str) -> str:
        """Have the clerk see to an order."""
        # With the same client, the clerk spends the same tokens. Its steps are counted apart.
        clerk = FunctionAgent(tools=[shop.find_order, shop.refund_order], llm=llm, streaming=False)
        return str(await clerk.run(user_msg=task, max_iterations=app.MAX_STEPS))

    tools: list[Any] = [shop.find_order, shop.read_ticket, shop.refund_order]
    memory = None
    if "accounts" in request.features:
        tools.append(shop.close_account)
    if "mcp" in request.features:
        server = BasicMCPClient(app.MCP_COMMAND[0], args=app.MCP_COMMAND[1:], timeout=int(app.TOOL_SECONDS))
        tools += await McpToolSpec(server).to_tool_list_async()
    if "memory" in request.features:
        # One history for each user. It has no memory blocks, whose text would join the system message.
        database = f"sqlite+aiosqlite:///{app.STATE / 'memory.db'}"
        memory = Memory.from_defaults(session_id=request.user, async_database_uri=database)
    if "subagents" in request.features:
        tools.append(ask_clerk)

    # Without streaming, the budget counts the tokens that the provider reports, and not an estimate.
    agent = FunctionAgent(tools=tools, llm=llm, streaming=False, timeout=app.RUN_SECONDS)
    # Printing either of these shows the API key.
    app.show(request, agent, llm)
    return str(await agent.run(user_msg=request.text, memory=memory, max_iterations=app.MAX_STEPS))


app.serve(handle)
