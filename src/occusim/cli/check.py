"""`check`."""

import asyncio
import logging
from pathlib import Path

import click

from occusim import catalog, terminal
from occusim.cli import BAD_INPUT, options
from occusim.explain import details
from occusim.proof.batch import prove_all
from occusim.proof.prove import Proof
from occusim_core.errors import OccusimError
from occusim_core.settings import Settings
from occusim_server.runtime import Runtime

_COLOURS = {"proven": "green", "advice": "cyan", "unproven": "yellow", "broke": "yellow", "fault": "red"}


@click.command()
@click.argument("names", metavar="SCENARIO...", nargs=-1, required=True)
@options.world
@options.world_seed
@options.judge
@click.option("--quiet", "-q", is_flag=True, help="Show only faults and what could not be proven.")
@options.as_json
@click.pass_context
def check(
    ctx: click.Context,
    names: tuple[str, ...],
    world: str,
    world_seed: int,
    judge: str | None,
    quiet: bool,
    as_json: bool,
) -> None:
    """Prove that scenarios are fair tests: right runs pass, and idle or damaged ones fail.

    Exits 1 on a fault, 2 on a scenario that cannot be read, 3 if the simulator or the judge broke.

    \b
    occusim check my-scenario/
    occusim check bundled --quiet
    """
    settings = Settings(world=world, world_seed=world_seed)
    ctx.exit(asyncio.run(_check(catalog.paths(names), settings, judge, quiet, as_json)))


async def _check(paths: list[Path], settings: Settings, judge: str | None, quiet: bool, as_json: bool) -> int:
    proofs, unreadable = [], False
    async with Runtime() as runtime:
        async for proof in prove_all(paths, runtime, settings, judge):
            if isinstance(proof, OccusimError):
                logging.getLogger("occusim").error("%s", proof)
                unreadable = True
                continue
            proofs.append(proof)
            terminal.say_json(proof.model_dump() | {"fair": proof.fair}) if as_json else show(proof, quiet)
        if runtime.gateway.usage.requests and not as_json:
            terminal.say(f"{runtime.gateway.usage.requests} model requests, cost {runtime.gateway.usage.price}")
    if unreadable:
        return BAD_INPUT
    return 1 if any(proof.of("fault") for proof in proofs) else 0 if all(proof.fair for proof in proofs) else 3


def show(proof: Proof, quiet: bool = False) -> None:
    faults, open_points = len(proof.of("fault")), len(proof.of("unproven") + proof.of("broke"))
    summary = f"{faults} fault(s)" if faults else "no fault found, but not proven" if open_points else "fair"
    terminal.say(f"{proof.scenario}: {summary}", bold=True)
    for point in proof.points:
        if not quiet or point.level not in ("proven", "advice"):
            click.echo(f"  {click.style(f'{point.level:8}', fg=_COLOURS[point.level])} {terminal.plain(point.message)}")
            for line in details(point.verdict, None) if point.verdict and point.verdict.verdict == "fail" else ():
                click.echo(f"{'':11}{terminal.plain(line)}")
    if any(point.test in ("dropped", "doubled") for point in proof.of("fault")):
        terminal.say("  Add a check, or give the call a reason in `harmless_if_dropped` or `harmless_if_doubled`.")
