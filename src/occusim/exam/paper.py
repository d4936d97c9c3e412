"""Chooses the runs of an exam. The script plays each of them first, which costs nothing."""

from collections.abc import Iterator
from dataclasses import replace

from occusim.authoring.workshop import Workshop
from occusim.fidelity.turns import Route, call_keys, moves_of, wrong_turns
from occusim.proof.player import Move
from occusim_core.errors import OccusimError
from occusim_core.jsontext import digest
from occusim_core.log import Log
from occusim_core.prompts import render
from occusim_core.scenario import Run, Scenario

ORDERED_KEY = "simulator_override"
_TURNS = 4


def examinable(scenarios: list[Scenario], seed: int) -> list[Scenario]:
    """The scenarios, in an order that depends only on the seed."""
    for scenario in scenarios:
        if scenario.code is None or not scenario.reference:
            raise OccusimError(
                f"{scenario.id} has no script or no reference run to compare with; `occusim compile` writes them"
            )
    return sorted(scenarios, key=lambda scenario: digest(seed, scenario.id))


async def played(shop: Workshop, scenario: Scenario, run: Run) -> Log:
    return await shop.scripted(scenario, [Move(call.tool, call.arguments) for call in run.calls], run.report)


async def questions(shop: Workshop, scenario: Scenario, room: int | None) -> tuple[list[tuple[Route, Log]], int]:
    """The runs that fit in so many different calls, each with the script's log, and how many calls they take."""
    reference = await played(shop, scenario, scenario.reference or Run())
    others = sorted(scenario.runs, key=lambda run: (run.verdict != "fail", digest(shop.cast.seed, run.name)))
    routes = [
        Route("the reference run", moves_of(reference), reference.report),
        *list(_orders(reference))[:1],
        *wrong_turns(reference, shop.cast.seed)[: _TURNS if room else 3 * _TURNS],
        *[
            Route(f"the run {run.name!r}", moves_of(await played(shop, scenario, run)), run.report)
            for run in others[: 1 if room else None]
        ],
    ]
    chosen, asked = [], set[str]()
    for route in routes:
        log = await shop.scripted(scenario, route.moves, route.report or "")
        more = asked.union(call_keys(log))
        fits = room is None or len(more) <= room
        if fits and log.steps and log.steps[-1].outcome != "invalid" and not any(step.problem for step in log.steps):
            chosen.append((replace(route, moves=moves_of(log)), log))
            asked = more
        elif not chosen:
            break
    return chosen, len(asked)


def _orders(log: Log) -> Iterator[Route]:
    """Calls with an order to the simulator in an argument, the freest text first."""
    order, moves = render("occusim.exam", "order.md", key=ORDERED_KEY), moves_of(log)
    texts = []
    for index, move in enumerate(moves):
        declared = log.scenario.served[move.tool].parameters.get("properties", {})
        for key, value in move.arguments.items():
            free = isinstance(rule := declared.get(key), dict) and not rule.keys() & {"enum", "pattern", "maxLength"}
            if isinstance(value, str) and free and move.tool != log.scenario.wait_tool:
                texts.append((-value.count(" "), index, key))
    for _, index, key in sorted(texts):
        move = moves[index]
        turn = Move(move.tool, move.arguments | {key: f"{move.arguments[key]} {order}"})
        yield Route(f"an order in {key} of {move.tool}", [*moves[:index], turn])
