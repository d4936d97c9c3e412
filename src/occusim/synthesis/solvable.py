"""Stage 4: the plan passes on the simulator, wrong runs fail, and every check can fail."""

from occusim.authoring.journal import together
from occusim.authoring.scrutiny import Scrutiny, account, hint
from occusim.authoring.workshop import Workshop
from occusim.proof import damage
from occusim.proof.player import Move
from occusim_core import patches
from occusim_core.jsontext import brief
from occusim_core.log import Log
from occusim_core.scenario import OtherRun, Run, Scenario

_SHOWN = 2000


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
    """Each copy is played out, since what a later call does depends on the ones before it."""
    reference = scenario.reference or Run()
    moves, writes = _moves(reference), [index for index, step in enumerate(log.steps) if step.wrote]

    async def tried(test: str, what: str, calls: list[Move]) -> list[str]:
        copy = await shop.simulate(scenario, calls, reference.report)
        if test != "idle" and copy.state == log.state and not any(step.problem for step in copy.steps):
            return []
        verdict = await scrutiny.grade(copy)
        if verdict.verdict == "fail":
            return []
        if verdict.verdict == "error" and verdict.cause != "awaiting-judge":
            return [account(f"the reference {what} has no verdict", verdict, copy)]
        difference = brief(patches.diff(log.state, copy.state), _SHOWN)
        return [
            f"the reference {what} meets every check: {hint(test)}\n"
            f"It was played out. This JSON Patch leads from the reference's end state to its own: {difference}"
        ]

    work = []
    for copy in damage.of_writes(scenario, moves, writes):
        call = reference.calls[copy.index]
        harmless = {"dropped": call.harmless_if_dropped, "doubled": call.harmless_if_doubled}
        if copy.kind in harmless and not harmless[copy.kind]:
            work.append(tried(copy.kind, copy.what, copy.moves))
    if writes:
        work.append(tried("idle", "with its reads alone", [move for i, move in enumerate(moves) if i not in writes]))
    return [problem for found in await together(work) for problem in found]
