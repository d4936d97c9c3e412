"""Follows folders of logs, and tells a page what has changed since it last asked."""

import asyncio
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import filterfalse
from pathlib import Path
from typing import Any, NamedTuple

from occusim.review.reading import peek, unreadable, vetted
from occusim_core import logfile
from occusim_core.errors import OccusimError
from occusim_core.log import Log
from occusim_core.sandbox import Sandbox
from occusim_verifier.checks import Checker
from occusim_verifier.grading import Grader
from occusim_verifier.report.detail import scenario_detail, session_detail
from occusim_verifier.report.entries import RUNNING, Entry, entry
from occusim_verifier.report.overview import overview
from occusim_verifier.rows import unfinished
from occusim_verifier.scoring import Scored, verdict_path
from occusim_verifier.verdict import Verdict

# After this long without a call, a session that was never finished is graded as it stands.
IDLE_SECONDS = 300
_FIRST_PORTION = 200
_VERDICT = verdict_path(Path("log.jsonl")).name.removeprefix("log")


class _Stamp(NamedTuple):
    size: int
    written: int
    graded: int
    recent: bool


@dataclass
class _Seen:
    stamp: _Stamp
    entry: Entry
    revision: int


class Watch:
    def __init__(self, roots: Sequence[Path], sandbox: Sandbox) -> None:
        self._roots = [root.resolve() for root in roots]
        self._grader, self._checker = Grader(sandbox), Checker(sandbox)
        self._seen: dict[str, _Seen] = {}
        self._paths: dict[str, str] = {}
        self._gone: dict[str, int] = {}
        self._revision = self._rated = 1
        self._unread = 0
        self._overview: dict[str, Any] | None = None
        self._turn = asyncio.Lock()

    async def changes(self, since: int) -> dict[str, Any]:
        async with self._turn:
            await self._refresh()
        self._overview = self._overview or overview(seen.entry for seen in self._seen.values())
        return {
            "revision": self._revision,
            "unread": self._unread,
            "sessions": [seen.entry.listed() for seen in self._seen.values() if seen.revision > since],
            "gone": [key for key, revision in self._gone.items() if since and revision > since],
            "overview": self._overview if self._rated > since else None,
        }

    async def session(self, key: str) -> dict[str, Any] | None:
        async with self._turn:
            # The runner moves a log when its session ends.
            if key not in self._paths or not Path(self._paths[key]).exists():
                await self._refresh()
            if key not in self._paths:
                return None
            path, stamp = Path(self._paths[key]), self._seen[self._paths[key]].stamp
        scored, running = await self._read(path, stamp)
        if running and (log := scored.log):
            scored.verdict.checks = await self._checker.run(log, log.scenario, log.report)
        return session_detail(scored, str(path)) | {"scenario": scored.log and scenario_detail(scored.log.scenario)}

    async def _refresh(self) -> None:
        stamps = await asyncio.to_thread(lambda: dict(_scan(self._roots)))
        for name in self._seen.keys() - stamps.keys():
            self._forget(name)
        stale = [name for name, stamp in stamps.items() if name not in self._seen or self._seen[name].stamp != stamp]
        stale.sort(key=lambda name: -stamps[name].written)
        # Doubling shows a first page at once, and still has the overview worked out only a few times.
        portion = max(_FIRST_PORTION, len(self._seen))
        self._unread = len(stale[portion:])
        for name in stale[:portion]:
            stamp = stamps[name]
            scored, running = await self._read(Path(name), stamp)
            self._forget(name)
            if scored.log or Path(name).exists():
                added = entry(scored, self._paths, running)
                self._changed(added)
                self._seen[name], self._paths[added.key] = _Seen(stamp, added, self._revision), name
                self._gone.pop(added.key, None)
            await asyncio.sleep(0)

    def _forget(self, name: str) -> None:
        if seen := self._seen.pop(name, None):
            self._changed(seen.entry)
            del self._paths[seen.entry.key]
            self._gone[seen.entry.key] = self._revision

    def _changed(self, changed: Entry) -> None:
        self._revision += 1
        if not changed.uncounted:
            self._rated, self._overview = self._revision, None

    async def _read(self, path: Path, stamp: _Stamp) -> tuple[Scored, bool]:
        """The session, and whether it is in progress."""
        if path.suffix == RUNNING or stamp.recent:
            try:
                log = logfile.read(path)
            except OccusimError as e:
                return unreadable(path, e), False
            if path.suffix == RUNNING or (path.suffix == logfile.SUFFIX and unfinished(log)):
                scored = vetted(Scored(path, log, _undecided(log)))
                return scored, scored.log is not None
        return vetted(await peek(path, self._grader)), False


def _undecided(log: Log) -> Verdict:
    return Verdict(session=log.header.id, scenario=log.scenario.id, verdict="error", reason="it is in progress")


def _scan(roots: Sequence[Path]) -> Iterator[tuple[str, _Stamp]]:
    """With strings, since making a Path of each of many thousand files would be most of the work."""
    cutoff = time.time() - IDLE_SECONDS
    for root in roots:
        for name in [str(root)] if root.is_file() else _logs_in(root):
            graded = 0
            with suppress(OSError):
                graded = os.stat(name.removesuffix(logfile.SUFFIX) + _VERDICT).st_mtime_ns  # noqa: PTH116
            with suppress(OSError):
                if (found := os.stat(name)).st_size:  # noqa: PTH116
                    yield name, _Stamp(found.st_size, found.st_mtime_ns, graded, found.st_mtime > cutoff)


def _logs_in(root: Path) -> Iterator[str]:
    for folder, _, names in os.walk(root):
        found = (f"{folder}{os.sep}{name}" for name in sorted(names) if name.endswith((logfile.SUFFIX, RUNNING)))
        yield from filterfalse(logfile.is_results, found)
