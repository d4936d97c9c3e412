"""Many sessions in one process, each found by its token, and in memory only while in use."""

import hashlib
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from occusim_core import files, limits, logfile
from occusim_core.errors import OccusimError
from occusim_core.scenario import Scenario
from occusim_core.settings import Settings
from occusim_server.runtime import Runtime
from occusim_server.session import Session
from occusim_server.wire import Desk

IDLE_SECONDS = 300.0
_ID = re.compile(r"[0-9a-f]{24}")
_RESERVED = ".reserved"


class HubFull(OccusimError):
    pass


def new_token() -> str:
    return secrets.token_hex(16)


def _id_of(token: str) -> str:
    """A token leads to its log, and nothing on disk leads back to a token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:24]


class Hub:
    def __init__(
        self,
        runtime: Runtime,
        folder: Path | None,
        max_sessions: int = limits.SESSIONS,
        idle_seconds: float = IDLE_SECONDS,
    ) -> None:
        """With no folder, the hub serves only the sessions that it is lent."""
        self.runtime, self._folder = runtime, folder
        self.max_sessions, self.idle_seconds = max_sessions, idle_seconds
        self.live: dict[str, Session] = {}
        self._lent: dict[str, Desk] = {}
        self._reached: set[str] = set()

    @property
    def folder(self) -> Path:
        assert self._folder
        return self._folder

    async def create(self, scenario: Scenario, settings: Settings, labels: dict[str, Any]) -> tuple[str, Session]:
        token = new_token()
        log = await self.runtime.begin(scenario, settings, _id_of(token), labels)
        session = self.runtime.session(log, self._path(log.header.id))
        self._make_room()
        # The log starts at the first call. Until then, this is what survives a restart.
        files.private_folder(self.folder)
        files.write_atomically(self._path(log.header.id, _RESERVED), logfile.opening(log))
        self.live[log.header.id] = session
        return token, session

    @contextmanager
    def lend(self, desk: Desk) -> Iterator[str]:
        """Serve a session that the caller keeps, for as long as the block lasts. Yields its token."""
        token = new_token()
        self._lent[_id_of(token)] = desk
        try:
            yield token
        finally:
            self.revoke(token)
            self._reached.discard(_id_of(token))

    def revoke(self, token: str) -> None:
        self._lent.pop(_id_of(token), None)

    def reached(self, token: str) -> bool:
        """Whether any request has come for a lent session."""
        return _id_of(token) in self._reached

    def by_token(self, token: str) -> Desk | None:
        id = _id_of(token)
        if id in self._lent:
            self._reached.add(id)
            return self._lent[id]
        return self.by_id(id)

    def by_id(self, id: str) -> Session | None:
        if id not in self.live:
            if not (source := self.source(id)):
                return None
            self._make_room()
            self.live[id] = self.runtime.session(logfile.read(source), self._path(id))
        self.live[id].last_used = time.monotonic()
        return self.live[id]

    def source(self, id: str) -> Path | None:
        """The file that holds the session: its log, or its reservation if it has not begun."""
        paths = (self._path(id), self._path(id, _RESERVED)) if self._folder and _ID.fullmatch(id) else ()
        return next((path for path in paths if path.is_file() and path.stat().st_size), None)

    def ids(self) -> list[str]:
        stored = (path for suffix in (logfile.SUFFIX, _RESERVED) for path in self.folder.glob(f"*{suffix}"))
        return sorted({path.stem for path in stored if _ID.fullmatch(path.stem)})

    def evict(self, everything: bool = False) -> None:
        """Let go of the sessions that are finished or idle."""
        cutoff = time.monotonic() - self.idle_seconds
        for id, session in list(self.live.items()):
            if not session.calls_running and (everything or session.log.finish or session.last_used < cutoff):
                del self.live[id]
                if session.log.steps or session.log.finish:
                    self._path(id, _RESERVED).unlink(missing_ok=True)

    def _make_room(self) -> None:
        if len(self.live) >= self.max_sessions:
            self.evict()
        if len(self.live) >= self.max_sessions:
            raise HubFull(f"{self.max_sessions:,} sessions are open, which is the limit; finish some first")

    def _path(self, id: str, suffix: str = logfile.SUFFIX) -> Path:
        return self.folder / f"{id}{suffix}"
