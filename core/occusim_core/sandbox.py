"""Runs a scenario's code in Monty: another process, with limits, a pinned clock and no files or network."""

import asyncio
import os
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from types import FrameType
from typing import TYPE_CHECKING, Self

from occusim_core import limits
from occusim_core.jsontext import shorten
from occusim_core.pycode import Program

if TYPE_CHECKING:
    from pydantic_monty import AsyncMonty, AsyncMontySession, MontyError

_BUSY = max(4, os.cpu_count() or 1)
_IDLE = 48
# An interpreter keeps a little of every snippet that it is fed.
_USES = 2000
# Generator expressions are lists in Monty, which its own `next` refuses.
_PRELUDE = """
import json as _json
_next = next
def next(values, *default):
    return _next(iter(values), *default)
def _holds(condition):
    try:
        return bool(condition())
    except LookupError:
        return False
def _shift(moment, days=0, hours=0, minutes=0):
    from datetime import datetime, timedelta
    later = datetime.fromisoformat(moment) + timedelta(days=days, hours=hours, minutes=minutes)
    return later.isoformat()[:16]
def _dumps(value):
    return _json.dumps(value, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
"""


class SandboxError(Exception):
    """The code raised, or ran into a limit."""


@dataclass
class _Interpreter:
    family: str
    session: "AsyncMontySession"
    feeds: int = 0
    loaded: dict[str, int] = field(default_factory=dict)
    """Each program's source, and which feed brought it."""

    async def run(self, program: Program, text: str) -> object:
        if not self.feeds:
            await self._feed(_PRELUDE)
        if program.source in self.loaded:
            return await self._feed(f"_main_{self.loaded[program.source]}(_text)", text)
        self.loaded[program.source] = self.feeds
        return await self._feed(f"{program.source}\n_main_{self.feeds} = _main\n_main(_text)", text)

    async def _feed(self, code: str, text: str = "") -> object:
        self.feeds += 1
        return await self.session.feed_run(code, inputs={"_text": text}, print_callback=_discard)

    def describe(self, error: "MontyError", program: Program) -> str:
        frames = error.traceback() if hasattr(error, "traceback") else []
        own = [frame.line for frame in frames if frame.filename.endswith(f"-{self.loaded.get(program.source)}>")]
        places = [program.author_lines[line] for line in own if line in program.author_lines]
        return shorten(str(error), 300) + (f" (line {places[-1]})" if places else "")

    async def close(self) -> None:
        with suppress(Exception):
            await self.session.__aexit__(None, None, None)


def _discard(stream: str, text: str) -> None:
    """A script's `print` must not reach our stdout, which may be the MCP wire."""


class Sandbox:
    """A pool of interpreters, started on first use. Each serves one family of programs, and is kept warm for it."""

    def __init__(self) -> None:
        self._pool: AsyncMonty | None = None
        self._starting = asyncio.Lock()
        self._slots = asyncio.Semaphore(_BUSY)
        self._idle: list[_Interpreter] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        while self._idle:
            await self._idle.pop().close()
        if self._pool:
            await self._pool.__aexit__(None, None, None)
            self._pool = None
            await _callbacks_done()

    async def run(self, program: Program, text: str) -> str:
        """What the program's `_main(text)` returns, or exits with: a `try` inside would cost errors their line."""
        from pydantic_monty import MontyError

        async with self._slots:
            interpreter = self._warm(program) or await self._fresh(program)
            try:
                result = await interpreter.run(program, text)
            except BaseException as e:
                if not (isinstance(e, MontyError) and isinstance(e.exception(), SystemExit)):
                    await interpreter.close()
                    raise SandboxError(interpreter.describe(e, program)) if isinstance(e, MontyError) else e from None
                result = e.exception()
            if interpreter.feeds >= _USES:
                await interpreter.close()
            else:
                self._idle.append(interpreter)
                if len(self._idle) > _IDLE:
                    await self._idle.pop(0).close()
            return str(result)

    def _warm(self, program: Program) -> _Interpreter | None:
        for index in range(len(self._idle) - 1, -1, -1):
            if self._idle[index].family == program.family:
                return self._idle.pop(index)
        return None

    async def _fresh(self, program: Program) -> _Interpreter:
        from pydantic_monty import AsyncMonty

        async with self._starting:
            if self._pool is None:
                self._pool = await AsyncMonty(
                    max_processes=_BUSY + _IDLE + 1,
                    request_timeout=30,
                    # CPU time, where it can be had, so that a busy machine fails no script.
                    execution_clock="cpu" if sys.platform == "linux" else "wall",
                ).__aenter__()
        session = self._pool.checkout(
            limits={"max_feed_duration_secs": limits.SANDBOX_SECONDS, "max_memory": limits.SANDBOX_BYTES},
            os_policy={
                "datetime": datetime.fromisoformat(program.clock),
                "sleep": "zero",
                "random_start": {"seed": 0},
            },
        )
        return _Interpreter(program.family, await session.__aenter__())


async def _callbacks_done() -> None:
    """Monty wakes us from a thread of its own, which aborts the process if Python exits while it is still inside."""
    for _ in range(1000):
        await asyncio.sleep(0.001)
        frames = sys._current_frames().values()
        if not any(_outermost(frame).f_code.co_name == "call_soon_threadsafe" for frame in frames):
            return


def _outermost(frame: FrameType) -> FrameType:
    return _outermost(frame.f_back) if frame.f_back else frame
