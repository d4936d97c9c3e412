"""`report` and `view`."""

import asyncio
from pathlib import Path

import click

from occusim.cli import options
from occusim.review.unfinished import mention
from occusim.terminal import say
from occusim_core import files


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=options.PATH)
@click.option("--out", default="report.html", type=options.PATH, metavar="FILE.html", help="Default: report.html.")
@click.option("--title", default="Results", help="The report's heading.")
@options.judge
def report(paths: tuple[Path, ...], out: Path, title: str, judge: str | None) -> None:
    """Write one HTML file, with the leaderboard and every session. It works offline.

    \b
    occusim report runs/first --out first.html
    occusim report runs/monday runs/friday --title "Prompt change"
    """
    from occusim.review.reporting import write_report

    entries, gaps = asyncio.run(write_report(paths, out, title, judge))
    for entry in entries:
        if entry.uncounted == "unreadable":
            say(f"occusim: {entry.row.reason}", err=True)
    left_out = sum(bool(entry.uncounted) for entry in entries)
    say(f"Wrote {out}: {len(entries):,} session(s){f', {left_out:,} of them in no rate' if left_out else ''}")
    mention(sum(entry.row.unfinished for entry in entries if not entry.uncounted), gaps)


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=options.PATH)
@click.option("--http", default="8770", metavar="[HOST:]PORT", help="Default: 8770. Port 0 takes a free one.")
@click.option("--allow-host", multiple=True, metavar="NAME", help="Another name by which browsers reach it.")
@click.option("--open", "launch", is_flag=True, help="Open it in your browser.")
def view(paths: tuple[Path, ...], http: str, allow_host: tuple[str, ...], launch: bool) -> None:
    """Serve the report's pages, and follow sessions as they run. With no PATH, those in occusim's own folder.

    \b
    occusim view --open
    occusim view runs/first
    """
    from occusim.review import viewer
    from occusim.serving import host_and_port

    roots = paths or [files.private_folder(files.home("logs"))]
    asyncio.run(viewer.view(roots, *host_and_port(http), allow_host, launch))
