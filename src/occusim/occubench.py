"""Turns OccuBench's tasks (Qwen Team and CUHK, Apache-2.0) into scenarios."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from occusim_core import scenariofile, yamlfile
from occusim_core.errors import OccusimError
from occusim_core.files import write_atomically
from occusim_core.scenario import HOUSEKEEPING, Scenario

DATASET = "gregH/OccuBench"
TASKS = "eval_benchmark_solvable.jsonl"
POOL = "task_scenario_all_pool.jsonl"
CONFIGS = "world_model_configs"
_LARGEST = 512 * 1024 * 1024
_PYTHON_TYPES = {
    "float": "number",
    "int": "integer",
    "str": "string",
    "bool": "boolean",
    "dict": "object",
    "list": "array",
}
# The prose is a template. Its slots are filled from fields that we keep apart, and its examples of a
# request describe a wire format that is not ours. All else may be a rule, and stays.
_SCAFFOLDING = re.compile(
    r"""
      ^Semantic\ description\ of\ fields:\n
    | ^The\ Agent\ interacts\ with\ the\ environment\ by\ calling\ action\ functions\.\ The\ action\ set\ [\w ]+:\n
    | ^[ ]*```json\n\s*\{\{\w+\}\}\n\s*```\n
    | ^(?:Example(?:\ [Ii]nput)?:\n)?```json\n\s*\{\{\s*"name":[^`]*?"arguments":[^`]*?```\n
    """,
    re.MULTILINE | re.VERBOSE,
)
# Whole lines that say only what our own prompt says, or that describe the authors' wire format.
_BOILERPLATE = re.compile(
    r"""^[-* ]*(?:
        (?:Clear\ )?Role[*:]+\ Language\ World\ Model\ \(LWM\)\.?
      | Format[*:]+\ Strictly\ adhere\ to\ [A-Za-z ]*JSON[A-Za-z ]*\.
      | Quality[*:]+\ Language\ must\ be\ clear[a-z, ]*\.
      | Encapsulation[*:]+\ (?:Strictly\ h|H)ide\ the\ internal\ state\ structure(?:\ from\ the\ output)?\.
        \ Only\ expose\ information\ (?:that\ is\ )?explicitly\ [a-z ]*\.
      | This\ scenario\ has\ an\ explicit\ state\ representation[a-z ]*\.\ The\ current\ state\ is\ [\w ]+:
      | All\ interactions\ between\ the\ World\ Model\ and\ the\ Agent\ must\ maintain\ \w+\ context\ consistency\.
      | The\ `observation`\ (?:returned\ )?for\ each\ action\ must\ be\ a\ JSON\ object\.
      | The\ Agent\ (?:will\ submit|submits)\ action\ requests\ via\ a\ structured\ JSON\ object[A-Za-z. ]*:
      | `"(?:name|arguments)"`:[^\n]*
      | The\ remaining\ fields\ are\ the\ parameter[^\n]*
      | For\ every\ action[a-z, ]*return\ a\ structured\ JSON\ object\ containing\ \*\*ONLY\*\*\ the\ return\ fields
        \ declared\ in\ [a-z' ]*definition(?:\ \(the\ Observation\))?\.
    )\n""",
    re.MULTILINE | re.VERBOSE,
)
# A sentence that introduced a slot or an example, and now introduces nothing.
_DANGLING = re.compile(
    r"(?:Example[A-Za-z ]*|The (?:action set|current state) is [A-Za-z ]*):(?=\n(?![`{\d -]))", re.MULTILINE
)
_EMPTY_SECTION = re.compile(r"^(#+) [^\n]*\n(?=(#+) )", re.MULTILINE)


@dataclass
class Imported:
    written: int = 0
    unchanged: int = 0
    kept: list[Path] = field(default_factory=list)
    """Files that differ from the import, and may hold someone's edits."""
    failed: list[str] = field(default_factory=list)


def download() -> Path:
    from huggingface_hub import hf_hub_download

    try:
        names = (TASKS, POOL, f"{CONFIGS}.jsonl")
        # One revision for all three: a snapshot's folder is named for its commit.
        first = Path(hf_hub_download(DATASET, f"data/{names[0]}", repo_type="dataset"))
        for name in names[1:]:
            hf_hub_download(DATASET, f"data/{name}", repo_type="dataset", revision=first.parent.parent.name)
    except Exception as e:
        raise OccusimError(
            f"cannot download {DATASET} from Hugging Face ({str(e).strip().partition(chr(10))[0]}); "
            "clone the OccuBench repository and pass its folder instead"
        ) from None
    return first.parent


@dataclass
class Source:
    tasks: list[tuple[str, dict[str, Any]]]
    """Each with its file and line."""
    configs: dict[str, dict[str, Any]]
    pool: dict[Any, dict[str, Any]]

    def scenario(self, task: dict[str, Any]) -> Scenario:
        if task["env_name"] not in self.configs:
            raise ValueError(f"its world {task['env_name']} is not in {CONFIGS}")
        return convert(task, self.configs[task["env_name"]], self.pool.get(task.get("task_scenario_name"), {}))


def read(folder: Path, result: Imported) -> Source:
    data = next((found for found in (folder, folder / "data") if (found / TASKS).is_file()), None)
    if data is None:
        raise OccusimError(f"{folder}: no {TASKS} here or in data/; give a clone of OccuBench or its data folder")
    pool = (
        {row.get("task_scenario_name"): row for _, row in _rows(data / POOL, result)} if (data / POOL).exists() else {}
    )
    return Source(list(_rows(data / TASKS, result)), _configs(data, result), pool)


def import_all(folder: Path, out: Path, overwrite: bool = False) -> Imported:
    result, seen = Imported(), set()
    source = read(folder, result)
    for place, task in source.tasks:
        try:
            scenario = source.scenario(task)
            if scenario.id in seen:
                raise ValueError(f"task {task['task_id']} is listed twice")
        except ValidationError as e:
            result.failed.append(f"{place}: {yamlfile.explain(e.errors()[0], Scenario)[1]}")
        except KeyError as e:
            result.failed.append(f"{place}: the field {e} is missing")
        except (ValueError, TypeError, AttributeError) as e:
            result.failed.append(f"{place}: {e}")
        else:
            seen.add(scenario.id)
            _store(scenario, out / scenario.id / scenariofile.FILE_NAME, overwrite, result)
    return result


def _store(scenario: Scenario, path: Path, overwrite: bool, result: Imported) -> None:
    text = scenariofile.as_yaml(scenario).encode()
    if path.exists() and path.read_bytes() == text:
        result.unchanged += 1
    elif path.exists() and not overwrite:
        result.kept.append(path)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text, 0o666)
        result.written += 1


def _rows(path: Path, result: Imported) -> Iterator[tuple[str, dict[str, Any]]]:
    for number, line in enumerate(yamlfile.read_text(path, _LARGEST).split("\n"), 1):
        if line.strip() and (row := _object(line, f"{path}:{number}", result)) is not None:
            yield f"{path}:{number}", row


def _object(text: str, place: str, result: Imported) -> dict[str, Any] | None:
    try:
        if isinstance(value := json.loads(text), dict):
            return value
        result.failed.append(f"{place}: expected a JSON object")
    except ValueError as e:
        result.failed.append(f"{place}: not JSON ({e})")
    return None


def _configs(data: Path, result: Imported) -> dict[str, dict[str, Any]]:
    if (lines := data / f"{CONFIGS}.jsonl").is_file():
        return {row.get("env_name") or row.get("environment_name", ""): row for _, row in _rows(lines, result)}
    if not (data / CONFIGS).is_dir():
        raise OccusimError(f"{data}: neither {CONFIGS}/ nor {CONFIGS}.jsonl is here")
    found = ((p.stem, _object(yamlfile.read_text(p), str(p), result)) for p in (data / CONFIGS).glob("*.json"))
    return {name: config for name, config in found if config is not None}


def convert(task: dict[str, Any], config: dict[str, Any], place: dict[str, Any]) -> Scenario:
    tools = {tool["name"]: tool for tool in map(_tool, _decoded(config["action_set_definitions"]))}
    descriptions = _decoded(config.get("state_description")) or {}
    scenario = Scenario.model_validate(
        {
            "id": f"occubench-{task['task_id']}",
            "title": task.get("task_scenario_name"),
            "industry": place.get("category"),
            "domain": place.get("domain"),
            "difficulty": task.get("difficulty_level"),
            "source": f"OccuBench task {task['task_id']}, by the Qwen Team and CUHK, under Apache-2.0",
            "origin": "imported",
            "task": task["agent_instruction"],
            "world": rules(config["world_model_system_prompt"]),
            "state": _decoded(config.get("task_initial_state")),
            "state_descriptions": descriptions if isinstance(descriptions, dict) else {"state": descriptions},
            "tools": list(tools.values()),
            "rubric": [task["verification_plan"]],
        }
    )
    scenariofile.verify(scenario)
    return scenario


def _decoded(value: Any) -> Any:
    """Dataset exports keep nested records as JSON text."""
    return json.loads(value) if isinstance(value, str) and value.lstrip().startswith(("{", "[")) else value


def _tool(action: dict[str, Any]) -> dict[str, Any]:
    parameters: dict[str, Any] = {"type": "object", "properties": {}} | (action.get("parameters") or {})
    # Left among the parameters, the example would be shown to the agent.
    misplaced = parameters.pop("example_output", None), parameters["properties"].pop("example_output", None)
    name = action["name"]
    return {
        "name": f"{name}_in_system" if name in HOUSEKEEPING else name,
        "description": action.get("description"),
        "parameters": _schema(parameters),
        "example": next((found for found in (action.get("example_output"), *misplaced) if found is not None), None),
    }


def _schema(schema: Any) -> Any:
    """The schema with Python's names for types, which the model that wrote it may have used, made JSON's."""
    if not isinstance(schema, dict):
        return schema
    fixed = dict(schema)
    if isinstance(kind := schema.get("type"), str):
        fixed["type"] = _PYTHON_TYPES.get(kind, kind)
    if isinstance(schema.get("properties"), dict):
        fixed["properties"] = {name: _schema(part) for name, part in schema["properties"].items()}
    return fixed | {"items": _schema(schema["items"])} if "items" in schema else fixed


def rules(prompt: str) -> str:
    prose = prompt.replace("\r\n", "\n").partition("\n{{initial_state}}: ")[0] + "\n"
    prose = _SCAFFOLDING.sub("", re.sub(r"[ \t]+\n", "\n", prose))
    prose = re.sub(r"\n\n+", "\n", _BOILERPLATE.sub("", prose)).replace("{{", "{").replace("}}", "}")
    prose = re.sub(r"(?<![\w)])\*\*([A-Za-z][^*\n]*)\*\*", r"\1", prose)
    prose = re.sub(r" *\n\n*", "\n", _DANGLING.sub("", prose))
    return _EMPTY_SECTION.sub(lambda found: found[0] if len(found[2]) > len(found[1]) else "", prose).lstrip()
