"""`openenv`."""

import asyncio
from importlib.util import find_spec
from typing import Any

import click

from occusim import catalog, terminal
from occusim.cli import options
from occusim_core.errors import OccusimError


@click.command()
@click.argument("names", metavar="SCENARIO...", nargs=-1, required=True)
@options.session_settings
@options.judge
@click.option("--http", "address", default="8000", metavar="[HOST:]PORT")
@click.option("--allow-host", multiple=True, metavar="NAME", help="Another name by which trainers reach the server.")
def openenv(
    names: tuple[str, ...], judge: str | None, address: str, allow_host: tuple[str, ...], **settings: Any
) -> None:
    """Serve scenarios to an OpenEnv trainer. Beyond loopback, it must send the operator's token.

    \b
    occusim openenv bundled --faults E3 --http 8000
    """
    if not find_spec("websockets"):
        raise OccusimError("this needs WebSockets: install occusim with its `openenv` extra")
    asyncio.run(_serve(names, judge, address, allow_host, options.settings(settings).model_dump()))


async def _serve(
    names: tuple[str, ...], judge: str | None, address: str, hosts: tuple[str, ...], settings: dict[str, Any]
) -> None:
    from occusim import serving
    from occusim.openenv import application
    from occusim.training import Env
    from occusim_server import guard
    from occusim_server.listener import listening

    scenarios, stopping = catalog.load_all(names), serving.stop_signal()
    host, port = serving.host_and_port(address)
    token, place = (None, None) if guard.is_loopback(host) else serving.operator_token()
    async with Env(scenarios[0], judge=judge, **settings) as env:
        for scenario in scenarios:
            await env.reset(scenario)
        app = guard.Guard(application(env, scenarios, token), hosts)
        async with listening(app, host, port, websockets=True) as url:
            terminal.say(f"Serving OpenEnv at {url}" + (f", behind the token in {place}" if place else ""), err=True)
            await stopping.wait()
