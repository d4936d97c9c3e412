"""Ends a session that a person has given up on, whichever process is serving it."""

import re
from pathlib import Path

from occusim.logs import latest
from occusim_core import files, logfile
from occusim_core.errors import OccusimError
from occusim_core.log import Finish, Log
from occusim_server.runtime import Runtime


def find(name: str | None) -> Path:
    """The log at this path, or the latest of this session, series or scenario."""
    if name is None:
        return latest()
    if name.endswith(logfile.SUFFIX):
        return Path(name)
    folder = files.home("logs")
    logs = sorted(folder.rglob(f"*{logfile.SUFFIX}"), key=lambda path: path.stat().st_mtime_ns, reverse=True)
    for pattern in (re.escape(name), rf"{re.escape(name)}-\d+"):
        if named := [path for path in logs if re.fullmatch(pattern, path.stem)]:
            return named[0]
    # The names that occusim gives its logs hold the scenario's id.
    for path in logs:
        if name in path.stem and logfile.read(path).scenario.id == name:
            return path
    raise OccusimError(f"there is no session or scenario {name!r} in {folder}; give a log's path, or no name")


async def abandon(path: Path) -> tuple[Log, bool]:
    """The log once a running step is in it, and whether it was this that ended it."""
    finish = Finish(by="operator")
    async with Runtime() as runtime:
        session = runtime.session(logfile.read(path), path.resolve(), shared=True)
        await session.finish(finish)
    return session.log, session.log.finish == finish
