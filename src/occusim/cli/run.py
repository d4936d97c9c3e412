"""`run`."""

import asyncio
import os
from collections.abc import Callable
from dataclasses import asdict
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from pydantic import ValidationError

from occusim import results, terminal
from occusim.cli import options
from occusim.cli.metrics import exit_status, fail_under
from occusim_core import yamlfile

if TYPE_CHECKING:
    from occusim.runner.plan import RunPlan
    from occusim.runner.run import RunResult

INTERRUPTED = 130


def _commas(ctx: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> list[str]:
    return [part.strip() for value in values for part in value.split(",") if part.strip()]


def _several(flag: str, name: str, metavar: str, help: str) -> Callable[[options.F], options.F]:
    return click.option(flag, name, multiple=True, callback=_commas, metavar=metavar, help=help)


@click.command()
@click.argument("scenarios", metavar="SCENARIO...", nargs=-1)
@click.option("--out", required=True, type=options.FOLDER, help="The run's folder. The same command resumes it.")
@click.option("--config", type=options.PATH, help="A YAML file of these settings. Flags override it.")
@click.option("--agent", "models", multiple=True, metavar="MODEL", help="The reference agent on a model. Repeatable.")
@_several("--effort", "efforts", "LEVELS", "Run each --agent at each of these reasoning efforts.")
@click.option("--agent-cmd", "commands", multiple=True, metavar="CMD", help="Any program as the agent. Repeatable.")
@click.option("--name", "names", multiple=True, help="What results call each --agent-cmd, in order.")
@click.option("--world", "worlds", multiple=True, metavar="MODEL|script", help="The simulator. Repeatable.")
@click.option("--judge", metavar="MODEL", help="The judge of rubrics.")
@_several("--faults", "faults", "MODES", "Fault modes or profiles, such as E0,E1,E2,E3. Default: E0.")
@_several("--fault-count", "fault_counts", "N,N", "Fault events in a session. Default: 2.")
@_several("--fault-duration", "fault_durations", "N,N", "Calls that each lasts. Default: 2.")
@click.option("--trials", type=int, help="Sessions for each cell, each with the next seed. Default: 1.")
@click.option("--seed", type=int, help="The first trial's fault seed. Default: 0.")
@click.option("--world-seed", type=int, help="Another number has the world imagined afresh.")
@click.option("--industry", "industries", multiple=True, help="Only scenarios whose industry has this word.")
@_several("--difficulty", "difficulties", "N,N", "Only scenarios of these difficulties.")
@click.option("--housekeeping/--no-housekeeping", default=None, help="Serve get_task and finish_task.")
@click.option("--timeout", type=float, help="An agent's seconds for a session, less our own. Default: 3600.")
@click.option("--max-steps", type=int, help="Model replies that the reference agent gets. Default: 250.")
@click.option("--max-calls", type=int, help="Tool calls that a session may make. Default: 1000.")
@click.option("--concurrency", type=int, help="Sessions at once. Default: 8.")
@click.option("--provider-concurrency", type=int, help="Requests in flight to each provider. Default: 64.")
@click.option("--provider-rpm", type=float, help="Requests a minute to each provider.")
@click.option("--max-cost", type=float, metavar="USD", help="Stop once the folder's model requests cost this.")
@click.option("--cluster", metavar="ADDRESS", help="Play the sessions on this Dask scheduler's workers.")
@fail_under
@options.as_json
@click.pass_context
def run(
    ctx: click.Context, /, out: Path, cluster: str | None, fail_under: float | None, as_json: bool, **given: Any
) -> None:
    """Run agents on scenarios under faults, and measure them. `bundled` stands for the whole library.

    Exits 1 if the gate fails, 2 on bad input or an early stop, and with no gate 3 if a session has no verdict.

    \b
    occusim run bundled --agent openai/gpt-5 --faults E0,E1,E2,E3 --out runs/gpt-5
    occusim run refund-desk --agent-cmd "python my_agent.py" --trials 5 --out runs/mine
    """
    try:
        result = asyncio.run(_run(_plan(given), out, cluster))
    except (KeyboardInterrupt, asyncio.CancelledError):
        terminal.say("Interrupted. The same command resumes the run.", err=True)
        ctx.exit(INTERRUPTED)
    summary = result.summary
    if as_json:
        for session in result.sessions:
            terminal.say_json(asdict(session))
    else:
        results.show(summary, result.sessions)
        terminal.say(f"Logs, JSON and CSV are in {out}. To see why: occusim report {out} --out report.html")
    ctx.exit(exit_status(summary, fail_under))


def _plan(given: dict[str, Any]) -> "RunPlan":
    from occusim.runner import plan

    config, models, efforts, commands, names = map(given.pop, ("config", "models", "efforts", "commands", "names"))
    if len(names) > len(commands) or (efforts and not models):
        raise click.UsageError("--name goes with an --agent-cmd, and --effort with an --agent")
    given["agents"] = [
        *(f"{model},effort={effort}" if effort else model for model in models for effort in efforts or [None]),
        *({"cmd": command, "name": name} for command, name in zip_longest(commands, names)),
    ]
    defaults = {"worlds": os.environ.get("OCCUSIM_WORLD"), "judge": os.environ.get("OCCUSIM_JUDGE")}
    defaults, given = ({k: v for k, v in values.items() if v not in (None, (), [], "")} for values in (defaults, given))
    if config:
        return plan.read(config, defaults, given)
    if not {"scenarios", "agents"} <= given.keys():
        raise click.UsageError("name a SCENARIO and an agent (--agent MODEL or --agent-cmd CMD), or pass --config FILE")
    try:
        return plan.RunPlan(**defaults | given)
    except ValidationError as e:
        raise click.UsageError(yamlfile.explain(e.errors()[0], plan.RunPlan)[1]) from None


async def _run(plan: "RunPlan", out: Path, cluster: str | None) -> "RunResult":
    from occusim.runner import run
    from occusim.runner.bench import local_bench
    from occusim.runner.progress import cancel_on_sigterm, progress_bar

    open_bench: run.OpenBench = local_bench
    if cluster:
        from occusim.runner.cluster import cluster_bench

        open_bench = cluster_bench(cluster)
    cancel_on_sigterm()
    with progress_bar() as on_progress:
        return await run.run(plan, out, on_progress, open_bench)
