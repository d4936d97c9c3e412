"""JSON values: as text, as digests, and shortened for a person."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json, to_json

from occusim_core import limits

Json = Any
State = dict[str, Any]
_CONTAINERS = (dict, list)


def encode(value: Json) -> bytes:
    return to_json(value, inf_nan_mode="strings")


def dumps(value: Json) -> str:
    return encode(value).decode()


def loads(text: str | bytes) -> Json:
    return from_json(text, allow_inf_nan=False)


def canonical(value: Json) -> str:
    """Text that is equal for equal values, whatever the order of their keys."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def digest(*values: Json) -> str:
    return hashlib.sha256(canonical(values).encode()).hexdigest()[:32]


def too_deep(value: Json) -> bool:
    level = [value] if type(value) in _CONTAINERS else []
    for _ in range(limits.NESTING + 1):
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) in _CONTAINERS
        ]
        if not level:
            return False
    return True


def walk(value: Json, path: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], Json]]:
    """Every value inside this one, itself first, with the keys that lead to it."""
    yield path, value
    if isinstance(value, dict):
        for key, child in value.items():
            yield from walk(child, (*path, key))
    elif isinstance(value, list):
        for index, child in enumerate(value):
            yield from walk(child, (*path, index))


def shorten(text: str, width: int = 200) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def brief(value: Json, width: int = 200) -> str:
    return shorten(json.dumps(value, ensure_ascii=False), width)
