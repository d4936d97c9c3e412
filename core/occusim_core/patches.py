"""JSON Patch between states.

A state is never changed in place. Applying a patch copies only the containers on its paths, so
sessions, forks and earlier states share everything else.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from jsonpointer import JsonPointer, JsonPointerException, escape

from occusim_core.jsontext import Json, State, brief, encode, loads

Patch = list[dict[str, Any]]


class PatchError(ValueError):
    """A patch that does not fit its state."""


def pointer(path: Iterable[str | int]) -> str:
    return "".join(f"/{escape(str(part))}" for part in path)


def parts(path: str) -> list[str]:
    return path.split("/")[1:] if path.startswith("/") and "~" not in path else list(JsonPointer(path).parts)


def resolve(value: Json, path: str, default: Json = None) -> Json:
    """What the pointer leads to, or the default if it leads nowhere."""
    return JsonPointer(path).resolve(value, default)


def diff(before: Json, after: Json) -> Patch:
    """The patch from one value to another, made of `add`, `remove` and `replace` alone."""
    return list(_changes(before, after, ""))


def _same(a: Json, b: Json) -> bool:
    # Python holds 1 and true equal, and JSON does not.
    if a is b or a != b:
        return a is b
    return encode(a) == encode(b) if isinstance(a, (dict, list)) else isinstance(a, bool) == isinstance(b, bool)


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
    """The state after a patch such as `diff` makes. The state passed in stays as it was."""
    copies: dict[int, Json] = {}

    def own(value: Json) -> Json:
        if id(value) not in copies:
            value = value.copy()
            copies[id(value)] = value
        return value

    for operation in patch:
        try:
            *leading, last = parts(operation["path"])
            parent = state = own(state)
            for part in leading:
                key = _key(parent, part)
                parent[key] = parent = own(parent[key])
            _change(parent, _key(parent, last), operation)
        except (JsonPointerException, LookupError, TypeError, ValueError, AttributeError):
            raise PatchError(f"{brief(operation)} does not fit the state") from None
    return state


def _key(container: Json, part: str) -> Any:
    return int(part) if isinstance(container, list) and part.isdecimal() else part


def _change(parent: Json, key: Any, operation: dict[str, Any]) -> None:
    kind = operation["op"]
    if kind == "add" and isinstance(parent, list) and key <= len(parent):
        parent.insert(key, operation["value"])
    elif kind == "remove":
        del parent[key]
    elif kind == "add" or (kind == "replace" and (isinstance(parent, list) or key in parent)):
        parent[key] = operation["value"]
    else:
        raise ValueError


def apply_any(state: State, patch: Patch) -> State:
    """The same for all of RFC 6902, as a model may write it, at the cost of copying the state."""
    import jsonpatch

    state = loads(encode(state))
    for operation in patch:
        try:
            state = jsonpatch.apply_patch(state, [operation], in_place=True)
        except (jsonpatch.JsonPatchException, JsonPointerException, LookupError, TypeError, ValueError) as e:
            cause = "its path is not in the state" if isinstance(e, JsonPointerException) else brief(str(e), 120)
            raise PatchError(f"{brief(operation)} cannot be applied: {cause}") from None
        if not isinstance(state, dict):
            raise PatchError("the state must stay an object")
    return state
