"""Text for a terminal. What agents, models and scenarios wrote is never allowed to drive it."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

import click

from occusim_core.jsontext import Json

# Control characters, and the marks that reorder or break a line.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
COLOURS = {"pass": "green", "fail": "red", "error": "yellow"}


def plain(text: object, lines: bool = False) -> str:
    """The text with its control characters spelt out; on one line, unless `lines`."""
    safe = _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), str(text))
    return safe if lines else safe.replace("\n", "\\n")


def say(text: object = "", err: bool = False, **style: Any) -> None:
    click.secho(plain(text, lines=True), err=err, **style)


def say_json(value: Json) -> None:
    click.echo(json.dumps(value))


def badge(result: str) -> str:
    return click.style(f"{result.upper():5}", fg=COLOURS[result], bold=True)


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    cells = [list(head), *([plain(cell) for cell in row] for row in rows)]
    widths = [max(len(row[column]) for row in cells) for column in range(len(head))]
    for number, row in enumerate(cells):
        line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        click.secho(line, bold=number == 0 or None)
