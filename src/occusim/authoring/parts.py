"""Lays what a model wrote over a scenario."""

from collections.abc import Iterable

from pydantic import TypeAdapter, ValidationError

from occusim.authoring.writer import Parts
from occusim_core.jsontext import Json, brief
from occusim_core.scenario import Tool
from occusim_core.yamlfile import suggest


def typed(parts: Parts, key: str, kind: Json, default: Json = None) -> Json:
    """A part as that type. With no default, it is required."""
    if key not in parts:
        if default is None:
            raise ValueError(f"`{key}` is missing")
        return default
    try:
        return TypeAdapter(kind).validate_python(parts[key])
    except ValidationError as e:
        error = e.errors()[0]
        where = ".".join(map(str, (key, *error["loc"])))
        raise ValueError(f"{where}: {error['msg']}, not {brief(error['input'], 60)}") from None


def annotated(tools: Iterable[Tool], parts: Parts) -> list[Tool]:
    """The tools with the `examples` and `read_only` that were written. Names, descriptions and schemas stay."""
    examples, reads = typed(parts, "examples", dict[str, Json], {}), typed(parts, "read_only", list[str], [])
    known = {tool.name: tool for tool in tools}
    for name in (*examples, *reads):
        if name not in known:
            raise ValueError(f"there is no tool {name!r}{suggest(name, list(known))}")
    return [
        tool.model_copy(
            update={"example": examples.get(name, tool.example), "read_only": tool.read_only or name in reads}
        )
        for name, tool in known.items()
    ]


def revised(parts: Parts, changes: Parts, by_key: Iterable[str]) -> Parts:
    """A change replaces its part whole, but in the parts named it replaces only the keys that it gives."""
    merged = {key: parts.get(key, {}) | typed(changes, key, dict[str, Json]) for key in by_key if key in changes}
    return parts | changes | merged
