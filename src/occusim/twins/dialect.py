"""OpenAPI's dialect as JSON Schema. Where the two must differ, the result accepts more, and never less."""

from collections.abc import Set as AbstractSet
from typing import Any

from occusim.twins.references import was_cut
from occusim_core.jsontext import Json

MIXED = {"oneOf", "anyOf", "allOf"}
_NOT_SCHEMA = {"nullable", "example", "xml", "externalDocs", "discriminator"}
_HOLD_ONE = {"items", "additionalProperties", "unevaluatedProperties", "unevaluatedItems", "contains", "not", "if"}


def as_object(schema: Json) -> Json:
    """OpenAPI 3.1 allows `true` and `false` wherever it does a schema."""
    return {} if schema is True else {"not": {}} if schema is False else schema or {}


def json_schema(schema: Json, request: bool = True, theirs: AbstractSet[str] = frozenset()) -> Json:
    """A request leaves out the fields that only the server sets: `theirs`, and those that this schema marks."""
    if not isinstance(schema, dict):
        return schema
    theirs = theirs | _read_only_fields(schema) if request else theirs
    fixed = _widened({k: v for k, v in schema.items() if k not in _NOT_SCHEMA and not k.startswith("x-")})
    for key, value in fixed.items():
        if key in _HOLD_ONE:
            fixed[key] = json_schema(value, request)
        elif key in ("then", "else"):
            fixed[key] = json_schema(value, request, theirs)
        elif key in MIXED:
            fixed[key] = [json_schema(part, request, theirs) for part in value]
        elif key == "prefixItems":
            fixed[key] = [json_schema(part, request) for part in value]
        elif key in ("properties", "patternProperties"):
            fixed[key] = {name: json_schema(part, request) for name, part in value.items() if name not in theirs}
        elif key == "required" and isinstance(value, list):
            fixed[key] = [name for name in value if name not in theirs]
    for flag, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(fixed.get(flag), bool) and fixed.pop(flag) and bound in fixed:
            fixed[flag] = fixed.pop(bound)
    if fixed.get("type") == "file":
        fixed["type"] = "string"
    if schema.get("nullable") and isinstance(fixed.get("type"), str):
        fixed["type"] = [fixed["type"], "null"]
    return _joined(fixed)


def _read_only(schema: Json) -> bool:
    return isinstance(schema, dict) and bool(schema.get("readOnly") or any(map(_read_only, schema.get("allOf", []))))


def _read_only_fields(schema: Json) -> set[str]:
    """Those of the schema itself, of any part of it, and of all its alternatives alike."""
    if not isinstance(schema, dict):
        return set()
    names = {name for name, part in schema.get("properties", {}).items() if _read_only(part)}
    for key in ("oneOf", "anyOf"):
        if schema.get(key):
            names |= set.intersection(*map(_read_only_fields, schema[key]))
    return names.union(*map(_read_only_fields, schema.get("allOf", [])))


def _widened(schema: dict[str, Any]) -> dict[str, Any]:
    """A cut reference matches anything, so it must not stand where a match can count against a value."""
    for key, dropped in (("not", {"not"}), ("if", {"if", "then", "else"}), ("contains", {"maxContains"})):
        if was_cut(schema.get(key)):
            schema = {name: value for name, value in schema.items() if name not in dropped}
    if was_cut(schema.get("oneOf")):
        either = {"anyOf": schema.pop("oneOf")}
        schema |= {"allOf": [*schema.get("allOf", []), either]} if "anyOf" in schema else either
    return schema


def _joined(schema: dict[str, Any]) -> dict[str, Any]:
    """An `allOf` of plain objects, which is how specs write inheritance, as one object."""
    parts = [*map(as_object, schema.get("allOf", [])), {key: value for key, value in schema.items() if key != "allOf"}]
    names = [name for part in parts for name in part.get("properties", {})]
    plain = all(part.keys() <= {"type", "properties", "required", "description", "title"} for part in parts)
    if "allOf" not in schema or not names or not plain or len(set(names)) < len(names):
        return schema
    return {key: value for part in parts for key, value in part.items()} | {
        "properties": {name: field for part in parts for name, field in part.get("properties", {}).items()},
        "required": list(dict.fromkeys(name for part in parts for name in part.get("required", []))),
    }
