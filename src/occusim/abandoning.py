"""Ends a session that a person has given up on, whichever process is serving it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from occusim.installing.entry import is_session_of
from occusim_core import files, logfile
from occusim_core.errors import OccusimError
from occusim_core.log import Finish, Log
from occusim_server.runtime import Runtime


def find(name: str | None) -> Path:
    """The log at this path, or the newest unfinished one of this session, series or scenario, a host's first.

    If all have ended, it is the first of them in that order.
    """
    if name and name.endswith(logfile.SUFFIX):
        return Path(name)
    folder, ended = files.home("logs"), None
    logs = sorted(folder.rglob(f"*{logfile.SUFFIX}"), key=lambda path: path.stat().st_mtime_ns, reverse=True)
    logs.sort(key=lambda path: (path.stem != name, not _in_a_host(path)))
    for path, log in _matching(logs, name):
        if not log.finish:
            return path
        ended = ended or path
    if ended:
        return ended
    if name is None:
        raise OccusimError(f"there is no session in {folder} yet; a log starts at the agent's first call")
    raise OccusimError(f"there is no session or scenario {name!r} in {folder}; give a log's path, or no name")


def _matching(logs: list[Path], name: str | None) -> Iterator[tuple[Path, Log]]:
    exact = any(path.stem == name for path in logs)
    for path in logs:
        if name and (path.stem == name or (not exact and re.fullmatch(rf"{re.escape(name)}-\d+", path.stem))):
            yield path, logfile.read(path)
        # The names that occusim gives its logs hold the scenario's id.
        elif name is None or name in path.stem:
            with suppress(OccusimError):
                log = logfile.read(path)
                if name in (None, log.scenario.id):
                    yield path, log


def _in_a_host(path: Path) -> bool:
    """The session is an installed entry's, and no later one of its series has taken its place."""
    series, _, number = path.stem.rpartition("-")
    if number.isdecimal() and is_session_of(series):
        return not any(path.parent.glob(f"{series}-{int(number) + 1}.*"))
    return is_session_of(path.stem)


def what_next(path: Path, log: Log) -> str | None:
    if not _in_a_host(path):
        return None
    if log.header.settings.housekeeping:
        return "In the host where it is installed, the next get_task starts afresh. Use a new chat."
    return "It has no get_task of occusim's: for another attempt, install it again."


async def abandon(path: Path) -> tuple[Log, bool]:
    """The log once a running step is in it, and whether it was this that ended it."""
    finish = Finish(by="operator")
    async with Runtime() as runtime:
        session = runtime.session(logfile.read(path), path.resolve(), shared=True)
        await session.finish(finish)
    return session.log, session.log.finish == finish
