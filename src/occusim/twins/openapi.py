"""One tool for each operation of an OpenAPI 3 or Swagger 2 spec."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from occusim.twins.references import inlined, target
from occusim.twins.toolset import Toolset, example_of
from occusim_core import yamlfile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, loads

_METHODS = ("get", "put", "post", "delete", "patch", "head", "options")
_READS = ("get", "head", "options")
_CLIENTS_HEADERS = ("authorization", "accept", "content-type")
_NOT_SCHEMA = {"nullable", "example", "xml", "externalDocs", "discriminator"}
_OF_PARAMETER = {"name", "in", "required", "collectionFormat", "allowEmptyValue", "style", "explode"}
_MIXED = {"oneOf", "anyOf", "allOf"}


def read(path: Path, patterns: Sequence[str] = ()) -> Toolset:
    spec = _load(path)
    if not (isinstance(spec, dict) and spec.keys() & {"openapi", "swagger"} and isinstance(spec.get("paths"), dict)):
        raise OccusimError(f"{path}: not an OpenAPI spec, which has `openapi` or `swagger`, and `paths`")
    info = spec["info"] if isinstance(spec.get("info"), dict) else {}
    toolset = Toolset(str(info.get("title") or path.stem), str(info.get("description") or ""), patterns)
    for route, item in spec["paths"].items():
        if not isinstance(item, dict):
            continue
        try:
            item = target(str(item["$ref"]), spec) if "$ref" in item else item
        except ValueError as e:
            toolset.left_out.append(f"{route}: {e}")
        for method, operation in item.items():
            if (
                method in _METHODS
                and isinstance(operation, dict)
                and toolset.wants(name := _name(method, route, operation))
            ):
                try:
                    toolset.add(name=name, **_tool(method, route, item, operation, spec))
                except ValueError as e:
                    toolset.left_out.append(f"{name}: {e}")
                except (KeyError, TypeError, AttributeError):
                    toolset.left_out.append(f"{name}: its parameters or body are not as OpenAPI defines them")
    return toolset.require_some()


def _load(path: Path) -> Json:
    if path.suffix.lower() != ".json":
        return yamlfile.read(path).data
    try:
        return loads(yamlfile.read_text(path))
    except ValueError as e:
        raise OccusimError(f"{path}: not JSON ({e})") from None


def _name(method: str, route: str, operation: dict[str, Any]) -> str:
    if given := operation.get("operationId"):
        return re.sub(r"[^A-Za-z0-9_./-]+", "_", str(given))
    return "_".join([method, *re.findall(r"[A-Za-z0-9]+", route)])


def _tool(method: str, route: str, item: Json, operation: Json, spec: Json) -> dict[str, Any]:
    listed = inlined([*item.get("parameters", []), *operation.get("parameters", [])], spec)
    parameters = {(parameter["in"], parameter["name"]): parameter for parameter in listed}
    body = inlined(operation.get("requestBody"), spec)
    properties, required = {}, []
    for (place, name), parameter in parameters.items():
        if place == "body":
            body = parameter
        elif place != "cookie" and not (place == "header" and name.lower() in _CLIENTS_HEADERS):
            key = f"{name}_{place}" if name in properties else name
            schema = _content(parameter).get("schema") or {k: v for k, v in parameter.items() if k not in _OF_PARAMETER}
            properties[key] = _schema(schema | {k: parameter[k] for k in ("description",) if k in parameter})
            required += [key] if parameter.get("required") or place == "path" else []
    if body:
        schema = _schema(_content(body).get("schema", {}))
        fields = schema.get("properties")
        if (
            fields
            and _MIXED.isdisjoint(schema)
            and not schema.get("additionalProperties")
            and properties.keys().isdisjoint(fields)
        ):
            properties |= fields
            required += schema.get("required", [])
        else:
            key = "request_body" if "body" in properties else "body"
            properties[key] = schema
            required += [key] if body.get("required") else []
    texts = dict.fromkeys(str(operation[key]).strip() for key in ("summary", "description") if operation.get(key))
    return {
        "description": "\n\n".join(texts) or f"{method.upper()} {route}",
        "parameters": {"type": "object", "properties": properties} | ({"required": required} if required else {}),
        "example": _example(operation, spec),
        "read_only": method in _READS,
    }


def _content(holder: Json) -> Json:
    """What holds the schema of a parameter, a body or a response: the part for JSON, if there is a choice."""
    kinds = holder.get("content") or {"": holder}
    return next((part for kind, part in kinds.items() if "json" in kind), next(iter(kinds.values()))) or {}


def _example(operation: Json, spec: Json) -> Json:
    for status, response in sorted(operation.get("responses", {}).items()):
        if status.startswith("2"):
            # A tool is worth having without its example.
            with suppress(ValueError, AttributeError):
                content = _content(inlined(response, spec))
                return content.get("example") or example_of(_schema(content.get("schema"), request=False))
    return None


def _schema(schema: Json, request: bool = True) -> Json:
    """OpenAPI's dialect as JSON Schema. A request leaves out the fields that only the server sets."""
    if not isinstance(schema, dict):
        return schema
    fixed = {key: value for key, value in schema.items() if key not in _NOT_SCHEMA and not key.startswith("x-")}
    for key in fixed.keys() & {"items", "additionalProperties", "not"}:
        fixed[key] = _schema(fixed[key], request)
    for key in fixed.keys() & _MIXED:
        fixed[key] = [_schema(part, request) for part in fixed[key]]
    if "properties" in fixed:
        theirs = {
            name for name, part in fixed["properties"].items() if request and part is not True and part.get("readOnly")
        }
        fixed["properties"] = {n: _schema(part, request) for n, part in fixed["properties"].items() if n not in theirs}
        if isinstance(fixed.get("required"), list):
            fixed["required"] = [name for name in fixed["required"] if name not in theirs]
    for flag, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(fixed.get(flag), bool) and fixed.pop(flag) and bound in fixed:
            fixed[flag] = fixed.pop(bound)
    if fixed.get("type") == "file":
        fixed["type"] = "string"
    if schema.get("nullable") and isinstance(fixed.get("type"), str):
        fixed["type"] = [fixed["type"], "null"]
    return _joined(fixed)


def _joined(schema: dict[str, Any]) -> dict[str, Any]:
    """An `allOf` of plain objects, which is how specs write inheritance, as one object."""
    parts = [*schema.get("allOf", []), {key: value for key, value in schema.items() if key != "allOf"}]
    names = [name for part in parts for name in part.get("properties", {})]
    plain = all(part.keys() <= {"type", "properties", "required", "description", "title"} for part in parts)
    if "allOf" not in schema or not names or not plain or len(set(names)) < len(names):
        return schema
    return {key: value for part in parts for key, value in part.items()} | {
        "properties": {name: field for part in parts for name, field in part.get("properties", {}).items()},
        "required": list(dict.fromkeys(name for part in parts for name in part.get("required", []))),
    }
