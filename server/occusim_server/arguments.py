"""Checks a call against its tool's schema, before any world is asked."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

import jsonschema_rs

from occusim_core import limits
from occusim_core.jsontext import Json, encode, loads, shorten, too_deep
from occusim_core.scenario import Tool
from occusim_core.scenariofile import validator
from occusim_core.yamlfile import suggest

# With any of these, a schema speaks for itself about arguments that `properties` does not list.
_OPEN = {"additionalProperties", "patternProperties", "allOf", "anyOf", "oneOf", "$ref", "if"}


class InvalidCall(Exception):
    """The message is for the agent. `arguments` is as much of them as a log can hold."""

    def __init__(self, message: str, arguments: Json) -> None:
        super().__init__(message)
        self.arguments = arguments


class ArgumentChecker:
    def __init__(self, tools: Iterable[Tool]) -> None:
        self._tools = {tool.name: tool for tool in tools}
        self._validators: dict[str, jsonschema_rs.Validator] = {}

    def check(self, name: str, arguments: Json) -> dict[str, Any]:
        """A private copy of the arguments, as the world gets them."""
        arguments = _copy(name, arguments)
        tool = self._tools.get(name)
        if tool is None:
            known = list(self._tools)
            message = f"Unknown tool {shorten(name, 80)!r}{suggest(name, known)}. The tools are: {', '.join(known)}."
            raise InvalidCall(message, arguments)
        if name not in self._validators:
            self._validators[name] = validator(tool.parameters)
        schema, declared = self._validators[name], tool.parameters.get("properties", {})
        problems = []
        if not schema.is_valid(arguments):
            arguments = _without_absent(tool, schema, arguments)
            for error in islice(schema.iter_errors(arguments), 5):
                where = ".".join(map(str, error.instance_path))
                problems.append(f"{where}: {shorten(error.message)}" if where else shorten(error.message))
        # Ignoring an argument such as `dry_run` would do what the agent did not mean.
        if isinstance(arguments, dict) and "properties" in tool.parameters and _OPEN.isdisjoint(tool.parameters):
            for key in islice((key for key in arguments if key not in declared), 5):
                problems.append(f"{shorten(key, 80)!r} is not a parameter{suggest(key, list(declared))}")
        if problems:
            raise InvalidCall(f"Invalid arguments for {name}: {'; '.join(problems)}", arguments)
        for key, value in arguments.items():
            # JSON Schema counts 2.0 as an integer, and a script's `range` does not.
            if type(value) is float and isinstance(rule := declared.get(key), dict) and rule.get("type") == "integer":
                arguments[key] = int(value)
        return arguments  # type: ignore[no-any-return]


def _copy(name: str, arguments: Json) -> Json:
    prefix = f"Invalid arguments for {shorten(name, 80)}"
    if too_deep(arguments):
        raise InvalidCall(f"{prefix}: nested more than {limits.NESTING} levels deep", None)
    try:
        text = encode(arguments)
    except ValueError:
        raise InvalidCall(f"{prefix}: not valid JSON", None) from None
    if len(text) > limits.ARGUMENT_BYTES:
        message = f"{prefix}: {len(text):,} bytes, over the limit of {limits.ARGUMENT_BYTES:,}"
        raise InvalidCall(message, shorten(text[:1000].decode(errors="ignore")))
    return loads(text)


def _without_absent(tool: Tool, schema: jsonschema_rs.Validator, arguments: Json) -> Json:
    """Models under strict decoding must send every parameter, and send null for those they leave out."""
    if not isinstance(arguments, dict):
        return arguments
    rejected = {error.instance_path[0] for error in schema.iter_errors(arguments) if error.instance_path}
    optional = rejected - set(tool.parameters.get("required", ()))
    return {key: value for key, value in arguments.items() if value is not None or key not in optional}
