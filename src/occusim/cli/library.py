"""`list`, `import` and `schema`: the scenarios that there are."""

import json
import logging
from pathlib import Path

import click

from occusim import catalog, terminal
from occusim.cli import BAD_INPUT, options
from occusim_core import files, scenariofile
from occusim_core.errors import OccusimError
from occusim_core.scenario import Scenario

logger = logging.getLogger("occusim")


@click.command("list")
@click.argument("names", metavar="[SCENARIO]...", nargs=-1)
@options.as_json
@click.pass_context
def list_(ctx: click.Context, names: tuple[str, ...], as_json: bool) -> None:
    """List the bundled and imported scenarios, or those in the given folders."""
    rows, broken = [], False
    for path in catalog.paths(names) if names else catalog.known().values():
        try:
            scenario = scenariofile.load(path)
        except OccusimError as e:
            logger.error("%s", e)
            broken = True
            continue
        script = scenario.code is not None
        if as_json:
            named = scenario.model_dump(include={"id", "title", "industry", "domain", "difficulty"})
            extra = {
                "tools": list(scenario.served),
                "script": script,
                "judge": bool(scenario.rubric),
                "path": str(path),
            }
            terminal.say_json(named | extra)
        needs = [model for model, needed in (("--world", not script), ("--judge", scenario.rubric)) if needed]
        rows.append(
            (
                scenario.id,
                scenario.industry,
                len(scenario.served),
                " ".join(needs) or "no key",
                scenario.title,
            )
        )
    if not as_json:
        terminal.table(("id", "industry", "tools", "needs", "title"), rows)
    ctx.exit(BAD_INPUT if broken else 0)


@click.group("import")
def import_() -> None:
    """Import a benchmark's tasks as scenarios."""


@import_.command()
@click.argument("source", metavar="[DIR]", required=False, type=options.FOLDER)
@click.option("--out", type=options.FOLDER, help="Where to write them. Default: occusim's own folder.")
@click.option("--overwrite", is_flag=True, help="Replace scenarios that were edited since they were imported.")
@click.pass_context
def occubench(ctx: click.Context, source: Path | None, out: Path | None, overwrite: bool) -> None:
    """Import OccuBench from a clone or its data folder, or with no DIR from Hugging Face.

    \b
    occusim import occubench
    occusim serve occubench-11 --world openai/gpt-5
    """
    from occusim import occubench

    out = out or files.home("scenarios")
    result = occubench.import_all(source or occubench.download(), out, overwrite)
    if count := result.written + result.unchanged + len(result.kept):
        catalog.remember(out)
    for path in result.kept:
        logger.warning("%s differs from the import and was kept; --overwrite replaces it", path)
    for failure in result.failed:
        logger.error("%s", failure)
    terminal.say(f"{count} scenarios in {out} ({result.written} written), with ids occubench-<task_id>.")
    terminal.say("Each needs --world MODEL to be served and --judge MODEL to be scored.")
    ctx.exit(BAD_INPUT if result.failed or not count else 0)


@click.command()
def schema() -> None:
    """Print the JSON Schema of a scenario file, for an editor."""
    click.echo(json.dumps(Scenario.model_json_schema(), indent=1))
