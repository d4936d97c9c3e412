"""One tool for each operation of an OpenAPI 3 or Swagger 2 spec."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from occusim.twins.dialect import MIXED, as_object, json_schema
from occusim.twins.references import inlined, target
from occusim.twins.toolset import Toolset, example_of
from occusim_core import yamlfile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, loads

_METHODS = ("get", "put", "post", "delete", "patch", "head", "options")
_READS = ("get", "head", "options")
_CLIENTS_HEADERS = ("authorization", "accept", "content-type")
_OF_PARAMETER = {"name", "in", "required", "collectionFormat", "allowEmptyValue", "style", "explode"}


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
    properties, required, dependent = {}, [], {}
    for (place, name), parameter in parameters.items():
        if place == "body":
            body = parameter
        elif place != "cookie" and not (place == "header" and name.lower() in _CLIENTS_HEADERS):
            key = f"{name}_{place}" if name in properties else name
            own = {k: v for k, v in parameter.items() if k not in _OF_PARAMETER and k != "content"}
            schema = as_object(_content(parameter).get("schema", own))
            properties[key] = json_schema(schema | {k: parameter[k] for k in ("description",) if k in parameter})
            required += [key] if parameter.get("required") or place == "path" else []
    if body:
        schema = json_schema(as_object(_content(body).get("schema", {})))
        fields = schema.get("properties")
        if (
            fields
            and MIXED.isdisjoint(schema)
            and not schema.get("additionalProperties")
            and properties.keys().isdisjoint(fields)
        ):
            properties |= fields
            needed = schema.get("required", [])
            if body.get("required"):
                required += needed
            else:
                # The body may be left out, but one that is sent must be whole.
                dependent = {name: rest for name in fields if (rest := [other for other in needed if other != name])}
        else:
            key = "request_body" if "body" in properties else "body"
            properties[key] = schema
            required += [key] if body.get("required") else []
    rules = {"required": required, "dependentRequired": dependent}
    texts = dict.fromkeys(str(operation[key]).strip() for key in ("summary", "description") if operation.get(key))
    return {
        "description": "\n\n".join(texts) or f"{method.upper()} {route}",
        "parameters": {"type": "object", "properties": properties} | {key: rule for key, rule in rules.items() if rule},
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
                return content.get("example") or example_of(json_schema(content.get("schema"), request=False))
    return None
