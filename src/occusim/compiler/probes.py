"""Whole runs that the script's writer does not see, written in a request that does not see the script."""

from occusim.authoring.parts import typed
from occusim.authoring.workshop import Workshop
from occusim.authoring.writer import Parts
from occusim.fidelity.turns import Route
from occusim.proof.player import Move
from occusim_core.prompts import render
from occusim_core.scenario import Run, Scenario
from occusim_server.arguments import ArgumentChecker, InvalidCall

_RUNS = {"careful": "a careful agent's run", "mistaken": "a mistaken agent's run"}
_LONGEST = 40


async def probes(shop: Workshop, scenario: Scenario) -> list[Route]:
    checker = ArgumentChecker(scenario.served.values())

    def route(parts: Parts, key: str) -> Route:
        run: Run = typed(parts, key, Run)
        if not 0 < len(run.calls) <= _LONGEST:
            raise ValueError(f"{key}: give from 1 to {_LONGEST} calls")
        try:
            return Route(_RUNS[key], [Move(c.tool, checker.check(c.tool, c.arguments)) for c in run.calls], run.report)
        except InvalidCall as e:
            raise ValueError(f"{key}: {e}") from None

    prompt = render("occusim.compiler", "probes.md", scenario=scenario)
    return await shop.reviewer.ask(prompt, list(_RUNS), lambda parts: [route(parts, key) for key in _RUNS])
