"""`serve`."""

import asyncio
import sys
from pathlib import Path
from typing import Any

import click

from occusim.cli import options
from occusim_core import files, limits


@click.command()
@click.argument("scenario", required=False)
@options.session_settings
@click.option("--session", "name", metavar="NAME", help="Name the session, so that it lasts across processes.")
@click.option("--desktop", is_flag=True, help="With --session: after finish_task, get_task starts a new session.")
@click.option("--logs", type=options.FOLDER, help="Where logs go. Default: occusim's own folder.")
@click.option("--label", "agent", metavar="AGENT", help="What results call the agent.")
@click.option("--keys", type=options.PATH, help="A JSON file of environment variables, as `install` writes.")
@click.option("--http", metavar="[HOST:]PORT", help="Serve Streamable HTTP, not stdio. Port 0 takes a free one.")
@click.option("--allow-host", multiple=True, metavar="NAME", help="Another name by which clients reach --http.")
@click.option("--max-sessions", default=limits.SESSIONS, type=click.IntRange(1), help="Open sessions, with --http.")
@click.option("--idle", default=300.0, type=click.FloatRange(0.01), help="Seconds until an idle session leaves memory.")
@click.option("--provider-concurrency", default=64, type=click.IntRange(1), help="Requests in flight to a provider.")
def serve(
    scenario: str | None,
    name: str | None,
    desktop: bool,
    logs: Path | None,
    agent: str | None,
    keys: Path | None,
    http: str | None,
    allow_host: tuple[str, ...],
    max_sessions: int,
    idle: float,
    provider_concurrency: int,
    **settings: Any,
) -> None:
    """Serve a scenario as an MCP server. With --http, serve any number of sessions too.

    \b
    occusim serve refund-desk --faults E1
    occusim serve occubench-11 --world openai/gpt-5 --http 8000
    """
    from occusim import catalog, serving

    if scenario is None and http is None:
        raise click.UsageError("name a SCENARIO (`occusim list` shows them), or pass --http for the operator's API")
    if desktop and not (name and settings["housekeeping"]):
        raise click.UsageError("--desktop needs --session NAME and the housekeeping tools")
    if keys:
        serving.load_keys(keys)
    service = serving.Service(
        scenario=catalog.load(scenario) if scenario else None,
        settings=options.settings(settings),
        folder=(logs or files.home("logs")).absolute(),
        name=name,
        desktop=desktop,
        labels={"agent": agent} if agent else {},
        provider_concurrency=provider_concurrency,
    )
    if http is None:
        asyncio.run(service.over_stdio())
        return
    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run
    run(service.over_http(*serving.host_and_port(http), allow_host, max_sessions, idle))
