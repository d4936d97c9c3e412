"""`cache`: what simulators have said."""

from contextlib import closing

import click

from occusim import catalog, terminal
from occusim.cli import options
from occusim_core import files
from occusim_core.jsontext import brief
from occusim_server.worlds.memory import Memory


@click.group()
def cache() -> None:
    """See or clear the answers and facts that are remembered from simulators."""


def _id(memory: Memory, name: str | None) -> str | None:
    """What is remembered can outlive the scenario's file, so an id needs none."""
    return name if name is None or memory.worlds(name) else catalog.load(name).id


@cache.command()
@click.argument("scenario", required=False)
@options.as_json
def show(scenario: str | None, as_json: bool) -> None:
    """Count what is remembered. For one SCENARIO, list the invented facts too."""
    with closing(Memory(files.home("cache"))) as memory:
        worlds = memory.worlds(_id(memory, scenario))
    for world in worlds:
        if as_json:
            terminal.say_json(world)
            continue
        counts = f"{world['answers']} answers, {len(world['facts'])} facts"
        terminal.say(f"{world['scenario']}  {world['model']}  world seed {world['world_seed']}: {counts}")
        for name, value in world["facts"].items() if scenario else ():
            terminal.say(terminal.plain(f"  {name} = {brief(value)}"))
    if not worlds and not as_json:
        terminal.say("Nothing is remembered.")


@cache.command()
@click.argument("scenario", required=False)
@click.option("--all", "everything", is_flag=True, help="Clear every scenario.")
def clear(scenario: str | None, everything: bool) -> None:
    """Forget a SCENARIO's answers and facts. Its world is then imagined, and paid for, again."""
    if (scenario is None) != everything:
        raise click.UsageError("name a scenario, or pass --all")
    with closing(Memory(files.home("cache"))) as memory:
        id = _id(memory, scenario)
        answers = sum(world["answers"] for world in memory.worlds(id))
        memory.forget(id)
    terminal.say(f"Forgot {answers} answers.")
