"""Reads an occupation's tasks from the text files of the O*NET database (US Department of Labor, CC BY 4.0)."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from occusim_core import yamlfile
from occusim_core.errors import OccusimError

STATEMENTS = "Task Statements.txt"
RATINGS = "Task Ratings.txt"
_CODE = "O*NET-SOC Code"


@dataclass(frozen=True)
class Task:
    id: int
    text: str
    type: str
    importance: float | None


def tasks(folder: Path, code: str, supplemental: bool = False) -> list[Task]:
    """The Core tasks, the most important first where the folder has the ratings."""
    if not re.fullmatch(r"\d\d-\d{4}(\.\d\d)?", code):
        raise OccusimError(f"{code!r} is not an O*NET-SOC code such as 43-4051.00")
    code = code if "." in code else f"{code}.00"
    path = next(iter(sorted(folder.glob(STATEMENTS)) or sorted(folder.glob(f"*/{STATEMENTS}"))), None)
    if path is None:
        raise OccusimError(f"{folder}: no {STATEMENTS!r} here; unpack the O*NET database's text files into it")
    importance = {}
    if (ratings := path.with_name(RATINGS)).exists():
        for line, (id, scale, value) in _rows(ratings, code, "Task ID", "Scale ID", "Data Value"):
            if scale == "IM":
                importance[_number(id, ratings, line)] = _number(value, ratings, line)
    found = []
    for line, (number, text, kind) in _rows(path, code, "Task ID", "Task", "Task Type"):
        task_id = int(_number(number, path, line))
        found.append(Task(task_id, text, kind, importance.get(task_id)))
    if not found:
        raise OccusimError(f"{path}: no occupation has the code {code}")
    wanted = [task for task in found if supplemental or task.type.lower() == "core"]
    if not wanted:
        raise OccusimError(f"O*NET rates none of the {len(found)} tasks of {code} as Core; pass --supplemental")
    return sorted(wanted, key=lambda task: (task.type.lower() != "core", -(task.importance or 0)))


def _rows(path: Path, code: str, *columns: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(yamlfile.read_text(path, 256 * 1024 * 1024), newline=None), delimiter="\t")
    head = [cell.strip() for cell in next(reader, [])]
    for column in (_CODE, *columns):
        if column not in head:
            raise OccusimError(f"{path}:1: no tab-separated column {column!r}; use O*NET's own text file")
    first, *places = (head.index(column) for column in (_CODE, *columns))
    for row in reader:
        if len(row) > first and row[first].strip() == code:
            if len(row) <= max(places):
                raise OccusimError(f"{path}:{reader.line_num}: this row has too few columns")
            yield reader.line_num, [row[place].strip() for place in places]


def _number(text: str, path: Path, line: int) -> float:
    if not re.fullmatch(r"\d+(\.\d+)?", text):
        raise OccusimError(f"{path}:{line}: {text!r} is not a number")
    return float(text)
