"""What `occusim view` runs: the report's page, with its data behind the operator's token.

The token is never put in a URL, since browsers keep those. The printed link holds a ticket that works once. A
browser trades that, or the token, for a key that can only read and that ends with the process.
"""

import secrets
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

import click
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.types import Receive, Scope, Send

from occusim.review.watch import Watch
from occusim.serving import operator_token, stop_signal
from occusim.terminal import say
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, encode
from occusim_core.sandbox import Sandbox
from occusim_server import guard
from occusim_server.listener import listening
from occusim_verifier.report.page import page, policy


class Viewer:
    def __init__(self, watch: Watch, token: str, title: str) -> None:
        self.ticket: str | None = secrets.token_urlsafe(24)
        self._watch, self._token, self._key = watch, token, secrets.token_urlsafe(32)
        self._page = page(title)
        self._headers = {
            "Content-Security-Policy": f"{policy(live=True)}; frame-ancestors 'none'",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "same-origin",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self._answer(Request(scope))
        response.headers.update(self._headers)
        await response(scope, receive, send)

    async def _answer(self, request: Request) -> Response:
        path, given = request.scope["path"], guard.bearer(request.scope)
        if path == "/":
            return HTMLResponse(self._page)
        if (request.method, path) == ("POST", "/api/sign-in") and self._admits(unquote(given or "")):
            return _json({"key": self._key})
        if not (guard.matches(given, self._key) or guard.matches(given, self._token)):
            return guard.refusal(401, "This needs the operator's token.")
        if path == "/api/changes":
            since = request.query_params.get("since", "0")
            if not since.isdecimal() or len(since) > 18:
                return guard.refusal(400, "`since` is the revision of an earlier reply.")
            return _json(await self._watch.changes(int(since)))
        if path.startswith("/api/sessions/") and (found := await self._watch.session(path.rpartition("/")[2])):
            return _json(found)
        return guard.refusal(404, "Not found.")

    def _admits(self, secret: str) -> bool:
        if self.ticket and guard.matches(secret, self.ticket):
            self.ticket = None
            return True
        return guard.matches(secret, self._token)


def _json(value: Json) -> Response:
    return Response(encode(value), media_type="application/json")


async def view(roots: Sequence[Path], host: str, port: int, allowed_hosts: Sequence[str], launch: bool) -> None:
    for root in roots:
        if not root.exists():
            raise OccusimError(f"{root}: no such file or folder")
    token, token_place = operator_token()
    async with Sandbox() as sandbox:
        viewer, stopping = Viewer(Watch(roots, sandbox), token, "Results so far"), stop_signal()
        async with listening(guard.Guard(viewer, allowed_hosts), host, port) as url:
            link = f"{url}/#/sessions?ticket={viewer.ticket}"
            say(f"Open {link}")
            say(f"That link works once. In another browser, sign in with the token in {token_place}")
            say(f"Following {', '.join(map(str, roots))}. Ctrl-C stops.")
            if launch:
                click.launch(link)
            await stopping.wait()
