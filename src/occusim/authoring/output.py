"""Writes results into --out, and never over what a person may have written."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel

from occusim_core import files, scenariofile
from occusim_core.errors import OccusimError
from occusim_core.scenario import Scenario
from occusim_core.scenariofile import FILE_NAME

SCRIPT_NAME = "world.py"


def slug(text: str, otherwise: str = "scenario") -> str:
    """A name for a folder and an id, which can lead nowhere else."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", letters))[:60].strip("-") or otherwise


def require_free(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.exists() or path.is_symlink():
            raise OccusimError(f"{path} is already there, and is never overwritten: move it, or choose another --out")


def publish(folder: Path, texts: dict[str, str]) -> None:
    """Write all of the files or none. One that is there already must have the same text."""
    data = {folder / name: text.encode() for name, text in texts.items()}
    require_free(path for path in data if not (path.is_file() and path.read_bytes() == data[path]))
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in data.items():
        files.write_atomically(path, content, 0o666)


def save(scenario: Scenario, folder: Path) -> Path:
    script = {SCRIPT_NAME: scenario.code} if scenario.code else {}
    text = scenariofile.as_yaml(scenario.changed(code=None, script=SCRIPT_NAME if script else None))
    publish(folder, script | {FILE_NAME: text})
    return folder / FILE_NAME


def set_aside(scenario: Scenario, folder: Path) -> Path:
    """Keep a draft that was turned down, under a name by which no folder of scenarios takes it in."""
    text, number = scenariofile.as_yaml(scenario), 1
    path = folder / f"{scenario.id}.draft.yaml"
    while path.exists() and path.read_bytes() != text.encode():
        path = folder / f"{scenario.id}.draft-{(number := number + 1)}.yaml"
    publish(folder, {path.name: text})
    return path


def record(report: BaseModel, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    files.write_atomically(path, report.model_dump_json(indent=2).encode() + b"\n", 0o666)
