"""`score`."""

import asyncio
from collections import Counter
from pathlib import Path

import click

from occusim import catalog, terminal
from occusim.cli import options
from occusim.explain import explain
from occusim.logs import latest
from occusim_core import limits, logfile, yamlfile
from occusim_core.errors import OccusimError
from occusim_core.gateway import Gateway
from occusim_core.sandbox import Sandbox
from occusim_core.scenario import Scenario
from occusim_verifier.grading import Grader
from occusim_verifier.scoring import Scorer

FAILED, UNREADABLE, ERRORED = 1, 2, 3


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=options.PATH)
@options.judge
@click.option("--scenario", "edited", multiple=True, help="Apply this scenario's present criteria to its logs.")
@click.option("--report", type=options.PATH, help="A file with the agent's final answer, for one log.")
@options.as_json
@click.pass_context
def score(
    ctx: click.Context,
    paths: tuple[Path, ...],
    judge: str | None,
    edited: tuple[str, ...],
    report: Path | None,
    as_json: bool,
) -> None:
    """Grade session logs, in files or folders. With no PATH, grade the latest session.

    Exits 0 if all pass, 1 if any fails, 2 on bad usage or input, 3 if any has no fair verdict.

    \b
    occusim score
    occusim score logs/ --judge openai/gpt-5
    """
    logs = logfile.find(paths) if paths else [latest()]
    if report and len(logs) > 1:
        raise click.UsageError(f"--report is one session's final answer, and there are {len(logs)} logs")
    criteria = {scenario.id: scenario for scenario in catalog.load_all(edited)}
    answer = yamlfile.read_text(report, limits.REPORT_BYTES) if report else None
    ctx.exit(asyncio.run(_score(logs, judge, criteria, answer, as_json)))


async def _score(
    logs: list[Path], judge: str | None, criteria: dict[str, Scenario], report: str | None, as_json: bool
) -> int:
    gateway = Gateway()
    results: Counter[str] = Counter()
    scenarios = set()
    async with Sandbox() as sandbox:
        scorer = Scorer(Grader(sandbox, gateway.model(judge) if judge else None), criteria, report)
        async for scored in scorer.score_all(logs):
            results[scored.verdict.verdict] += 1
            scenarios.add(scored.verdict.scenario)
            if as_json:
                terminal.say_json(scored.verdict.model_dump() | {"log": str(scored.path)})
            else:
                explain(scored.verdict, scored.log)
    if not as_json and (len(logs) > 1 or gateway.usage.requests):
        used = gateway.usage
        judged = f"; the judge took {used.requests} requests, cost {used.price}" if used.requests else ""
        terminal.say(f"\n{results['pass']} pass, {results['fail']} fail, {results['error']} error{judged}")
    if criteria and scenarios.isdisjoint(criteria):
        raise OccusimError(f"--scenario was not applied: none of these logs is of {', '.join(criteria)}")
    if scenarios == {None}:
        return UNREADABLE
    return ERRORED if results["error"] else FAILED if results["fail"] else 0
