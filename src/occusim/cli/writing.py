"""Options and output that `new`, `compile` and `exam` share."""

from collections.abc import Iterable

import click
from pydantic import BaseModel

from occusim import terminal
from occusim.cli.options import F

model = click.option(
    "--model", envvar="OCCUSIM_MODEL", metavar="MODEL", help="The writer. Default: OCCUSIM_MODEL, or else --world."
)
world = click.option(
    "--world",
    envvar="OCCUSIM_WORLD",
    default="script",
    metavar="MODEL",
    help="The simulator. Default: OCCUSIM_WORLD, or else the writer.",
)
judge = click.option(
    "--judge", envvar="OCCUSIM_JUDGE", metavar="MODEL", help="The judge. Default: OCCUSIM_JUDGE, or else the writer."
)
_SPENDING = [
    click.option("--seed", default=0, help="Another number starts afresh, and pays afresh."),
    click.option(
        "--max-cost",
        "cap",
        type=click.FloatRange(0, min_open=True),
        metavar="USD",
        help="Stop once this command has spent so much. Running it again goes on.",
    ),
    click.option(
        "--provider-concurrency",
        "concurrency",
        default=16,
        type=click.IntRange(1),
        help="Requests in flight to a provider.",
    ),
]


def spending(command: F) -> F:
    """Adds `seed`, `cap` and `concurrency`."""
    for option in reversed(_SPENDING):
        command = option(command)
    return command


def progress(message: str) -> None:
    terminal.say(terminal.plain(message), err=True, dim=True)


def show(result: BaseModel, lines: Iterable[str], as_json: bool) -> None:
    if as_json:
        terminal.say_json(result.model_dump(mode="json"))
    else:
        terminal.say("\n".join(lines))
