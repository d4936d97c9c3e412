"""Stage 4: the plan passes on the simulator, wrong runs fail, and every check can fail."""

from collections.abc import Iterable

from occusim.authoring.journal import together
from occusim.authoring.scrutiny import HARMLESS, Scrutiny, account
from occusim.authoring.workshop import Workshop
from occusim.proof import damage
from occusim.proof.player import Move
from occusim_core.log import Log, Step
from occusim_core.patches import PatchError
from occusim_core.scenario import OtherRun, Run, Scenario


async def problems(shop: Workshop, scenario: Scenario) -> list[str]:
    scrutiny, reference = Scrutiny(shop.runtime, scenario), scenario.reference or Run()
    if found := await scrutiny.faults():
        return found
    log = await shop.simulate(scenario, _moves(reference), reference.report)
    verdict = await shop.grade(log)
    if verdict.verdict != "pass":
        return [account("the reference run does not pass", verdict, log)]
    others = [_other(shop, scenario, scrutiny, run) for run in scenario.runs]
    results = await together([_damaged(shop, scenario, scrutiny, log), *others])
    return [problem for result in results for problem in result] + await scrutiny.unfailing(scenario.checks)


def _moves(run: Run) -> list[Move]:
    return [Move(call.tool, call.arguments) for call in run.calls]


async def _other(shop: Workshop, scenario: Scenario, scrutiny: Scrutiny, run: OtherRun) -> list[str]:
    log = await shop.simulate(scenario, _moves(run), run.report)
    await scrutiny.grade(log)
    verdict = await shop.grade(log)
    return [] if verdict.verdict == run.verdict else [account(f"the run {run.name!r} must {run.verdict}", verdict, log)]


async def _damaged(shop: Workshop, scenario: Scenario, scrutiny: Scrutiny, log: Log) -> list[str]:
    """The copies are cut from the reference's own log, where playing them out would cost hundreds of requests."""
    reference, steps = scenario.reference or Run(), log.steps
    moves, writes = _moves(reference), [index for index, step in enumerate(steps) if step.wrote]
    copies = {
        f"without {damage.name(moves, i)}": steps[:i] + steps[i + 1 :]
        for i in writes
        if not reference.calls[i].harmless_if_dropped
    }
    twice = [i for i in writes if not reference.calls[i].harmless_if_doubled]
    repeats = await together(shop.simulate(scenario, [*moves[: i + 1], moves[i]]) for i in twice)
    for i, repeat in zip(twice, repeats, strict=True):
        if repeat.steps[-1].wrote:
            copies[f"with {damage.name(moves, i)} made twice"] = repeat.steps + steps[i + 1 :]
    if writes:
        copies["with its reads alone"] = [step for step in steps if not step.wrote]
    found = []
    for what, some in copies.items():
        if (copy := _spliced(log, some)) and copy.state != log.state:
            verdict = await scrutiny.grade(copy)
            if verdict.cause == "criteria":
                found.append(f"the reference {what} has no verdict: {verdict.reason}")
            elif verdict.verdict != "fail":
                found.append(f"the reference {what} meets every check: {HARMLESS}")
    return found


def _spliced(log: Log, steps: Iterable[Step]) -> Log | None:
    """A log of these steps, unless one of them builds on a step that is left out."""
    copy = Log(log.header, log.scenario)
    try:
        for n, step in enumerate(steps, 1):
            copy.add(step.model_copy(update={"n": n}))
    except PatchError:
        return None
    if log.finish:
        copy.add(log.finish)
    return copy
