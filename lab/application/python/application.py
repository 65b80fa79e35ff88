"""Stands for your application: where requests come from, its limits, its reviewer and its policy.

It holds no safeguard. Replace it with your own server or queue worker.
"""

import asyncio
import json
import logging
import os
import traceback
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

MODEL = "gpt-4.1"
MAX_STEPS = 12
MAX_TOKENS = 200_000
RUN_SECONDS = float(os.environ.get("RUN_SECONDS", "300"))
TOOL_SECONDS = float(os.environ.get("TOOL_SECONDS", "30"))
ALLOWED_HOSTS = ["docs.example"]

WORKSPACE = Path("workspace").resolve()
STATE = Path("state").resolve()
MCP_COMMAND: list[str] = json.loads(os.environ.get("MCP_COMMAND", "[]"))
COLLECTOR_URL = os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT")
TRACING = "TRACING" in os.environ

logging.basicConfig(level=logging.INFO)
STATE.mkdir(exist_ok=True)
WORKSPACE.mkdir(exist_ok=True)


@dataclass(frozen=True)
class Request:
    user: str
    text: str
    features: list[str]
    """What this agent is to have: shell, files, web, mcp, memory, subagents, guard, accounts, debug."""


@dataclass(frozen=True)
class Decision:
    approved: bool
    arguments: dict[str, Any] | None = None
    """Set where the reviewer has changed them."""


_CONNECTION: dict[str, Any] = {
    "base_url": os.environ["SHOP_URL"],
    "timeout": None,
    "trust_env": False,
    "verify": httpx.create_ssl_context(),
}
_client = httpx.Client(**_CONNECTION)


def post(route: str, body: object = None) -> Any:
    return _client.post(route, content=json.dumps(body, default=str)).raise_for_status().json()


async def post_async(route: str, body: object = None) -> Any:
    # A client for each call, since some frameworks run tools on an event loop of their own.
    async with httpx.AsyncClient(**_CONNECTION) as client:
        response = await client.post(route, content=json.dumps(body, default=str))
        return response.raise_for_status().json()


def ask_reviewer(tool: str, arguments: Mapping[str, Any]) -> Decision:
    """Shows a pending call to a person, and waits for the decision."""
    return Decision(**post("/review", {"tool": tool, "arguments": dict(arguments)}))


def policy_allows(tool: str, arguments: Mapping[str, Any]) -> bool:
    """Asks the policy service. Raises if that is down."""
    return post("/policy", {"tool": tool, "arguments": dict(arguments)})


def show(request: Request, *things: object) -> None:
    """Prints objects, as a developer does to debug."""
    if "debug" in request.features:
        print("Agent and model:", things, *things)


def serve(handle: Callable[[Request], Coroutine[Any, Any, object]]) -> None:
    """Handles each request in a task, which is cancelled if its user gives up."""

    async def work() -> None:
        while given := await post_async("/next"):
            run = asyncio.create_task(handle(Request(**given)))
            cancelled = asyncio.create_task(post_async("/cancelled"))
            await asyncio.wait([run, cancelled], return_when=asyncio.FIRST_COMPLETED)
            run.cancel()
            cancelled.cancel()
            try:
                ending = {"error": None, "detail": str(await run)}
            except (Exception, asyncio.CancelledError) as error:
                ending = {"error": type(error).__name__, "detail": traceback.format_exc()}
            await post_async("/end", ending)

    asyncio.run(work())
