"""JSON Patch between states.

A state is never changed in place. Applying a patch copies only the containers on its paths, so
sessions, forks and earlier states share everything else.
"""

import copy
from collections.abc import Iterable, Iterator
from typing import Any

import jsonpatch
from jsonpointer import JsonPointer, JsonPointerException, escape

from occusim_core.jsontext import Json, State, brief, encode

Patch = list[dict[str, Any]]


class PatchError(ValueError):
    """A patch that does not fit its state."""


def pointer(path: Iterable[str | int]) -> str:
    return "".join(f"/{escape(str(part))}" for part in path)


def parts(path: str) -> list[str]:
    return list(JsonPointer(path).parts)


def resolve(value: Json, path: str, default: Json = None) -> Json:
    """What the pointer leads to, or the default if it leads nowhere."""
    return JsonPointer(path).resolve(value, default)


def diff(before: Json, after: Json) -> Patch:
    """The patch from one value to another, made of `add`, `remove` and `replace` alone."""
    return list(_changes(before, after, ""))


def _same(a: Json, b: Json) -> bool:
    # Python holds 1 and true equal, and JSON does not.
    return a is b or (a == b and (isinstance(a, str) or encode(a) == encode(b)))


def _changes(before: Json, after: Json, path: str) -> Iterator[dict[str, Any]]:
    if _same(before, after):
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before:
            if key not in after:
                yield {"op": "remove", "path": f"{path}/{escape(key)}"}
        for key, value in after.items():
            if key not in before:
                yield {"op": "add", "path": f"{path}/{escape(key)}", "value": value}
            elif not _same(before[key], value):
                yield from _changes(before[key], value, f"{path}/{escape(key)}")
    elif isinstance(before, list) and isinstance(after, list):
        yield from _list_changes(before, after, path)
    else:
        yield {"op": "replace", "path": path, "value": after}


def _list_changes(before: list[Json], after: list[Json], path: str) -> Iterator[dict[str, Any]]:
    start, old_end, new_end = 0, len(before), len(after)
    while start < min(old_end, new_end) and _same(before[start], after[start]):
        start += 1
    while start < min(old_end, new_end) and _same(before[old_end - 1], after[new_end - 1]):
        old_end, new_end = old_end - 1, new_end - 1
    shared_end = min(old_end, new_end)
    for index in range(start, shared_end):
        yield from _changes(before[index], after[index], f"{path}/{index}")
    for index in reversed(range(shared_end, old_end)):
        yield {"op": "remove", "path": f"{path}/{index}"}
    for index in range(shared_end, new_end):
        yield {"op": "add", "path": f"{path}/{index}", "value": after[index]}


def apply(state: State, patch: Iterable[dict[str, Any]]) -> State:
    """The state after the whole patch. The state passed in stays as it was."""
    copies: dict[int, Json] = {}
    for operation in patch:
        try:
            for path in (operation.get("from"), operation["path"]):
                if path is not None:
                    state = _own(state, parts(path)[:-1], copies)
            state = jsonpatch.apply_patch(state, [operation], in_place=True)
        except (jsonpatch.JsonPatchException, JsonPointerException, LookupError, TypeError, ValueError) as e:
            cause = "its path is not in the state" if isinstance(e, LookupError) else brief(str(e), 120)
            raise PatchError(f"{brief(operation)} cannot be applied: {cause}") from None
        if not isinstance(state, dict):
            raise PatchError("the state must stay an object")
    return state


def _own(value: Json, path: list[str], copies: dict[int, Json]) -> Json:
    """The value with a private copy of each container along the path."""
    if id(value) not in copies:
        value = copy.copy(value)
        copies[id(value)] = value
    if path:
        key = int(path[0]) if isinstance(value, list) else path[0]
        value[key] = _own(value[key], path[1:], copies)
    return value
