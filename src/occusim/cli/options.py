"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from occusim_core import limits
from occusim_core.settings import MODES, SCRIPT, Settings

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(path_type=Path)
FOLDER = click.Path(path_type=Path, file_okay=False)

as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
world = click.option(
    "--world",
    envvar="OCCUSIM_WORLD",
    default=SCRIPT,
    metavar="MODEL|script",
    help="What answers the tools. Default: OCCUSIM_WORLD, or else the scenario's script.",
)
judge = click.option(
    "--judge", envvar="OCCUSIM_JUDGE", metavar="MODEL", help="The judge of rubrics. Default: OCCUSIM_JUDGE."
)
world_seed = click.option("--world-seed", default=0, help="Another number has the world imagined afresh.")
_SESSION = [
    world,
    click.option("--faults", default="E0", metavar="MODE|FILE", help=f"{', '.join(MODES)}, or a YAML profile."),
    click.option("--fault-count", default=2, type=click.IntRange(0, limits.CALLS), help="Fault events in a session."),
    click.option("--fault-duration", default=2, type=click.IntRange(1, limits.CALLS), help="Calls that each lasts."),
    click.option("--seed", default=0, help="Seeds the faults."),
    world_seed,
    click.option("--housekeeping/--no-housekeeping", default=True, help="Serve get_task and finish_task."),
    click.option(
        "--max-calls",
        default=limits.CALLS,
        type=click.IntRange(1, 100 * limits.CALLS),
        help="Calls a session may make.",
    ),
]


def session_settings(command: F) -> F:
    """Adds an option for each field of `Settings`; pass their values to `settings`."""
    for option in reversed(_SESSION):
        command = option(command)
    return command


def settings(values: dict[str, Any]) -> Settings:
    from occusim_server.faults.plan import resolve

    return resolve(Settings(**values))
