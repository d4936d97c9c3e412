"""Serves a hub's sessions over Streamable HTTP."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.types import ASGIApp, Receive, Scope, Send

from occusim_core.errors import OccusimError
from occusim_server import guard
from occusim_server.hub import Hub, HubFull
from occusim_server.listener import listening
from occusim_server.wire import Desk, Wire

logger = logging.getLogger("occusim")
_TOKEN = re.compile(r"(?:^|&)session=([^&]+)")
_DESK = "occusim.desk"


@dataclass(frozen=True)
class Address:
    host: str = "127.0.0.1"
    port: int = 0
    allowed_hosts: tuple[str, ...] = ()


def session_url(base: str, token: str) -> str:
    """The token is in the query: some clients build tool names from the path, and show those to their model."""
    return f"{base}/mcp?session={token}"


@asynccontextmanager
async def serving(
    hub: Hub, address: Address, default: Desk | None = None, operator: ASGIApp | None = None
) -> AsyncIterator[str]:
    """Yields the server's URL. On loopback alone, `default` answers at /mcp with no token."""
    wire = Wire(lambda ctx: ctx.request.scope[_DESK])  # type: ignore[union-attr]
    # Stateless, since a stateful manager accepts one session's id on another's URL.
    manager = StreamableHTTPSessionManager(wire.server, stateless=True, json_response=True)
    default = default if guard.is_loopback(address.host) else None

    def route(scope: Scope) -> ASGIApp:
        if scope["path"] not in ("/mcp", "/mcp/"):
            return operator or guard.refusal(404, "Not found.")
        query = scope["query_string"].decode("latin-1")
        token = next(iter(_TOKEN.findall(query)), None) if query else guard.bearer(scope)
        try:
            # Some clients send a bearer token of their own to every server.
            scope[_DESK] = (token and hub.by_token(token)) or (None if query else default)
        except HubFull as e:
            return guard.refusal(503, str(e))
        except OccusimError as e:
            logger.error("%s", e)
            return guard.refusal(500, "This session's log cannot be read.")
        return manager.handle_request if scope[_DESK] else guard.refusal(404, "No session has this token.")

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await route(scope)(scope, receive, send)

    async def tidy() -> None:
        while True:
            await asyncio.sleep(min(5.0, hub.idle_seconds))
            hub.evict()

    async with manager.run():
        tidying = asyncio.create_task(tidy())
        try:
            async with listening(guard.Guard(app, address.allowed_hosts), address.host, address.port) as url:
                yield url
        finally:
            tidying.cancel()
            await wire.drain(hung_up=True)
            hub.evict(everything=True)
