"""`compile`."""

import asyncio
from pathlib import Path
from typing import Any

import click

from occusim.cli import options, writing


@click.command("compile")
@click.argument("name", metavar="SCENARIO")
@click.option("--out", required=True, type=options.FOLDER, help="The new scenario's folder. The same command resumes.")
@writing.model
@writing.world
@writing.judge
@click.option("--repairs", default=4, type=click.IntRange(0, 20), help="How often a draft may go back. Default: 4.")
@writing.spending
@options.as_json
@click.pass_context
def compile_(ctx: click.Context, /, name: str, out: Path, repairs: int, as_json: bool, **models: Any) -> None:
    """Have a model write a scenario's world down as a script, so that it costs nothing from then on.

    The script must pass `occusim check` and agree with the simulator. Exits 1 if it is rejected.

    \b
    occusim compile occubench-241 --model openai/gpt-5 --out compiled/241
    occusim compile mine/ --model openai/gpt-5 --world openai/gpt-5-mini --max-cost 2 --out mine-compiled/
    """
    from occusim import catalog
    from occusim.authoring.workshop import Cast
    from occusim.compiler.pipeline import compile_scenario

    source = catalog.load(name)
    if not (cast := Cast.of(**models)):
        raise click.UsageError("a model must write the script: pass --model MODEL (a litellm name)")
    report = asyncio.run(compile_scenario(source, out, cast, repairs, writing.progress))
    writing.show(report, report.lines(), as_json)
    ctx.exit(0 if report.accepted else 1)
