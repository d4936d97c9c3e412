"""Calls as a person types them."""

import shlex
from typing import Any

from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, loads
from occusim_core.scenario import Tool


def parameters(tool: Tool | None) -> dict[str, dict[str, Any]]:
    declared = tool.parameters.get("properties", {}) if tool else {}
    return {name: schema if isinstance(schema, dict) else {} for name, schema in declared.items()}


def kind(schema: dict[str, Any]) -> str:
    named = schema.get("enum") or schema.get("type", "any")
    return "|".join(map(str, named)) if isinstance(named, list) else str(named)


def signature(tool: Tool) -> str:
    required = tool.parameters.get("required", ())
    words = [(f"{name}=<{kind(schema)}>", name in required) for name, schema in parameters(tool).items()]
    return " ".join([tool.name, *(word if needed else f"[{word}]" for word, needed in words)])


def value(text: str, schema: dict[str, Any]) -> Json:
    """Text where the tool takes text, so that an id such as 1017 stays one; otherwise JSON, if it is JSON."""
    types = schema.get("type", [])
    if "string" in (types if isinstance(types, list) else [types]) or text in schema.get("enum", ()):
        return text
    try:
        return loads(text)
    except ValueError:
        return text


def arguments(text: str, tool: Tool | None) -> dict[str, Json]:
    """From a JSON object, or from name=value words quoted as in a shell."""
    try:
        if text.startswith("{"):
            return dict(loads(text))
        pairs = [word.partition("=") for word in shlex.split(text)]
    except ValueError as e:
        raise OccusimError(f"these arguments cannot be read: {e}") from None
    for name, sign, _ in pairs:
        if not sign:
            raise OccusimError(f"expected name=value, not {name!r}; put a value with spaces in quotes")
    return {name: value(given, parameters(tool).get(name, {})) for name, _, given in pairs}
