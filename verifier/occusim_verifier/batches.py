"""Sends the sessions that await the same checks to the sandbox together, since each trip there has a fixed cost."""

import asyncio
from contextlib import suppress

from occusim_core.pycode import Program
from occusim_core.sandbox import Sandbox, SandboxError

_SESSIONS = 16
_CHARACTERS = 1_000_000


class _Batch:
    def __init__(self, sandbox: Sandbox, program: Program) -> None:
        self.texts: list[str] = []
        self.size = 0
        self.open = True
        self.results = asyncio.create_task(self._run(sandbox, program))

    async def _run(self, sandbox: Sandbox, program: Program) -> list[str] | None:
        """None if the texts must be run alone: one session's failure is no finding about another."""
        self.open = False
        if len(self.texts) > 1:
            with suppress(SandboxError):
                results = (await sandbox.run_aside(program, "\n".join(self.texts))).split("\n")
                return results if len(results) == len(self.texts) else None
        return None


class Batches:
    """For a program that gives a line of output for each line of input."""

    def __init__(self, sandbox: Sandbox, program: Program) -> None:
        self._sandbox, self._program = sandbox, program
        self._latest: _Batch | None = None

    async def run(self, text: str) -> str:
        batch = self._latest
        if not (batch and batch.open and len(batch.texts) < _SESSIONS and batch.size + len(text) <= _CHARACTERS):
            batch = self._latest = _Batch(self._sandbox, self._program)
        place = len(batch.texts)
        batch.texts.append(text)
        batch.size += len(text)
        results = await asyncio.shield(batch.results)
        return results[place] if results else await self._sandbox.run_aside(self._program, text)
