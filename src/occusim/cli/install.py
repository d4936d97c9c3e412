"""`install`, `uninstall` and `abandon`."""

import asyncio
from pathlib import Path
from typing import Any

import click

from occusim.cli import options
from occusim.terminal import say
from occusim_clients.hosts import known
from occusim_core.settings import Settings

_HOSTS = f"HOST is one of {', '.join(host.name for host in known.HOSTS)}."
_scope = click.option("--scope", type=click.Choice(known.SCOPES), help="The host's file in this folder, or the user's.")
_config = click.option("--config", type=click.Path(path_type=Path, dir_okay=False), help="Some other file to edit.")


def _chosen(host: known.Host, scope: str | None, config: Path | None) -> Path:
    if scope and config:
        raise click.UsageError("give --scope or --config, not both")
    return config.absolute() if config else host.file(scope)


@click.command(epilog=_HOSTS)
@click.argument("host_name", metavar="HOST")
@click.argument("scenario")
@options.session_settings
@_scope
@_config
@click.option("--name", help="The entry's name, to install a scenario twice. Default: occusim-SCENARIO.")
@click.option("--label", metavar="AGENT", help="What results call the agent. Default: HOST.")
@click.option("--print", "only_print", is_flag=True, help="Print the entry, and leave the host's file alone.")
@click.option("--check/--no-check", default=True, help="First start the server once, as the host will.")
def install(
    host_name: str,
    scenario: str,
    scope: str | None,
    config: Path | None,
    name: str | None,
    label: str | None,
    only_print: bool,
    check: bool,
    **settings: Any,
) -> None:
    """Add a scenario to a host's MCP servers. Run it again to change the settings.

    \b
    occusim install claude-desktop refund-desk
    occusim install cursor refund-desk --faults E1 --scope user
    occusim install codex my-scenario/ --world openai/gpt-5 --print
    """
    from occusim.installing import changes
    from occusim.installing.entry import build
    from occusim_clients.hosts.configfile import snippet

    host = known.find(host_name)
    file = _chosen(host, scope, config)
    entry = build(host, file, scenario, Settings(**settings), name, label)
    if only_print:
        text = snippet(host, entry.name, entry.written())
        changes.prepare_printed(entry, file, check)
        say(text.rstrip())
        say(f"This belongs in {file}", err=True)
    else:
        say(changes.install(entry, file, check))
    if entry.keys_file:
        say(f"The server reads {', '.join(entry.variables)} from {entry.keys_file}", err=only_print)
    ask = f"Call get_task on {entry.name} and do the task." if entry.housekeeping else entry.scenario.task.strip()
    say(f"\n{host.next_step}. In a new chat, say:\n\n  {ask}\n\nThen grade it with `occusim score`.", err=only_print)


@click.command(epilog=_HOSTS)
@click.argument("host_name", metavar="HOST")
@click.argument("scenario", required=False)
@_scope
@_config
def uninstall(host_name: str, scenario: str | None, scope: str | None, config: Path | None) -> None:
    """Remove a scenario from a host, with its stored key. With no SCENARIO, remove all that `install` added.

    SCENARIO may also be an entry's name. Logs are kept.

    \b
    occusim uninstall claude-desktop refund-desk
    occusim uninstall cursor
    """
    from occusim.installing import changes

    host = known.find(host_name)
    places = [_chosen(host, scope, config)] if scope or config else host.files()
    for change in changes.uninstall(host, places, scenario):
        say(change)


@click.command()
@click.argument("session", required=False)
def abandon(session: str | None) -> None:
    """End the newest unfinished session, so that an installed scenario starts over. Its log is kept.

    A host's session comes before any other. SESSION is a session's name, a scenario's id or a log's path.

    \b
    occusim abandon
    occusim abandon refund-desk
    """
    from occusim import abandoning

    path = abandoning.find(session)
    log, ended = asyncio.run(abandoning.abandon(path))
    say(
        f"Abandoned {log.header.id} after {len(log.steps)} call(s)." if ended else f"{log.header.id} had already ended."
    )
    if advice := abandoning.what_next(path, log):
        say(advice)
