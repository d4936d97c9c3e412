"""Wrong turns: a run's first calls, then one call that it did not make. Each costs a simulator one answer."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from occusim.proof import damage
from occusim.proof.player import Move
from occusim_core.jsontext import Json, brief, digest, walk
from occusim_core.log import Log

_NEIGHBOURS = 3


@dataclass(frozen=True)
class Route:
    name: str
    moves: list[Move]
    report: str | None = None
    """None for a wrong turn, which stops short of any verdict."""


def moves_of(log: Log) -> list[Move]:
    """A script's run, with the replies by which a simulator's own ids are recognised."""
    return [Move(step.tool, step.arguments, step.observation) for step in log.steps]


def call_keys(log: Log) -> list[str]:
    """For each step, a key that is the same wherever the same call follows the same writes."""
    return [digest([(s.tool, s.arguments) for s in log.steps[: step.n] if s.wrote or s is step]) for step in log.steps]


def wrong_turns(log: Log, seed: int = 0) -> list[Route]:
    """Every turn from a script's run, shuffled so that any first few are of different kinds."""
    moves = moves_of(log)
    writes = [index for index, step in enumerate(log.steps) if step.wrote]
    kinds: list[Iterable[Route]] = [
        _changed(moves, ((i, key, other) for i, m in enumerate(moves) for key, other in _neighbours(log, m))),
        _changed(
            moves,
            ((i, key, other) for i, m in enumerate(moves) for key, other, _ in damage.variants(log.scenario, m)),
        ),
        (Route(f"{damage.name(moves, i)} made twice", [*moves[: i + 1], moves[i]]) for i in writes),
        (Route(f"{damage.name(moves, i)} made first", [moves[i]]) for i in writes if i),
    ]
    shuffled = [sorted(kind, key=lambda route: digest(seed, route.name)) for kind in kinds]
    return list({route.name: route for row in zip_longest(*shuffled) for route in row if route}.values())


def _changed(moves: list[Move], changes: Iterable[tuple[int, str, Json]]) -> Iterator[Route]:
    for index, key, other in changes:
        turn = replace(moves[index], arguments=moves[index].arguments | {key: other}, scripted=None)
        yield Route(f"{key}={brief(other, 40)} in {damage.name(moves, index)}", [*moves[:index], turn])


def _neighbours(log: Log, move: Move) -> Iterator[tuple[str, Json]]:
    """Values that are wrong and yet plausible: other records of the same table, other options, other amounts."""
    tables = [names for _, value in walk(log.scenario.state) for names in _columns(value)]
    declared = log.scenario.served[move.tool].parameters.get("properties", {})
    for key, value in move.arguments.items():
        if isinstance(rule := declared.get(key), dict) and "enum" in rule:
            others = rule["enum"]
        elif type(value) in (int, float):
            others = [value * 2, value // 2, value * 10]
        else:
            others = next((names for names in tables if value in names and len(set(names)) > 1), [])
        yield from [(key, other) for other in others if other != value][:_NEIGHBOURS]


def _columns(value: Json) -> Iterator[list[str]]:
    if isinstance(value, dict):
        yield list(value)
    elif isinstance(value, list):
        records = [item if isinstance(item, dict) else {"": item} for item in value]
        for field in records[0] if records else ():
            yield [record[field] for record in records if isinstance(record.get(field), str)]
