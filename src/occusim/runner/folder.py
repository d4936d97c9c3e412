"""A run's folder. `logs/` holds at most one log for each cell, and only ever a whole one."""

import json
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from filelock import FileLock, Timeout

from occusim_clients.command import end_marked
from occusim_core import logfile, patches, yamlfile
from occusim_core.errors import OccusimError
from occusim_core.files import private_folder, write_atomically
from occusim_core.jsontext import Json, loads

if TYPE_CHECKING:
    # It brings in the MCP SDK, which commands that only read a run do not need.
    from occusim.runner.plan import Cell

FORMAT = 1


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._running, self._attempts = self.path / "running", self.path / "attempts"
        self._settings, self._progress = self.path / "run.json", self.path / "progress.json"
        self.spent = 0.0
        """What earlier starts of this run cost."""

    def verify(self, identity: dict[str, Json]) -> None:
        """Raise unless the folder is new, or holds this very run."""
        if not self._settings.exists():
            if self.path.exists() and any(not entry.name.startswith(".") for entry in self.path.iterdir()):
                raise OccusimError(f"{self.path} is not empty and holds no run; choose another --out")
            return
        stored, self.spent = _read(self._settings), self._left_behind().get("spent", 0.0)
        if stored.get("format") != FORMAT:
            raise OccusimError(f"{self._settings} was written by a later occusim; upgrade to go on with this run")
        if changes := patches.diff(stored.get("plan"), loads(json.dumps(identity))):
            changed = dict.fromkeys(
                " ".join(p for p in patches.parts(c["path"])[:2] if not p.isdigit()) for c in changes
            )
            raise OccusimError(
                f"{self.path} holds a run with other settings ({', '.join(list(changed)[:5])}), and results are never "
                "mixed: choose another --out. `occusim score --scenario` applies edited criteria to old logs"
            )

    @contextmanager
    def held(self, identity: dict[str, Json], cells: int) -> Iterator[None]:
        """Be the only runner here, with whatever an earlier one left running cleared away."""
        lock = FileLock(private_folder(self.path) / ".lock", timeout=0)
        try:
            lock.acquire()
        except Timeout:
            raise OccusimError(f"another `occusim run` is working in {self.path}") from None
        try:
            self.verify(identity)
            if not self._settings.exists():
                write_atomically(
                    self._settings, json.dumps({"format": FORMAT, "cells": cells, "plan": identity}, indent=1).encode()
                )
            if mark := self._left_behind().get("agents"):
                end_marked(mark)
            self._set_aside_interrupted()
            yield
        finally:
            lock.release()

    def _left_behind(self) -> dict[str, Json]:
        return _read(self._progress) if self._progress.exists() else {}

    def note(self, spent: float, agents: str) -> None:
        """Keep what a killed runner could not tell its successor: the cost so far, and how to know its agents."""
        write_atomically(self._progress, json.dumps({"spent": self.spent + spent, "agents": agents}).encode())

    def log(self, cell: "Cell") -> Path:
        return self.path / "logs" / cell.scenario.id / f"{cell.name}{logfile.SUFFIX}"

    def new_attempt(self, cell: "Cell") -> Path:
        return private_folder(self._running) / f"{cell.scenario.id[:80]}.{cell.name}.{secrets.token_hex(4)}.partial"

    def keep(self, cell: "Cell", ended: Path, attempt: int) -> None:
        """Make the attempt that has just ended the cell's log. The one that it replaces goes to `attempts/`."""
        log = self.log(cell)
        if log.exists():
            shutil.copy2(log, private_folder(self._attempts / cell.scenario.id) / f"{cell.name}.{attempt - 1}.attempt")
        private_folder(log.parent)
        ended.replace(log)

    def _set_aside_interrupted(self) -> None:
        for path in self._running.glob("*.partial"):
            path.replace(private_folder(self._attempts / "interrupted") / f"{path.stem}.attempt")


class Gap(NamedTuple):
    run: Path
    done: int
    planned: int

    def __str__(self) -> str:
        return f"The run in {self.run} is unfinished: {self.done:,} of its {self.planned:,} sessions are there."


def gaps(paths: Iterable[Path]) -> list[Gap]:
    """The runs in these folders that lack some of their logs."""
    found = {}
    for settings in (settings for path in paths if path.is_dir() for settings in path.rglob("run.json")):
        if (logs := settings.with_name("logs")).is_dir():
            done, cells = len(list(logs.glob(f"*/*{logfile.SUFFIX}"))), _read(settings).get("cells", 0)
            if done < cells:
                found[settings.resolve()] = Gap(settings.parent, done, cells)
    return list(found.values())


def _read(path: Path) -> dict[str, Json]:
    try:
        if isinstance(found := loads(yamlfile.read_text(path)), dict):
            return found
    except ValueError:
        pass
    raise OccusimError(f"{path} is damaged; restore it, or choose another --out")
