"""`export`."""

import asyncio
from pathlib import Path

import click

from occusim.cli import options
from occusim.review.unfinished import mention
from occusim.runner.folder import gaps
from occusim.terminal import say

UNREADABLE = 2


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=options.PATH)
@click.option("--format", required=True, type=click.Choice(["atif", "junit", "occubench", "csv"]))
@click.option("--out", required=True, type=options.FOLDER, help="The folder to write into.")
@options.judge
@click.pass_context
def export(ctx: click.Context, paths: tuple[Path, ...], format: str, out: Path, judge: str | None) -> None:
    """Write sessions as ATIF trajectories, JUnit XML, OccuBench's results.jsonl, or CSV.

    Exits 2 if a log could not be read, after writing the rest.

    \b
    occusim export runs/first --format atif --out trajectories
    occusim export runs/first --format junit --out test-results
    """
    from occusim.review import exporting

    done = asyncio.run(exporting.export(paths, format, out, judge))
    left_out = "".join(f"; left out {count:,} ({why})" for why, count in done.left_out.items())
    say(f"Wrote {done.sessions:,} session(s) to {done.place}{left_out}")
    mention(done.unfinished, gaps(paths))
    for reason in done.unreadable:
        say(f"occusim: {reason}", err=True)
    ctx.exit(UNREADABLE if done.unreadable else 0)
