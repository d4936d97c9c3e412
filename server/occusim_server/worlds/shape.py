"""Infers the shape of the state from states that a script produced, for a simulator to keep to.

`refunds: []` does not say what a refund looks like, and checks depend on it. The schema says no more
than every example bears out, and holds no values, so it gives nothing of the reference run away.
"""

from collections.abc import Sequence
from typing import Any

from occusim_core.jsontext import Json, State
from occusim_core.scenario import CLOCK

_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number"}


def infer(initial: State, later: Sequence[State]) -> dict[str, Any]:
    """Keys that no example changes must stay; the state itself shows the simulator their shape."""
    keys = [key for key in initial if all(key in state for state in later)]
    changed = [key for key in keys if key != CLOCK and any(state[key] != initial[key] for state in later)]
    properties = {key: _shape([initial[key], *(state[key] for state in later)]) for key in changed}
    return {"properties": properties, "required": keys}


def _shape(examples: list[Json]) -> dict[str, Any]:
    # Earlier and later states share most of their values.
    examples = list({id(example): example for example in examples}.values())
    types = sorted({_TYPES.get(type(example), "null") for example in examples})
    if types in ([], ["null"]):
        return {}
    shape: dict[str, Any] = {"type": types[0] if len(types) == 1 else types}
    if items := _shape([item for example in examples if isinstance(example, list) for item in example]):
        shape["items"] = items
    objects = [example for example in examples if isinstance(example, dict)]
    if _is_table(objects):
        shape["additionalProperties"] = _shape([value for example in objects for value in example.values()])
    elif objects:
        fields = dict.fromkeys(key for example in objects for key in example)
        shape["properties"] = {key: _shape([o[key] for o in objects if key in o]) for key in fields}
        shape["required"] = [key for key in fields if all(key in example for example in objects)]
    return shape


def _is_table(objects: list[dict[str, Json]]) -> bool:
    """Whether the keys are ids that come and go, not the fields of a record."""
    keys = {key for example in objects for key in example}
    if not keys:
        return False
    kinds = {_TYPES.get(type(value)) for example in objects for value in example.values()}
    ids = not all(key.isidentifier() and key.islower() for key in keys)
    return (len(kinds) == 1 and not all(objects)) or (len(kinds - {None}) == 1 and ids)
