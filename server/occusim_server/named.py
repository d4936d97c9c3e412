"""Sessions that outlive a process: `--session NAME`, and the series of them behind a desktop host's entry."""

import re
from pathlib import Path

from occusim_core import logfile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json
from occusim_core.log import Log, timestamp
from occusim_core.settings import Settings
from occusim_server.runtime import Runtime
from occusim_server.session import Gone, Reply, Session
from occusim_server.workplace import Workplace

_BEGUN = ".begun"


async def open_named(runtime: Runtime, wanted: Log, folder: Path) -> Session:
    """Start the session that has this empty log's id, or take it up where its log ends."""
    session = await _open(runtime, wanted, folder)
    if changed := _differences(wanted, session.log):
        raise OccusimError(
            f"session {wanted.header.id!r} was started with another {', '.join(changed)} ({session.path}): "
            "repeat its settings, or choose a new --session name"
        )
    return session


async def _open(runtime: Runtime, wanted: Log, folder: Path) -> Session:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]{0,149}", wanted.header.id):
        raise OccusimError("a session's name is up to 150 letters, digits, dots, dashes and underscores")
    path = folder / f"{wanted.header.id}{logfile.SUFFIX}"
    session = runtime.session(wanted, path, shared=True)
    if path.exists():
        async with session.turn():
            pass
    return session


def _differences(wanted: Log, found: Log) -> list[str]:
    asked, held = wanted.header.settings, found.header.settings
    changed = [name.replace("_", " ") for name in Settings.model_fields if getattr(asked, name) != getattr(held, name)]
    same_world = (wanted.scenario.id, wanted.scenario.world_digest) == (
        found.scenario.id,
        found.scenario.world_digest,
    )
    return changed if same_world else ["scenario", *changed]


class Series:
    """NAME-1, NAME-2 and so on, for a host where one process serves every chat.

    Once a session is finished, `get_task` starts the next. The one with the highest number is current, so
    every process behind the entry agrees on it. Call `catch_up` before anything else.
    """

    def __init__(self, runtime: Runtime, template: Log, folder: Path) -> None:
        self._runtime, self._template, self._folder = runtime, template, folder
        self._number = 0
        self._session: Session

    @property
    def workplace(self) -> Workplace:
        return self._session.workplace

    @property
    def log(self) -> Log:
        return self._session.log

    async def catch_up(self) -> None:
        pattern = re.compile(rf"{re.escape(self._template.header.id)}-(\d+)({re.escape(logfile.SUFFIX)}|{_BEGUN})")
        numbers = (int(found[1]) for path in self._folder.iterdir() if (found := pattern.fullmatch(path.name)))
        if (latest := max(numbers, default=1)) > self._number:
            await self._move_to(latest)

    async def _move_to(self, number: int) -> None:
        header = self._template.header
        header = header.model_copy(update={"id": f"{header.id}-{number}", "started": timestamp()})
        session = await _open(self._runtime, Log(header, self._template.scenario), self._folder)
        if _differences(self._template, session.log):
            await self._move_to(number + 1)
        else:
            self._number, self._session = number, session

    async def call(self, tool: str, arguments: Json, gone: Gone | None = None) -> Reply:
        await self.catch_up()
        if tool == "get_task":
            async with self._session.turn():
                finished = self.log.finish is not None
            if finished:
                await self._move_to(self._number + 1)
                # Until it has a log, this leads the host's other process to the new session.
                (self._folder / f"{self._template.header.id}-{self._number}{_BEGUN}").touch()
        return await self._session.call(tool, arguments, gone)
