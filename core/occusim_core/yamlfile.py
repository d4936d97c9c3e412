"""YAML as people mean it, with errors that name the file and line.

Only what is plainly a JSON number, boolean or null becomes one. `2026-03-01`, `no`, `007` and `12:30`
stay the text that was written, and so does every key.
"""

import difflib
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from occusim_core import limits
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, brief, walk

M = TypeVar("M", bound=BaseModel)
Location = tuple[str | int, ...]

_INTEGER = re.compile(r"(0|-?[1-9][0-9]{0,99})$")
_FLOAT = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+([eE][-+]?[0-9]+)?|[eE][-+][0-9]+)$")
_WORDS = (
    dict.fromkeys(("", "~", "null", "Null", "NULL"))
    | dict.fromkeys(("true", "True", "TRUE"), True)
    | dict.fromkeys(("false", "False", "FALSE"), False)
)
_TEXT_TAGS = ("!", "tag:yaml.org,2002:str")


class Misplaced(ValueError):
    """Raised by a model's validator to say where, below that model, the fault lies."""

    def __init__(self, location: Location, message: str) -> None:
        super().__init__(message)
        self.location = location


@dataclass
class Document:
    path: Path
    data: Json
    lines: dict[Location, int]

    def error(self, location: Location, message: str) -> OccusimError:
        while location and location not in self.lines:
            location = location[:-1]
        return OccusimError(f"{self.path}:{self.lines.get(location, 1)}: {message}")

    def validate(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as e:
            # A misspelt key also shows as a missing one, and the spelling is the cause.
            errors = sorted(e.errors(), key=lambda error: error["type"] != "extra_forbidden")
            found = [str(self.error(*explain(error, model))) for error in errors[:10]]
            raise OccusimError("\n".join(found)) from None


def explain(error: ErrorDetails, model: type[BaseModel]) -> tuple[Location, str]:
    """Where a validation error lies, and its cause in plain words."""
    location, cause = error["loc"], error.get("ctx", {}).get("error")
    if error["type"] == "extra_forbidden":
        schemas = (part for _, part in walk(model.model_json_schema()) if isinstance(part, dict))
        known = {key for schema in schemas for key in schema.get("properties", ())} - {location[-1]}
        return location, f"unknown key {location[-1]!r}{suggest(str(location[-1]), sorted(known))}"
    if isinstance(cause, Misplaced):
        location = (*location, *cause.location)
    if error["type"] == "missing":
        message = "this key is required"
    elif error["type"] in ("model_type", "dict_type"):
        message = f"expected keys and values, not {brief(error['input'], 60)}"
    else:
        message = str(cause) if cause else f"{error['msg']}, not {brief(error['input'], 60)}"
    return location, f"{'.'.join(map(str, location))}: {message}" if location else message


def suggest(word: str, known: Sequence[str]) -> str:
    close = difflib.get_close_matches(word[:200], known, n=1)
    return f" (did you mean {close[0]!r}?)" if close else ""


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as e:
        raise OccusimError(f"{path}: {e.strerror}") from None
    if len(data) > limit:
        raise OccusimError(f"{path}: larger than the limit of {limit:,} bytes")
    return data


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    try:
        return read_bytes(path, limit).decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as e:
        line = e.object.count(b"\n", 0, e.start) + 1
        raise OccusimError(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from None


def read(path: Path) -> Document:
    data = read_bytes(path)
    try:
        return _Builder(path, yaml.parse(data, Loader=yaml.CSafeLoader)).document()
    except yaml.MarkedYAMLError as e:
        line = e.problem_mark.line + 1 if e.problem_mark else 1
        within = f" ({e.context} from line {e.context_mark.line + 1})" if e.context_mark else ""
        tabs = "; indent with spaces, not tabs" if re.search(rb"(?m)^ *\t", data) else ""
        raise OccusimError(f"{path}:{line}: {e.problem}{within}{tabs}") from None
    except yaml.reader.ReaderError as e:
        line = data.count(b"\n", 0, e.position) + 1
        raise OccusimError(f"{path}:{line}: {e.reason}; save the file as UTF-8 text") from None


class _Builder:
    """Builds values from the parser's events, so that depth and aliases are bounded as they are read."""

    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self.path, self.events = path, events
        self.lines: dict[Location, int] = {}
        self.anchors: dict[str, tuple[Json, int, int]] = {}
        self.values = self.aliased = self.deepest = 0

    def fail(self, event: Any, message: str) -> OccusimError:
        return OccusimError(f"{self.path}:{_line(event)}: {message}")

    def document(self) -> Document:
        documents: list[Json] = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.value(next(self.events), ())
                if value is not None and documents:
                    raise self.fail(event, "a second YAML document starts here; keep one to a file")
                documents += [] if value is None else [value]
        if not documents:
            raise OccusimError(f"{self.path}:1: the file is empty")
        return Document(self.path, documents[0], self.lines)

    def value(self, event: Any, location: Location) -> Json:
        self.lines.setdefault(location, _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, len(location))
        before, deepest, self.deepest = self.values, self.deepest, 0
        self.count(event, 1, len(location))
        if event.tag and event.tag not in _TEXT_TAGS:
            raise self.fail(event, f"the tag {event.tag!r} is not allowed; put the value in quotes")
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style or event.tag else _plain(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                value.append(self.value(item, (*location, len(value))))
        else:
            value = self.mapping(location)
        if event.anchor:
            size = self.values - before + (len(value) // 100 if isinstance(value, str) else 0)
            self.anchors[event.anchor] = value, size, self.deepest - len(location)
        elif isinstance(value, str):
            self.values += len(value) // 100
        self.deepest = max(deepest, self.deepest)
        return value

    def count(self, event: Any, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise self.fail(event, f"nested more than {limits.NESTING} levels deep")
        if self.values > limits.FILE_VALUES:
            raise self.fail(event, f"more than {limits.FILE_VALUES:,} values in one file")

    def alias(self, event: Any, depth: int) -> Json:
        if event.anchor not in self.anchors:
            raise self.fail(event, f"the alias *{event.anchor} has no finished anchor before it")
        value, size, height = self.anchors[event.anchor]
        self.aliased += size
        if self.aliased > limits.ALIASED_VALUES:
            raise self.fail(event, f"aliases expand to more than {limits.ALIASED_VALUES:,} values")
        self.count(event, size, depth + height)
        return value

    def mapping(self, location: Location) -> dict[str, Json]:
        own: dict[str, Json] = {}
        merged: dict[str, Json] = {}
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self.fail(key, "a key must be text; put a value that starts with { or [ in quotes")
            here = (*location, key.value)
            if key.value in own:
                raise self.fail(key, f"duplicate key {key.value!r}, first on line {self.lines[here]}")
            self.lines[here] = _line(key)
            self.values += len(key.value) // 100
            value = self.value(next(self.events), here)
            if key.value == "<<" and not key.style:
                for source in value if isinstance(value, list) else [value]:
                    if not isinstance(source, dict):
                        raise self.fail(key, "<< merges mappings only")
                    merged = source | merged
            else:
                own[key.value] = value
        return merged | own


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _plain(text: str) -> Json:
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.match(text):
        return int(text)
    return float(text) if _FLOAT.match(text) and math.isfinite(float(text)) else text


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


# What `_plain` would read as a number must be quoted when it is text.
_Dumper.add_implicit_resolver("tag:yaml.org,2002:float", _FLOAT, list("-0123456789"))
_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(_TEXT_TAGS[1], text, style="|" if "\n" in text else None),
)


def dump(value: Json) -> str:
    """YAML that `read` turns back into the same value."""
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
