"""`coverage`."""

import asyncio
import textwrap
from pathlib import Path

import click

from occusim import catalog, onet, terminal
from occusim.cli import options
from occusim.coverage import Coverage, cover
from occusim_core.scenario import Scenario
from occusim_server.runtime import Runtime

_COLOURS = {"tests": "green", "partly": "yellow", "not tested": "red"}


@click.command()
@click.argument("code", metavar="SOC-CODE")
@click.argument("names", metavar="[SCENARIO]...", nargs=-1)
@click.option("--onet", "folder", required=True, type=options.FOLDER, help="The O*NET database's text files.")
@click.option("--supplemental", is_flag=True, help="Include the tasks that O*NET does not rate as Core.")
@options.as_json
def coverage(code: str, names: tuple[str, ...], folder: Path, supplemental: bool, as_json: bool) -> None:
    """Prove which of an occupation's O*NET tasks the scenarios test. Default: the bundled library.

    \b
    occusim coverage 43-4051.00 --onet db_30_1_text/
    """
    tasks = onet.tasks(folder, code, supplemental)
    results = asyncio.run(_cover(tasks, catalog.load_all(names or ["bundled"])))
    for task, found in zip(tasks, results, strict=True):
        if as_json:
            facts = {"task_id": task.id, "task": task.text, "type": task.type, "importance": task.importance}
            terminal.say_json(facts | vars(found))
            continue
        rated = f" (importance {task.importance:.2f})" if task.importance else ""
        click.secho(f"{found.verdict:10} ", fg=_COLOURS[found.verdict], bold=True, nl=False)
        reason = f"{found.scenario}: {found.reason}" if found.scenario else found.reason
        lines = [*textwrap.wrap(f"{task.id} {task.text}{rated}", 100), *textwrap.wrap(f"→ {reason}", 100)]
        terminal.say(f"\n{'':11}".join(lines))
    if not as_json:
        tested = sum(found.verdict == "tests" for found in results)
        terminal.say(f"\n{tested} of {len(tasks)} {'' if supplemental else 'Core '}tasks are tested.")
        terminal.say("Tasks: O*NET, US Department of Labor, CC BY 4.0.", dim=True)


async def _cover(tasks: list[onet.Task], scenarios: list[Scenario]) -> list[Coverage]:
    async with Runtime() as runtime:
        return [await cover(task.id, scenarios, runtime) for task in tasks]
