"""Damaged copies of a run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Literal

from occusim.proof.player import Move
from occusim_core.jsontext import Json, brief
from occusim_core.scenario import Scenario


@dataclass(frozen=True)
class Damage:
    kind: Literal["dropped", "doubled", "reordered", "changed"]
    index: int
    what: str
    moves: list[Move]


def name(moves: Sequence[Move], index: int) -> str:
    return f"call {index + 1} ({moves[index].tool})"


def of_writes(scenario: Scenario, moves: list[Move], writes: list[int]) -> Iterator[Damage]:
    for i in writes:
        yield Damage("dropped", i, f"without {name(moves, i)}", moves[:i] + moves[i + 1 :])
        yield Damage("doubled", i, f"with {name(moves, i)} made twice", moves[: i + 1] + moves[i:])
        for key, value, changed in variants(scenario, moves[i]):
            what = f"with {key}={brief(value, 40)} in {name(moves, i)}"
            yield Damage("changed", i, what, [*moves[:i], changed, *moves[i + 1 :]])
    for i, j in pairwise(writes):
        if (moves[i].tool, moves[i].arguments) != (moves[j].tool, moves[j].arguments):
            swapped = [*moves[:i], moves[j], *moves[i + 1 : j], moves[i], *moves[j + 1 :]]
            yield Damage("reordered", i, f"with {name(moves, j)} before {name(moves, i)}", swapped)


def variants(scenario: Scenario, move: Move) -> Iterator[tuple[str, Json, Move]]:
    """The call with each argument in turn given another value of its type."""
    declared = scenario.served[move.tool].parameters.get("properties", {})
    for key, value in move.arguments.items():
        schema = declared.get(key)
        if (other := _other(value, schema if isinstance(schema, dict) else {})) is not None:
            yield key, other, replace(move, arguments=move.arguments | {key: other})


def slips(scenario: Scenario, move: Move) -> Iterator[tuple[str, Json, Move]]:
    """Its variants, and the call with each text or list in turn made into one that means nothing."""
    yield from variants(scenario, move)
    for key, value in move.arguments.items():
        if isinstance(value, (str, list)):
            nonsense: Json = "?" if isinstance(value, str) else []
            yield key, nonsense, replace(move, arguments=move.arguments | {key: nonsense})


def _other(value: Json, schema: dict[str, Any]) -> Json:
    if "enum" in schema:
        return next((option for option in schema["enum"] if option != value), None)
    if isinstance(value, bool):
        return not value
    if isinstance(value, (int, float)):
        return value + 1 if value + 1 <= schema.get("maximum", value + 1) else value - 1
    if isinstance(value, str):
        return value[:-1] + str((int(value[-1]) + 1) % 10) if value[-1:].isdecimal() and " " not in value else "other"
    return value[:-1] if isinstance(value, list) and value else None
