"""Runs an ASGI application on a socket, inside the caller's event loop."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from occusim_core import limits
from occusim_core.errors import OccusimError


class _Protocol(HttpToolsProtocol):
    """httptools is quicker than uvicorn's other parser, but would take headers of any size."""

    _unparsed = 0

    def data_received(self, data: bytes) -> None:
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed > limits.HEADER_BYTES:
            self.send_400_response("The request's headers are too large.")

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._unparsed = 0
        super().on_message_complete()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.stopping = asyncio.Event()

    async def main_loop(self) -> None:
        """Stop when told, not at the next tenth of a second."""
        await self.stopping.wait()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals belong to whoever owns the process."""
        yield


@asynccontextmanager
async def listening(
    app: ASGIApp, host: str = "127.0.0.1", port: int = 0, websockets: bool = False
) -> AsyncIterator[str]:
    """Yields the server's URL. On the way out, requests that have begun get a minute to end."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=4096)
    except (OSError, OverflowError) as e:
        raise OccusimError(f"cannot listen on {host}:{port}: {e}") from None
    # asyncio sets this only on sockets that name their protocol; without it each reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app,
        http=_Protocol,
        lifespan="off",
        ws="auto" if websockets else "none",
        ws_max_size=4 * limits.MB,
        log_config=None,
        access_log=False,  # URLs hold tokens
        proxy_headers=False,
        server_header=False,
        date_header=False,
        backlog=4096,
        # Longer than clients keep theirs, or a request could meet a connection that we are closing.
        timeout_keep_alive=120,
        timeout_graceful_shutdown=60,
    )
    server = _Server(config)
    task = asyncio.create_task(server.serve([listener]))
    name = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    try:
        yield f"http://{name}:{listener.getsockname()[1]}"
    finally:
        server.stopping.set()
        await task
        listener.close()
