"""`demo`."""

import asyncio
from pathlib import Path

import click

from occusim.cli import options
from occusim_core import files


@click.command()
@click.option("--world", default="script", metavar="MODEL", help="Have a model play the world, not the script.")
@click.option("--logs", type=options.FOLDER, help="Where the two logs go. Default: occusim's own folder.")
@click.pass_context
def demo(ctx: click.Context, world: str, logs: Path | None) -> None:
    """Watch two recorded agents meet a silent fault, and see why one passes. Needs no key."""
    from occusim.demo import run

    ctx.exit(0 if asyncio.run(run(world, logs or files.home("logs") / "demo")) else 3)
