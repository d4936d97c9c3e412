"""Warm Monty interpreters, each in a process of its own, with limits, a pinned clock and no files or network."""

import asyncio
import sys
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from datetime import datetime
from types import FrameType
from typing import TYPE_CHECKING, Any

from occusim_core import limits
from occusim_core.jsontext import shorten
from occusim_core.pycode import Program

if TYPE_CHECKING:
    from pydantic_monty import MontyError

_IDLE = 48
# An interpreter keeps a little of every snippet that it is fed.
_FEEDS = 2000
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


class OutOfTime(SandboxError):
    """It ran into the limit on time, or its process was lost."""


def _discard(stream: str, text: str) -> None:
    """A script's `print` must not reach our stdout, which may be the MCP wire."""


@dataclass
class _Interpreter:
    family: str
    session: Any
    stack: AsyncExitStack
    blocking: bool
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
        result = self.session.feed_run(code, inputs={"_text": text}, print_callback=_discard)
        return result if self.blocking else await result

    def failure(self, error: "MontyError", program: Program) -> SandboxError:
        if not hasattr(error, "traceback"):
            return OutOfTime(str(error))
        own = [f.line for f in error.traceback() if f.filename.endswith(f"-{self.loaded.get(program.source)}>")]
        places = list(filter(None, map(program.author_line, own[-3:])))
        kind = OutOfTime if isinstance(error.exception(), TimeoutError) else SandboxError
        return kind(shorten(str(error), 300) + (f" (line {places[-1]})" if places else ""))

    async def close(self) -> None:
        with suppress(Exception):
            await self.stack.aclose()


class Interpreters:
    """Started on first use. Each interpreter serves one family of programs, and is kept warm for it.

    A `blocking` pool holds up the event loop while it runs, for `seconds` at most.
    """

    def __init__(self, seconds: float, at_once: int, blocking: bool) -> None:
        self._seconds, self._at_once, self._blocking = seconds, at_once, blocking
        self._pool: Any = None
        self._stack, self._starting = AsyncExitStack(), asyncio.Lock()
        self._idle: list[_Interpreter] = []

    async def close(self) -> None:
        while self._idle:
            await self._idle.pop().close()
        await self._stack.aclose()
        if self._pool and not self._blocking:
            await _callbacks_done()
        self._pool = None

    async def run(self, program: Program, text: str) -> str:
        """What the program's `_main(text)` returns, or exits with: a `try` inside would cost errors their line."""
        interpreter = self._warm(program) or await self._fresh(program)
        try:
            result = await interpreter.run(program, text)
        except BaseException as e:
            from pydantic_monty import MontyError

            if not (isinstance(e, MontyError) and isinstance(e.exception(), SystemExit)):
                await interpreter.close()
                raise interpreter.failure(e, program) if isinstance(e, MontyError) else e from None
            result = e.exception()
        if interpreter.feeds >= _FEEDS:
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

    async def _enter(self, stack: AsyncExitStack, context: Any) -> Any:
        return stack.enter_context(context) if self._blocking else await stack.enter_async_context(context)

    async def _fresh(self, program: Program) -> _Interpreter:
        from pydantic_monty import AsyncMonty, Monty

        async with self._starting:
            if self._pool is None:
                pool = (Monty if self._blocking else AsyncMonty)(
                    max_processes=self._at_once + _IDLE + 1,
                    request_timeout=15 * self._seconds,
                    # CPU time, where it can be had, so that a busy machine fails no script. It costs more
                    # to read, and a blocking pool's limit fails none.
                    execution_clock="cpu" if sys.platform == "linux" and not self._blocking else "wall",
                )
                self._pool = await self._enter(self._stack, pool)
        session = self._pool.checkout(
            limits={"max_feed_duration_secs": self._seconds, "max_memory": limits.SANDBOX_BYTES},
            os_policy={"datetime": datetime.fromisoformat(program.clock), "sleep": "zero", "random_start": {"seed": 0}},
        )
        stack = AsyncExitStack()
        return _Interpreter(program.family, await self._enter(stack, session), stack, self._blocking)


async def _callbacks_done() -> None:
    """Monty wakes us from a thread of its own, which aborts the process if Python exits while it is still inside."""
    for _ in range(1000):
        await asyncio.sleep(0.001)
        frames = sys._current_frames().values()
        if not any(_outermost(frame).f_code.co_name == "call_soon_threadsafe" for frame in frames):
            return


def _outermost(frame: FrameType) -> FrameType:
    return _outermost(frame.f_back) if frame.f_back else frame
