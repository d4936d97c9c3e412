"""What `occusim serve` runs: one scenario over stdio, or any number of sessions over HTTP."""

import asyncio
import os
import re
import secrets
import signal
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from occusim import catalog
from occusim.terminal import say
from occusim_core import files, logfile, yamlfile
from occusim_core.errors import OccusimError
from occusim_core.gateway import Gateway
from occusim_core.jsontext import loads
from occusim_core.log import Log
from occusim_core.scenario import Scenario
from occusim_core.settings import SCRIPT, Settings
from occusim_server.named import Series, open_named
from occusim_server.runtime import Runtime

if TYPE_CHECKING:
    from occusim_server.wire import Desk

TOKEN_VARIABLE = "OCCUSIM_OPERATOR_TOKEN"
_SHORTEST_TOKEN = 16


def load_keys(path: Path) -> None:
    """Hosts start servers with a bare environment. What the environment does hold comes first."""
    try:
        for name, value in loads(yamlfile.read_text(path)).items():
            os.environ.setdefault(name, value)
    except (ValueError, TypeError, AttributeError):
        raise OccusimError(f"{path}: expected a JSON object of names and text values") from None


def operator_token() -> tuple[str, str]:
    """The token, and where a person finds it."""
    if token := os.environ.get(TOKEN_VARIABLE):
        if len(token) < _SHORTEST_TOKEN:
            raise OccusimError(f"{TOKEN_VARIABLE} must have at least {_SHORTEST_TOKEN} characters")
        return token, TOKEN_VARIABLE
    path = files.private_folder(files.home("keys")) / "operator-token"
    if not path.exists() or len(path.read_text().strip()) < _SHORTEST_TOKEN:
        files.write_atomically(path, secrets.token_urlsafe(32).encode())
    return path.read_text().strip(), str(path)


def host_and_port(address: str) -> tuple[str, int]:
    """The value of an --http option."""
    if not (found := re.fullmatch(r"(?:\[?(.+?)\]?:)?(\d+)", address)):
        raise OccusimError(f"--http: expected PORT or HOST:PORT, not {address!r}")
    return found[1] or "127.0.0.1", int(found[2])


def stop_signal() -> asyncio.Event:
    """Set by Ctrl-C or SIGTERM."""
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    return stopping


@dataclass
class Service:
    scenario: Scenario | None
    settings: Settings
    folder: Path
    name: str | None = None
    desktop: bool = False
    labels: dict[str, Any] = field(default_factory=dict)
    provider_concurrency: int = 64
    with_operator: bool = True

    async def _begin(self, runtime: Runtime, scenario: Scenario) -> Log:
        return await runtime.begin(scenario, self.settings, self.name, self.labels)

    async def _desk(self, runtime: Runtime, scenario: Scenario, stdio: bool) -> "Desk":
        # A folder that cannot be written must stop the server, not the agent's first call.
        if not os.access(files.private_folder(self.folder), os.W_OK):
            raise OccusimError(f"{self.folder}: logs cannot be written here; pass --logs DIR")
        log = await self._begin(runtime, scenario)
        if self.name and self.desktop:
            series = Series(runtime, log, self.folder)
            await series.catch_up()
            return series
        if self.name:
            return await open_named(runtime, log, self.folder)
        log.header.unnamed_stdio = stdio
        return runtime.session(log, self.folder / f"{log.header.id}{logfile.SUFFIX}")

    async def over_stdio(self) -> None:
        from occusim_server import stdio

        assert self.scenario
        async with Runtime() as runtime:
            await stdio.serve(await self._desk(runtime, self.scenario, stdio=True), stop_signal())

    async def over_http(
        self, host: str, port: int, allowed_hosts: tuple[str, ...], max_sessions: int, idle_seconds: float
    ) -> None:
        from occusim_server import guard, http
        from occusim_server.hub import Hub
        from occusim_server.operator import OperatorApi

        async with Runtime(Gateway(self.provider_concurrency)) as runtime:
            desk = await self._desk(runtime, self.scenario, stdio=False) if self.scenario else None
            if self.settings.world != SCRIPT:
                await runtime.gateway.model(self.settings.world).ready()
            hub, stopping = Hub(runtime, self.folder, max_sessions, idle_seconds), stop_signal()
            token, token_place = operator_token()
            operator = OperatorApi(hub, token, catalog.current, self.settings) if self.with_operator else None
            with ExitStack() as lent:
                async with http.serving(hub, http.Address(host, port, allowed_hosts), desk, operator) as url:
                    if desk:
                        local = guard.is_loopback(host)
                        address = f"{url}/mcp" if local else http.session_url(url, lent.enter_context(hub.lend(desk)))
                        say(f"Serving {desk.log.scenario.id} at {address}", err=True)
                    if operator:
                        say(f"Operator's API: {url}/api/sessions, with the token in {token_place}", err=True)
                    say(f"Logs: {self.folder}", err=True)
                    await stopping.wait()
