"""Proves which of an occupation's tasks a set of scenarios tests."""

import copy
from dataclasses import dataclass
from typing import Literal

from occusim.proof.player import Player
from occusim_core import patches
from occusim_core.jsontext import Json, State
from occusim_core.log import Log
from occusim_core.scenario import OnetTask, Scenario
from occusim_server.runtime import Runtime
from occusim_verifier.checks import Checker

Grade = Literal["tests", "partly", "not tested"]
_BEST_FIRST = ("tests", "partly", "not tested")
_ABSENT = object()


@dataclass(frozen=True)
class Coverage:
    verdict: Grade
    reason: str
    scenario: str | None = None


async def cover(task_id: int, scenarios: list[Scenario], runtime: Runtime) -> Coverage:
    """The best that any one scenario does for the task."""
    found = [
        Coverage(*await _prove(scenario, claim, runtime), scenario.id)
        for scenario in scenarios
        for claim in scenario.onet
        if claim.task == task_id
    ]
    unclaimed = Coverage("not tested", "no scenario claims it")
    return min(found, key=lambda coverage: _BEST_FIRST.index(coverage.verdict), default=unclaimed)


async def _prove(scenario: Scenario, claim: OnetTask, runtime: Runtime) -> tuple[Grade, str]:
    if scenario.code is None or not scenario.reference:
        return "not tested", "it is claimed, but there is no script and reference run to prove it with"
    player, checker = Player(runtime, scenario), Checker(runtime.sandbox)
    log = await player.play(await player.moves(scenario.reference), scenario.reference.report)
    broken = any(step.problem for step in log.steps)
    if broken or any(finding.result != "pass" for finding in await checker.run(log, scenario, log.report)):
        return "not tested", "it is claimed, but the reference run does not pass its checks"
    performed = [step for step in log.steps if step.outcome == "ok" and step.tool in claim.operations]
    if not performed:
        return "not tested", f"the reference never calls {' or '.join(claim.operations)}"
    if missing := [tool for tool in claim.operations if tool not in {step.tool for step in performed}]:
        return "partly", f"the reference never calls {', '.join(missing)}"
    if not claim.records:
        return "partly", "the reference performs it, but it names no record that it changes"
    states, readers = list(log.states()), {}
    for record in claim.records:
        changed = any(_at(states[step.n - 1], record) != _at(states[step.n], record) for step in performed)
        if not changed or _at(states[0], record) == _at(log.state, record):
            return "partly", f"the reference performs it, but those calls do not change {record}"
        findings = await checker.run(_undone(log, record), scenario, log.report)
        if not (failed := [finding.name for finding in findings if finding.result == "fail"]):
            return "partly", f"the reference changes {record}, but no check fails when that is undone"
        readers[record] = failed[0]
    proof = "; ".join(f"undoing {record} fails {name!r}" for record, name in readers.items())
    return "tests", f"{', '.join(claim.operations)}; {proof}"


def _at(state: State, record: str) -> Json:
    return patches.resolve(state, record, _ABSENT)


def _undone(log: Log, record: str) -> Log:
    """The same calls, with the record left as it was at the start."""
    before, after = _at(log.scenario.initial, record), _at(log.state, record)
    op = "remove" if before is _ABSENT else "add" if after is _ABSENT else "replace"
    undone = copy.copy(log)
    undone.state = patches.apply(log.state, [{"op": op, "path": record, "value": before}])
    return undone
