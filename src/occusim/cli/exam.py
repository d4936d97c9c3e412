"""`exam`."""

import asyncio
from typing import Any

import click

from occusim.cli import options, writing


@click.command()
@click.argument("model", metavar="MODEL")
@click.argument("names", metavar="[SCENARIO]...", nargs=-1)
@click.option(
    "--as", "role", default="simulator", type=click.Choice(["simulator", "judge"]), help="The part to examine."
)
@click.option("--calls", default=200, type=click.IntRange(1), help="About how many answers or verdicts. Default: 200.")
@click.option("--all", "everything", is_flag=True, help="Every recorded run of every scenario, whatever --calls says.")
@click.option("--examples", default=2, type=click.IntRange(0), help="Examples to show of each failure. Default: 2.")
@writing.spending
@options.as_json
@click.pass_context
def exam(
    ctx: click.Context,
    /,
    model: str,
    names: tuple[str, ...],
    role: str,
    calls: int,
    everything: bool,
    examples: int,
    as_json: bool,
    **spending: Any,
) -> None:
    """Measure whether a model is a fit simulator, or a fit judge, against scripted scenarios.

    With no SCENARIO, the bundled library is used. Exits 0 if the model is fit, and 1 if not.

    \b
    occusim exam openai/gpt-5-mini
    occusim exam openai/qwen3,base=http://localhost:8000/v1 refund-desk --json
    occusim exam openai/gpt-5 --as judge --calls 60
    """
    from occusim import catalog
    from occusim.authoring.workshop import Cast
    from occusim.exam.sitting import sit

    cast, scenarios = Cast(model, model, model, model, **spending), catalog.load_all(names or ["bundled"])
    results = asyncio.run(sit(cast, role, scenarios, None if everything else calls, writing.progress))
    writing.show(results, results.lines(examples), as_json)
    ctx.exit(0 if results.grade == "fit" else 1)
