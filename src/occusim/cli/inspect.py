"""`show`, `play` and `replay`."""

import asyncio
import json
from pathlib import Path
from typing import Any

import click

from occusim.cli import options
from occusim.terminal import say
from occusim_core import files, limits

_LOG = click.argument("log", required=False, type=options.PATH)
_LOGS = click.option("--logs", type=options.FOLDER, help="Where the new log goes. Default: occusim's own folder.")


@click.command()
@_LOG
@click.option("--full", is_flag=True, help="Cut nothing short.")
@click.option("--step", type=click.IntRange(1), metavar="N", help="Only this step, in full.")
def show(log: Path | None, full: bool, step: int | None) -> None:
    """Print a session's timeline and verdict. LOG is a file or a session's id; by default, the latest session.

    \b
    occusim show
    occusim show session.jsonl --step 5
    """
    from occusim.review import reading, timeline

    asyncio.run(timeline.show(reading.locate(log), full, step))


@click.command()
@click.argument("scenario")
@options.session_settings
@options.judge
@click.option("--save", is_flag=True, help="If it passes, write it into the scenario's file as the reference run.")
@click.option("--out", type=options.FOLDER, help="Like --save, but into a copy of the scenario in this folder.")
@click.option("--from", "earlier", type=options.PATH, metavar="LOG", help="Begin with that session's calls, as a fork.")
@_LOGS
def play(
    scenario: str,
    judge: str | None,
    save: bool,
    out: Path | None,
    earlier: Path | None,
    logs: Path | None,
    **values: Any,
) -> None:
    """Do a scenario by hand, seeing only what an agent would, and get its verdict.

    \b
    occusim play refund-desk --faults E2
    occusim play my-scenario/ --save
    """
    from occusim import catalog
    from occusim.logs import read_log
    from occusim.review import playing, reading, reference

    source, settings = catalog.locate(scenario), options.settings(values)
    loaded = catalog.load(source)
    target = reference.destination(source, loaded, settings, out) if save or out else None
    begun = read_log(reading.locate(earlier)) if earlier else None
    scored = playing.play(loaded, settings, logs or files.home("logs"), judge, begun)
    if scored and target:
        reference.save(scored, loaded, source, target)
        unjudged = ", though no judge has read it" if scored.verdict.cause else ""
        say(f"Saved as the reference run{unjudged}. Next: occusim check {target}")


@click.command()
@_LOG
@click.option("--state", type=click.IntRange(0), metavar="N", help="Only print the state after step N, as JSON.")
@click.option("--fork", type=click.IntRange(0), metavar="N", help="Serve a new session that keeps the first N steps.")
@click.option("--world", metavar="MODEL|script", help="What answers the fork. A model is never taken from the log.")
@click.option("--session", "name", metavar="NAME", help="Name the fork, so that it lasts across processes.")
@click.option("--label", "agent", metavar="AGENT", help="What results call the fork's agent.")
@click.option("--http", metavar="[HOST:]PORT", help="Serve the fork over Streamable HTTP, not stdio.")
@click.option("--allow-host", multiple=True, metavar="NAME", help="Another name by which clients reach --http.")
@_LOGS
@click.pass_context
def replay(
    ctx: click.Context,
    log: Path | None,
    state: int | None,
    fork: int | None,
    world: str | None,
    name: str | None,
    agent: str | None,
    http: str | None,
    allow_host: tuple[str, ...],
    logs: Path | None,
) -> None:
    """Rebuild a session from its log with no model, or fork it so that an agent can try again.

    Exits 1 if the scenario's script does not bear the log out.

    \b
    occusim replay session.jsonl
    occusim replay session.jsonl --state 5
    occusim replay session.jsonl --fork 5 --http 8000
    """
    from occusim.review import reading, replaying

    if fork is None and (world or name or agent or http or allow_host or logs):
        raise click.UsageError("--world, --session, --label, --http, --allow-host and --logs go with --fork N")
    if fork is not None and (state is not None or log is None):
        raise click.UsageError("--fork needs a LOG, since the latest would soon be the fork itself, and no --state")
    path = reading.locate(log)
    if state is not None:
        click.echo(json.dumps(replaying.state_after(path, state), indent=2))
        return
    if fork is None:
        ctx.exit(0 if asyncio.run(replaying.replay(path)) else 1)

    from occusim.review.forking import Fork
    from occusim.serving import host_and_port
    from occusim_server.hub import IDLE_SECONDS

    service = Fork.of(path, fork, world, (logs or files.home("logs")).absolute(), name, agent)
    if http is None:
        asyncio.run(service.over_stdio())
    else:
        asyncio.run(service.over_http(*host_and_port(http), allow_host, limits.SESSIONS, IDLE_SECONDS))
