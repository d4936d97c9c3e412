"""One agent's attempt at one scenario: calls are taken in turn, and each is logged before it is answered."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from occusim_core import limits, logfile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, State, digest, dumps, shorten
from occusim_core.log import Exit, Finish, Log, Note, Record, Step
from occusim_core.logfile import LogFile
from occusim_core.scenario import FINISHED
from occusim_core.settings import SCRIPT
from occusim_server import housekeeping
from occusim_server.arguments import InvalidCall
from occusim_server.faults.injector import Injector
from occusim_server.workplace import Workplace

Gone = Callable[[], Awaitable[bool]]
"""Tells whether the client has stopped waiting for its reply."""


@dataclass(frozen=True, slots=True)
class Reply:
    """All that the agent gets."""

    body: Json
    failed: bool = False

    @property
    def text(self) -> str:
        return self.body if isinstance(self.body, str) else dumps(self.body)


class Session:
    """With no path, the log stays in memory. With `shared`, other processes may serve it too."""

    def __init__(self, workplace: Workplace, log: Log, path: Path | None = None, shared: bool = False) -> None:
        self.workplace, self.path = workplace, path
        self.calls_running = 0
        self.last_used = time.monotonic()
        self._busy = self._busy_since = 0.0
        self.broken = asyncio.Event()
        """Set once the session can have no fair verdict."""
        self.write_failure: OccusimError | None = None
        self._file = LogFile(path) if path else None
        self._shared, self._lock = shared, asyncio.Lock()
        self._adopt(log)

    def _adopt(self, log: Log) -> None:
        self.log = log
        self._faults = Injector(log.header, log.scenario)
        for step in log.steps:
            self._faults.observe(step)

    async def call(self, tool: str, arguments: Json, gone: Gone | None = None) -> Reply:
        if not self.calls_running:
            self._busy_since = time.monotonic()
        self.calls_running += 1
        try:
            async with self.turn():
                step = await self._take(tool, arguments)
                if isinstance(step, Reply):
                    return step
                if gone and step.n not in self.log.unheard and await gone():
                    self._record(Note(what="abandoned", step=step.n))
                elif step.n in self.log.unheard and not (gone and await gone()):
                    self._record(Note(what="redelivered", step=step.n))
            if step.fault and step.fault.kind == "latency":
                await asyncio.sleep(step.fault.seconds or 0)
            return Reply(step.delivered, step.failed)
        finally:
            self.calls_running -= 1
            self.last_used = time.monotonic()
            if not self.calls_running:
                self._busy += self.last_used - self._busy_since

    def waited(self) -> float:
        """The seconds for which the agent has been waiting on us."""
        return self._busy + (time.monotonic() - self._busy_since if self.calls_running else 0)

    async def _take(self, tool: str, arguments: Json) -> Step | Reply:
        log = self.log
        keeping_house = log.header.settings.housekeeping
        if keeping_house and tool == "get_task":
            if not log.finish and len(log.noted("task-read")) < 2:
                self._record(Note(what="task-read"), starts_log=False)
            return Reply(housekeeping.task(log))
        finishing = keeping_house and tool == "finish_task"
        if not log.finish and len(log.steps) >= log.header.settings.max_calls + finishing:
            self._record(Finish(by="limit"))
        if log.finish:
            limit = f"The limit of {len(log.steps):,} calls is reached. " if log.finish.by == "limit" else ""
            return Reply({"error": limit + housekeeping.ALREADY_FINISHED}, failed=True)
        try:
            arguments = self.workplace.arguments.check(tool, arguments)
        except InvalidCall as e:
            name, error = shorten(tool).encode(errors="replace").decode(), {"error": str(e)}
            step = Step(n=len(log.steps) + 1, tool=name, arguments=e.arguments, outcome="invalid", delivered=error)
            self._record(step, log.state)
            return step
        if finishing:
            self._record(Finish(by="agent", report=arguments["report"]))
            return Reply(FINISHED)
        if unheard := self._unheard(tool, arguments):
            return unheard
        if log.header.settings.world != SCRIPT:
            # If the process is ended while the model thinks, this is what shows that the client was waiting.
            self._record(Note(what="asking", call=digest(tool, arguments)))
        step, state = await self.workplace.step(log, self._faults, tool, arguments)
        self._record(step, state)
        return step

    def _unheard(self, tool: str, arguments: Json) -> Step | None:
        """The step that this call repeats, if the client gave up on it and has made no other call since."""
        if not self.log.unheard:
            return None
        abandoned = {note.step for note in self.log.noted("abandoned")}
        for step in reversed(self.log.steps):
            if step.n not in abandoned:
                break
            if step.n in self.log.unheard and not step.fault and (step.tool, step.arguments) == (tool, arguments):
                return step
        return None

    async def finish(self, finish: Finish, exit: Exit | None = None) -> None:
        """End the session from outside, once a running step is logged. The agent's own ending stands."""
        async with self.turn():
            if not self.log.finish:
                report = finish.report and shorten(finish.report, limits.REPORT_BYTES)
                self._record(finish.model_copy(update={"report": report}))
            if exit:
                self._record(exit)

    def fork(self, steps: int | None = None, path: Path | None = None, id: str | None = None) -> "Session":
        """An independent, unfinished session that has taken this one's first steps: all, by default."""
        steps = len(self.log.steps) if steps is None else steps
        header = self.log.header
        labels = header.labels | {"forked_from": header.id, "forked_at": steps}
        log = Log(header.model_copy(update={"id": id or header.id, "labels": labels}), self.log.scenario)
        whole = steps == len(self.log.steps)
        for step in self.log.steps[:steps]:
            log.add(step, self.log.state if whole else None)
        return Session(self.workplace, log, path)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Hold the session, up to date with whatever another process has added to its log."""
        async with self._lock, _across_processes(self.path) if self._shared and self.path else nullcontext():
            # A finished session never looks at its path again, which by then may be another's. If the
            # file of an unfinished one is gone, the next record writes it anew, whole.
            if self._file and not self.log.finish and self._file.changed() and (found := self._file.load()):
                self._adopt(found)
            yield

    def _record(self, record: Record, state: State | None = None, starts_log: bool = True) -> None:
        if self._file and (starts_log or self._file.size):
            lost = Note(what="unlogged") if self.write_failure and not self.log.noted("unlogged") else None
            begun = b"" if self._file.size else logfile.serialise(self.log)
            try:
                self._file.append(begun + (logfile.line(lost) if lost else b"") + logfile.line(record))
            except OSError as e:
                self.write_failure = OccusimError(f"cannot write the log {self.path}: {e.strerror}")
                self.broken.set()
                raise self.write_failure from None
            if lost:
                self.log.add(lost)
        self.log.add(record, state)
        if isinstance(record, Step):
            self._faults.observe(record)
            if record.outcome == "broken":
                self.broken.set()


@asynccontextmanager
async def _across_processes(path: Path) -> AsyncIterator[None]:
    from filelock import AsyncFileLock

    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    async with AsyncFileLock(path.with_name(f".{path.stem}.lock"), mode=0o600, run_in_executor=False):
        yield
