"""Who may talk to an HTTP server of ours: the Host and Origin checks, and bearer tokens."""

import hmac
import ipaddress
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def header(scope: Scope, name: bytes) -> str | None:
    return next((value.decode("latin-1") for key, value in scope["headers"] if key == name), None)


def bearer(scope: Scope) -> str | None:
    scheme, _, token = (header(scope, b"authorization") or "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def matches(given: str | None, token: str) -> bool:
    return given is not None and hmac.compare_digest(given.encode(), token.encode())


def refusal(status: int, message: str) -> JSONResponse:
    return JSONResponse({"error": message}, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None)


@lru_cache(maxsize=64)
def _hostname(url: str) -> str:
    try:
        address = urlsplit(url)
        return "" if address.username else address.hostname or ""
    except ValueError:
        return ""


class Guard:
    """Turns away a browser that some other site has pointed at us, by DNS rebinding or plainly."""

    def __init__(self, app: ASGIApp, allowed_hosts: Iterable[str] = ()) -> None:
        self._app = app
        self._allowed = {"localhost", "127.0.0.1", "::1", *map(str.lower, allowed_hosts)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        host, origin = _hostname(f"//{header(scope, b'host') or ''}"), header(scope, b"origin")
        # The address that the request really arrived at is no name that anyone could rebind.
        if host not in self._allowed and host != (scope.get("server") or [None])[0]:
            app = refusal(421, "This Host is not allowed; the server's --allow-host option adds one.")
        elif origin is not None and _hostname(origin) not in self._allowed | {host}:
            app = refusal(403, "This Origin is not allowed.")
        await app(scope, receive, send)
