"""What can be said of a scenario's tools and replies by their shape alone."""

import re
from collections.abc import Iterator

from occusim_core.jsontext import Json
from occusim_core.patches import pointer
from occusim_core.scenario import Tool

_NAME = re.compile(r"[A-Za-z0-9_-]{1,40}")
_KINDS = {dict: "an object", list: "a list", str: "text", bool: "true or false", int: "a number", float: "a number"}


def unportable(tool: Tool) -> Iterator[str]:
    """What some provider or host would reject."""
    if not _NAME.fullmatch(tool.name):
        yield "its name must be at most 40 letters, digits, _ and -"
    for keyword in ("oneOf", "anyOf", "allOf"):
        if keyword in tool.parameters:
            yield f"its parameters have {keyword} at the top"
    for path, schema in _subschemas(tool.parameters, ()):
        kinds = schema.get("type") if isinstance(schema.get("type"), list) else [schema.get("type")]
        if "$ref" in schema:
            yield f"{pointer(path) or 'its root'} uses $ref"
        items = schema.get("items")
        if "array" in kinds and not (isinstance(items, dict) and items.keys() & {"type", "anyOf", "$ref"}):
            yield f"the array {pointer(path)} has no typed `items`"


def _subschemas(schema: Json, path: tuple[str | int, ...]) -> Iterator[tuple[tuple[str | int, ...], Json]]:
    if not isinstance(schema, dict):
        return
    yield path, schema
    for key, child in schema.get("properties", {}).items():
        yield from _subschemas(child, (*path, key))
    for key in ("items", "additionalProperties"):
        yield from _subschemas(schema.get(key), (*path, key))
    for key in ("oneOf", "anyOf", "allOf"):
        for index, child in enumerate(schema.get(key, ())):
            yield from _subschemas(child, (*path, key, index))


def misfits(reply: Json, examples: list[Json], path: str = "") -> Iterator[str]:
    """Where a reply has a field or a type that its example would not lead a simulator to give."""
    examples = [example for example in examples if example is not None]
    if reply is None or not examples:
        return
    alike = [example for example in examples if _KINDS[type(example)] == _KINDS[type(reply)]]
    if not alike:
        yield f"{path or 'the reply'} is {_KINDS[type(reply)]}, and {_KINDS[type(examples[0])]} in the example"
    elif isinstance(reply, list):
        items = [item for example in alike for item in example]
        for item in reply:
            yield from misfits(item, items, f"{path}/*")
    elif isinstance(reply, dict) and (known := {key for example in alike for key in example}):
        # Below the top, keys that are not plain words are data: ids, dates, names.
        table = bool(path) and (known.isdisjoint(reply) or not all(re.fullmatch("[a-z][A-Za-z_]*", k) for k in known))
        for key, value in reply.items():
            if key in known:
                yield from misfits(value, [example.get(key) for example in alike], f"{path}/{key}")
            elif not table:
                yield f"{path}/{key} is not in the example"
