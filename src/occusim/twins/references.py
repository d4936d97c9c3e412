"""Puts what a `$ref` points to in its place. Only references within the document are followed."""

from urllib.parse import unquote

from occusim_core import patches
from occusim_core.jsontext import Json, shorten, walk

_MOST_VALUES = 20_000
_DEEPEST = 200
_CUT = "x-occusim-cut"


def inlined(value: Json, root: Json) -> Json:
    """A schema that holds itself accepts anything at that point. Raises ValueError for what cannot be put in place."""
    left = _MOST_VALUES

    def visit(value: Json, within: tuple[str, ...], depth: int) -> Json:
        nonlocal left
        if (left := left - 1) < 0 or depth > _DEEPEST:
            raise ValueError(f"its references expand to more than {_MOST_VALUES:,} values, or too deeply")
        if isinstance(value, list):
            return [visit(item, within, depth + 1) for item in value]
        if not isinstance(value, dict):
            return value
        if not isinstance(reference := value.get("$ref"), str):
            return {key: visit(child, within, depth + 1) for key, child in value.items()}
        beside = visit({key: child for key, child in value.items() if key != "$ref"}, within, depth + 1)
        if reference in within:
            return beside | {_CUT: True}
        return visit(target(reference, root), (*within, reference), depth + 1) | beside

    return visit(value, (), 0)


def was_cut(value: Json) -> bool:
    """Whether `inlined` cut a reference anywhere in it, so that it accepts more than it did."""
    return any(isinstance(part, dict) and _CUT in part for _, part in walk(value))


def target(reference: str, root: Json) -> dict[str, Json]:
    if reference != "#" and not reference.startswith("#/"):
        raise ValueError(f"{shorten(reference, 80)!r} is in another file; bundle the spec into one")
    found = patches.resolve(root, unquote(reference[1:]))
    if not isinstance(found, dict):
        raise ValueError(f"{shorten(reference, 80)!r} points to nothing")
    return found
