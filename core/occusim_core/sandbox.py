"""Runs a scenario's code, which is untrusted, without letting it hold up any other session."""

import asyncio
import hashlib
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Self

from occusim_core import limits
from occusim_core.interpreters import Interpreters, OutOfTime
from occusim_core.interpreters import SandboxError as SandboxError
from occusim_core.pycode import Program

_AT_ONCE = max(4, os.cpu_count() or 1)
_QUICK_SECONDS = 0.02
_OVERRUNS = 10
_QUICK_CHARACTERS = 100_000
_results: ContextVar[dict[tuple[int, bytes], tuple[Program, str]] | None] = ContextVar("results", default=None)


@contextmanager
def remembering() -> Iterator[None]:
    """Within the block, a program is run once for each input: for many runs that are much alike."""
    token = _results.set({})
    try:
        yield
    finally:
        _results.reset(token)


class Sandbox:
    """Most calls take less time than handing them to another thread does, so they are first tried in line.

    Code has no effect but its result. One that outlasts a moment is simply run again off the event
    loop, with the full limit.
    """

    def __init__(self) -> None:
        self._quick = Interpreters(_QUICK_SECONDS, 1, blocking=True)
        self._patient = Interpreters(limits.SANDBOX_SECONDS, _AT_ONCE, blocking=False)
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._overruns: Counter[str] = Counter()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._quick.close()
        await self._patient.close()

    async def run(self, program: Program, text: str) -> str:
        """The result of the program's `_main(text)`."""
        if (results := _results.get()) is None:
            return await self._run(program, text)
        key = id(program), hashlib.sha256(text.encode()).digest()
        if key not in results:
            results[key] = program, await self._run(program, text)
        return results[key][1]

    async def _run(self, program: Program, text: str) -> str:
        if len(text) <= _QUICK_CHARACTERS and self._overruns[program.family] < _OVERRUNS:
            try:
                result = await self._quick.run(program, text)
                self._overruns.pop(program.family, None)
                return result
            except OutOfTime:
                # It may only have been a busy machine, so a family is given up on after a few in a row.
                self._overruns[program.family] += 1
        return await self.run_aside(program, text)

    async def run_aside(self, program: Program, text: str) -> str:
        """The same, always off the event loop: for work that is long enough to gain from other cores."""
        async with self._slots:
            return await self._patient.run(program, text)
