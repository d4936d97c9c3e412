"""Reads a scenario from its file and finds, before any agent does, what could not be served."""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import jsonschema_rs

from occusim_core import limits, pycode, yamlfile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import encode, shorten
from occusim_core.scenario import Scenario, Tool
from occusim_core.yamlfile import Location, Misplaced

FILE_NAME = "scenario.yaml"
# The functions of checks that take tools' names, and in how many of their first arguments.
_TAKE_TOOLS = {
    "called": 1,
    "tried": 1,
    "never": 1,
    "returned": 1,
    "reported_from": 1,
    "always_before": 2,
    "in_order": None,
}


def load(path: Path) -> Scenario:
    document = yamlfile.read(path)
    scenario = document.validate(Scenario)
    script = None
    if scenario.script:
        if scenario.code:
            raise document.error(("code",), "give `script` or `code`, not both")
        script = path.parent / scenario.script
        if not script.resolve().is_relative_to(path.parent.resolve()):
            raise document.error(("script",), "the script must be inside the scenario's folder")
        if not script.is_file():
            raise document.error(("script",), f"there is no file {scenario.script!r} beside the scenario")
        scenario = scenario.changed(code=yamlfile.read_text(script, limits.CODE_BYTES))
    try:
        verify(scenario)
    except Misplaced as e:
        if script and e.location[0] == "code":
            raise OccusimError(f"{script}:{e.location[1]}: {e}") from None
        raise document.error(e.location, f"{'.'.join(map(str, e.location))}: {e}") from None
    return scenario


def save(scenario: Scenario, folder: Path) -> Path:
    """Write the scenario into a folder of its own, with its script beside it."""
    folder.mkdir(parents=True, exist_ok=True)
    if scenario.code:
        (folder / "world.py").write_text(scenario.code, encoding="utf-8")
    path = folder / FILE_NAME
    path.write_text(as_yaml(scenario.changed(code=None, script=scenario.code and "world.py")), encoding="utf-8")
    return path


def as_yaml(scenario: Scenario) -> str:
    return yamlfile.dump({"format": scenario.format} | scenario.model_dump(exclude_defaults=True))


def validator(schema: dict[str, Any]) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for(schema, offline=True, validate_formats=False)


def verify(scenario: Scenario) -> None:
    """Raise `Misplaced` for a schema or a piece of code that cannot work."""
    if len(encode(scenario.state)) > limits.STATE_BYTES:
        raise Misplaced(("state",), f"larger than the limit of {limits.STATE_BYTES:,} bytes")
    for index, tool in enumerate(scenario.tools):
        if tool.parameters.get("type") != "object":
            raise Misplaced(("tools", index, "parameters"), "the schema needs `type: object`")
        _compiled(tool.parameters, ("tools", index, "parameters"))
    if scenario.state_schema is not None:
        for error in _compiled(scenario.state_schema, ("state_schema",)).iter_errors(scenario.initial):
            raise Misplaced(("state", *error.instance_path), f"breaks state_schema: {shorten(error.message)}")
    for location, source, is_expression in _snippets(scenario):
        try:
            code = [pycode.expression(source)] if is_expression else pycode.statements(source)
        except pycode.CodeError as e:
            raise Misplaced(location, str(e)) from None
        if location[0] in ("checks", "helpers"):
            for problem in _misnamed(scenario, code):
                raise Misplaced(location, problem)
    if scenario.code is not None:
        try:
            module = pycode.statements(scenario.code)
        except pycode.CodeError as e:
            raise Misplaced(("code", e.line), str(e)) from None
        for index, tool in enumerate(scenario.tools):
            _verify_function(module, tool, index)


def _compiled(schema: dict[str, Any], location: Location) -> jsonschema_rs.Validator:
    try:
        return validator(schema)
    except (ValueError, jsonschema_rs.ReferencingError) as e:
        where = (*location, *getattr(e, "instance_path", ()))
        raise Misplaced(where, f"not a valid JSON Schema: {shorten(str(e).splitlines()[0])}") from None


def _snippets(scenario: Scenario) -> list[tuple[Location, str, bool]]:
    found: list[tuple[Location, str | None, bool]] = [(("helpers",), scenario.helpers, False)]
    found += [(("checks", i, "expect"), check.expect, True) for i, check in enumerate(scenario.checks)]
    for i, event in enumerate(scenario.events):
        found += [(("events", i, "when"), event.when, True), (("events", i, "do"), event.do, False)]
    for i, rule in enumerate(scenario.approvals):
        found += [(("approvals", i, key), getattr(rule, key), True) for key in ("when", "granted")]
    for i, person in enumerate(scenario.people):
        found += [(("people", i, "knows", j, "when"), k.when, True) for j, k in enumerate(person.knows)]
    return [(location, source, is_expression) for location, source, is_expression in found if source]


def _misnamed(scenario: Scenario, code: Iterable[ast.AST]) -> Iterator[str]:
    """A check that forbids a misspelt tool or argument would pass whatever the agent did."""
    for node in (node for root in code for node in ast.walk(root)):
        match node:
            case ast.Call(func=ast.Name(id=helper), args=args, keywords=keywords) if (
                helper in _TAKE_TOOLS and f"def {helper}(" not in scenario.helpers
            ):
                given = [item for arg in args[: _TAKE_TOOLS[helper]] for item in getattr(arg, "elts", [arg])]
                names = [item.value for item in given if isinstance(item, ast.Constant) and isinstance(item.value, str)]
                if unknown := [name for name in names if name not in scenario.served]:
                    yield f"there is no tool {unknown[0]!r}{yamlfile.suggest(unknown[0], list(scenario.served))}"
                elif names and len(names) == len(given):
                    known = [key for name in names for key in scenario.served[name].parameters.get("properties", ())]
                    for key in (keyword.arg for keyword in keywords if keyword.arg and known):
                        if key not in known:
                            yield f"{names[0]} has no parameter {key!r}{yamlfile.suggest(key, known)}"


def _verify_function(module: list[ast.stmt], tool: Tool, index: int) -> None:
    name = pycode.identifier(tool.name)
    function = next((s for s in reversed(module) if isinstance(s, ast.FunctionDef) and s.name == name), None)
    if function is None:
        raise Misplaced(("tools", index, "name"), f"the script has no function {name}(state, ...)")
    here, signature = ("code", function.lineno), function.args
    positional = [argument.arg for argument in (*signature.posonlyargs, *signature.args)]
    if not positional:
        raise Misplaced(here, f"{name} must take the state as its first parameter")
    accepted = positional[1:] + [argument.arg for argument in signature.kwonlyargs]
    needed = positional[1 : len(positional) - len(signature.defaults)]
    needed += [a.arg for a, default in zip(signature.kwonlyargs, signature.kw_defaults, strict=True) if not default]
    declared = tool.parameters.get("properties", {})
    for parameter in declared:
        if parameter not in accepted and not signature.kwarg:
            raise Misplaced(here, f"{name} does not take {parameter!r}, which the tool declares")
    for parameter in needed:
        if parameter not in tool.parameters.get("required", []):
            raise Misplaced(here, f"{name} needs {parameter!r}: give it a default, or list it in `required`")
