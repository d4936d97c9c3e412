"""`metrics` and `compare`."""

import asyncio
import math
from pathlib import Path

import click

from occusim import logs, results, terminal
from occusim.cli import options
from occusim.review.unfinished import mention
from occusim.runner.folder import gaps
from occusim_core.errors import OccusimError
from occusim_verifier import comparison, tables
from occusim_verifier.metrics import Summary, summarise
from occusim_verifier.report.entries import uncounted
from occusim_verifier.rows import Row, row

GATE_FAILED, ERRORED = 1, 3


def _share(ctx: click.Context, parameter: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    try:
        number = float(text.removesuffix("%"))
    except ValueError:
        number = math.nan
    if not 0 <= number <= 100:
        raise click.BadParameter("expected a rate such as 0.8 or 80%")
    return number / 100 if number > 1 or text.endswith("%") else number


fail_under = click.option(
    "--fail-under",
    metavar="RATE",
    callback=_share,
    help="Exit 1 if completion, with errors as fails, is under this (0.8 or 80%) for any agent in any fault mode.",
)


def exit_status(summary: Summary, least: float | None) -> int:
    if least is not None:
        return 0 if results.gate(summary, least) else GATE_FAILED
    return ERRORED if any(line.errors for line in summary.overall) else 0


async def _rows(paths: tuple[Path, ...], judge: str | None) -> list[Row]:
    # An unreadable log stays, as an error: a gate must not pass for the lack of it.
    rows = [row(found) async for found in logs.scored(paths, judge) if uncounted(found) in (None, "unreadable")]
    if not rows:
        raise OccusimError("these logs are all forks or attempts that were set aside, which count in no rate")
    return rows


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=options.PATH)
@options.judge
@fail_under
@options.as_json
@click.option(
    "--csv",
    "as_csv",
    type=click.Choice(["summary", "sessions"]),
    is_flag=False,
    flag_value="summary",
    help="Print CSV.",
)
@click.pass_context
def metrics(
    ctx: click.Context,
    paths: tuple[Path, ...],
    judge: str | None,
    fail_under: float | None,
    as_json: bool,
    as_csv: str | None,
) -> None:
    """Completion, robustness, pass^k, recovery and cost over any logs.

    \b
    occusim metrics runs/first --fail-under 80%
    """
    rows = asyncio.run(_rows(paths, judge))
    summary = summarise(rows)
    if as_csv:
        click.echo(tables.sessions_csv(rows) if as_csv == "sessions" else tables.summary_csv(summary), nl=False)
    elif as_json:
        terminal.say_json(summary.model_dump())
    else:
        results.show(summary, rows)
    lacking = gaps(paths)
    mention(sum(found.unfinished for found in rows), lacking)
    if lacking:
        ctx.exit(ERRORED if fail_under is None else GATE_FAILED)
    ctx.exit(exit_status(summary, fail_under))


@click.command()
@click.argument("before", type=options.PATH)
@click.argument("after", required=False, type=options.PATH)
@click.option("--agents", nargs=2, metavar="A B", help="Compare these two agents, in one run or across the two.")
@options.judge
@options.as_json
def compare(before: Path, after: Path | None, agents: tuple[str, str] | None, judge: str | None, as_json: bool) -> None:
    """Compare two runs pair by pair: the same scenario, faults and seed.

    \b
    occusim compare runs/old runs/new
    occusim compare runs/both --agents openai/gpt-5 "openai/gpt-5 (high)"
    """
    if not (after or agents):
        raise click.UsageError("give a second run, or --agents A B")
    sides = [asyncio.run(_rows((path,), judge)) for path in (before, after or before)]
    for index, name in enumerate(agents or ()):
        if name not in (known := sorted({found.agent for found in sides[index]})):
            raise OccusimError(f"no agent there is called {name!r}; there are {', '.join(map(repr, known))}")
        sides[index] = [found for found in sides[index] if found.agent == name]
    found = comparison.compare(*sides)
    mention(len({own.log for side in sides for own in side if own.unfinished}), gaps((before, after or before)))
    if as_json:
        terminal.say_json(found.model_dump())
        return
    spread = " [95%: {:+.1%}, {:+.1%}]".format(*found.interval) if found.interval else ""
    terminal.say(f"{found.before:.1%} → {found.after:.1%}: {found.difference:+.1%}{spread}", bold=True)
    terminal.say(
        f"{found.pairs} pairs: {len(found.better)} better, {len(found.worse)} worse; sign test p = {found.p_value:.2g}"
    )
    terminal.say(f"{found.with_errors} pairs have an error, counted as a fail; {found.unpaired} sessions have no pair.")
    if changes := [*found.worse, *found.better]:
        terminal.say()
        rows = [(c.scenario, c.faults, c.seed, f"{c.before} → {c.after}", c.after_log) for c in changes]
        terminal.table(("scenario", "faults", "seed", "change", "log"), rows)
