"""A log on disk: appended a whole line at a time, and readable after any crash."""

import codecs
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import filterfalse
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from occusim_core.errors import OccusimError
from occusim_core.files import private_folder
from occusim_core.jsontext import loads
from occusim_core.log import FORMAT, Header, Log, Record, Step
from occusim_core.patches import PatchError
from occusim_core.scenario import Scenario

SUFFIX = ".jsonl"
RESULTS = "results.jsonl"
_APPEND = os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_BINARY", 0)
_RECORD: TypeAdapter[Record] = TypeAdapter(Record)
_RARE = {"events", "facts", "pending", "remembered", "usage", "problem", "outage"}


def line(record: Record) -> bytes:
    quiet = {key for key in _RARE if not getattr(record, key)} if isinstance(record, Step) else None
    return record.__pydantic_serializer__.to_json(record, exclude=quiet) + b"\n"


def opening(log: Log) -> bytes:
    scenario = f'{{"type":"scenario","scenario":{log.scenario.text}}}'
    return f"{log.header.model_dump_json()}\n{scenario}\n".encode()


def serialise(log: Log) -> bytes:
    return opening(log) + b"".join(map(line, log.records))


def spelt(name: Path | str) -> str:
    """A file's name as text that can be written anywhere, though its bytes may not be UTF-8."""
    return str(name).encode(errors="backslashreplace").decode()


def is_results(name: Path | str) -> bool:
    """Whether the file holds results in OccuBench's format, which has a log's suffix."""
    if not str(name).endswith(RESULTS):
        return False
    with suppress(OSError), Path(name).open("rb") as file:
        return file.read(10) == b'{"task_id"'
    return False


def find(paths: Iterable[Path]) -> list[Path]:
    """The given files, and the logs at any depth in the given folders, each once."""
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise OccusimError(f"{spelt(path)}: no such file or folder")
        logs = sorted(filterfalse(is_results, path.rglob(f"*{SUFFIX}"))) if path.is_dir() else [path]
        if not logs:
            raise OccusimError(f"{spelt(path)}: holds no session logs (*{SUFFIX})")
        root = path.resolve()
        for log in logs:
            found.setdefault(root / log.relative_to(path), log)
    return list(found.values())


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as e:
        raise OccusimError(f"{spelt(path)}: {e.strerror}") from None


def read(path: Path) -> Log:
    return parse(read_bytes(path), path)


def whole(data: bytes) -> bytes:
    """The data without a last line that a crash cut short."""
    if data.endswith(b"\n"):
        return data
    start = data.rfind(b"\n") + 1
    try:
        loads(data[start:])
    except ValueError:
        return data[:start]
    return data + b"\n"


@lru_cache(maxsize=512)
def _scenario(text: bytes) -> Scenario:
    return Scenario.model_validate(loads(text)["scenario"])


def parse(data: bytes, path: Path) -> Log:
    numbered = enumerate(whole(data.removeprefix(codecs.BOM_UTF8)).split(b"\n"), 1)
    lines = [(number, text) for number, text in numbered if text and not text.isspace()]
    number = 1
    try:
        first = loads(lines[0][1]) if lines else None
        if not isinstance(first, dict) or first.get("type") != "session":
            raise ValueError("not an occusim session log")
        if first["format"] > FORMAT:
            raise ValueError(f"written in log format {first['format']} by a later occusim; upgrade to read it")
        header = Header.model_validate(first)
        if len(lines) < 2:
            raise ValueError("the log ends before its scenario")
        number = lines[1][0]
        log = Log(header, _scenario(lines[1][1]))
        for number, text in lines[2:]:  # noqa: B007 - the handlers name the line
            record = _RECORD.validate_json(text)
            if isinstance(record, Step) and record.n != len(log.steps) + 1:
                raise ValueError(f"expected step {len(log.steps) + 1}, found step {record.n}")
            log.add(record)
    except ValidationError as e:
        error = e.errors()[0]
        raise OccusimError(f"{spelt(path)}:{number}: {' '.join(map(str, (*error['loc'], error['msg'])))}") from None
    except (ValueError, PatchError) as e:
        raise OccusimError(f"{spelt(path)}:{number}: {e}") from None
    except (KeyError, TypeError):
        raise OccusimError(f"{spelt(path)}:{number}: not a line of an occusim session log") from None
    return log


class LogFile:
    """One writer's view of a log that other processes may add to between its own writes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.size = 0

    def changed(self) -> bool:
        try:
            return self.path.stat().st_size != self.size
        except FileNotFoundError:
            return self.size != 0

    def load(self) -> Log | None:
        """The log as it stands, cleared of a torn line so that it can go on; None if it has not begun."""
        data = read_bytes(self.path) if self.path.exists() else b""
        kept = whole(data)
        # The opening lines are written with the first record, so a crash inside them lost no step.
        if kept.count(b"\n") < 2 and b'{"type":"session"'.startswith(data[:17]):
            kept = b""
        log = parse(kept, self.path) if kept else None
        self.size = min(len(kept), len(data))
        if len(kept) < len(data):
            os.truncate(self.path, self.size)
        elif len(kept) > len(data):
            self.append(b"\n")
        return log

    def append(self, data: bytes) -> None:
        if not self.size:
            private_folder(self.path.parent)
        descriptor = os.open(self.path, _APPEND, 0o600)
        try:
            written = 0
            while written < len(data):
                written += os.write(descriptor, data[written:])
        finally:
            os.close(descriptor)
        self.size += len(data)
