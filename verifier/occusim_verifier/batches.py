"""Sends the sessions that await the same checks to the sandbox together, since each trip there has a fixed cost."""

import asyncio
from contextlib import suppress

from occusim_core.sandbox import Sandbox, SandboxError
from occusim_verifier.checkcode import CheckCode

_SESSIONS = 16
_CHARACTERS = 1_000_000


class Batches:
    """The checks' program gives a line of output for each line of input."""

    _results: asyncio.Task[list[str] | None]

    def __init__(self, sandbox: Sandbox, code: CheckCode) -> None:
        self._sandbox, self.code = sandbox, code
        self._waiting: list[str] = []

    async def run(self, text: str) -> str:
        if not 0 < len(self._waiting) < _SESSIONS or sum(map(len, self._waiting)) + len(text) > _CHARACTERS:
            self._waiting = []
            self._results = asyncio.create_task(self._together(self._waiting))
        place = len(self._waiting)
        self._waiting.append(text)
        results = await asyncio.shield(self._results)
        return results[place] if results else await self._sandbox.run_aside(self.code.program, text)

    async def _together(self, texts: list[str]) -> list[str] | None:
        """None if the texts must be run alone: one session's failure is no finding about another."""
        if texts is self._waiting:
            self._waiting = []
        if len(texts) > 1:
            with suppress(SandboxError):
                results = (await self._sandbox.run_aside(self.code.program, "\n".join(texts))).split("\n")
                return results if len(results) == len(texts) else None
        return None
