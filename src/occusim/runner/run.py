"""Brings every cell of a run to one verdict, whatever an earlier start left behind."""

import asyncio
import errno
from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from pathlib import Path

from occusim.runner.bench import Bench, local_bench
from occusim.runner.folder import RunFolder
from occusim.runner.plan import Cell, Matrix, RunPlan
from occusim_core.errors import OccusimError
from occusim_core.files import write_atomically
from occusim_core.gateway import OverBudget
from occusim_core.usage import Usage
from occusim_verifier import tables
from occusim_verifier.metrics import Summary, summarise
from occusim_verifier.rows import Row, row
from occusim_verifier.scoring import Scored
from occusim_verifier.verdict import BLAMELESS

REDOS = 2
_REDONE = BLAMELESS | {"simulator", "gave-up-waiting", "agent-request"}
# So many cells in a row that end in an outage mean that the rest would too.
_OUTAGES = 20
OpenBench = Callable[[RunPlan, float | None], AbstractAsyncContextManager[Bench]]


@dataclass
class RunResult:
    total: int
    sessions: list[Row] = field(default_factory=list)
    played: int = 0
    """The attempts made by this start of the run."""
    usage: Usage = field(default_factory=Usage)

    @property
    def summary(self) -> Summary:
        return summarise(self.sessions)


async def run(
    plan: RunPlan,
    out: str | Path,
    on_progress: Callable[[RunResult], None] = lambda result: None,
    open_bench: OpenBench = local_bench,
) -> RunResult:
    """Run the plan into a folder, or resume it there. `on_progress` is called as each cell gets its verdict."""
    matrix, folder = Matrix(plan), RunFolder(Path(out))
    identity, result = matrix.identity(), RunResult(len(matrix))
    folder.verify(identity)
    try:
        async with open_bench(plan, plan.max_cost and plan.max_cost - folder.spent) as bench:
            if not all(folder.log(cell).exists() for cell in matrix):
                await bench.prepare()
            with folder.held(identity, len(matrix)):
                await _Runner(folder, bench, result, on_progress).settle_all(iter(matrix), plan.concurrency)
                result.sessions.sort(key=lambda session: session.log)
                _write_results(folder.path, result)
    except (ExceptionGroup, OccusimError, OSError) as e:
        raise _stopped(e, plan, folder, result) from None
    return result


def _stopped(error: Exception, plan: RunPlan, folder: RunFolder, result: RunResult) -> Exception:
    while isinstance(error, ExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, OverBudget):
        cause = f"the spending cap of ${plan.max_cost:g} is reached; raise --max-cost"
    elif isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        cause = f"cannot write in {folder.path}: {error.strerror}"
    elif isinstance(error, OccusimError) and (result.sessions or result.played):
        cause = str(error)
    else:
        return error
    done = f"{len(result.sessions):,} of {result.total:,} sessions"
    return OccusimError(f"{cause}\nThe run stopped at {done}, which are kept. The same command resumes it.")


class _Runner:
    def __init__(
        self, folder: RunFolder, bench: Bench, result: RunResult, on_progress: Callable[[RunResult], None]
    ) -> None:
        self._folder, self._bench, self._result, self._on_progress = folder, bench, result, on_progress
        self._outages = 0
        self._noted: float | None = None

    async def settle_all(self, cells: Iterator[Cell], concurrency: int) -> None:
        async def work() -> None:
            for cell in cells:
                self._count(await self._settle(cell))

        self._note_spending()
        self._on_progress(self._result)
        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(min(concurrency, self._result.total)):
                    workers.create_task(work())
        finally:
            self._note_spending()

    def _note_spending(self) -> None:
        self._result.usage = self._bench.usage
        if self._noted != self._bench.spent:
            self._noted = self._bench.spent
            self._folder.note(self._noted, self._bench.mark)

    def _count(self, scored: Scored) -> None:
        self._result.sessions.append(row(scored))
        self._note_spending()
        self._on_progress(self._result)
        self._outages = self._outages + 1 if scored.verdict.cause in BLAMELESS else 0
        if self._outages >= _OUTAGES and len(self._result.sessions) < self._result.total:
            raise OccusimError(f"{_OUTAGES} sessions in a row have no verdict; the last: {scored.verdict.reason}")

    async def _settle(self, cell: Cell) -> Scored:
        """Errors that the agent may have caused count against its redos for good. Outages count for this start."""
        path, played = self._folder.log(cell), 0
        earlier: list[str] = []
        while True:
            if path.exists():
                scored = await self._score(cell, path)
                if scored.verdict.cause not in _REDONE:
                    return scored
                earlier = [
                    *(scored.log.header.labels.get("earlier_errors", []) if scored.log else []),
                    scored.verdict.cause,
                ]
                if played > REDOS or sum(cause not in BLAMELESS for cause in earlier) > REDOS:
                    return scored
            labels = cell.agent.labels | {"trial": cell.trial, "attempt": len(earlier) + 1, "earlier_errors": earlier}
            self._result.played += 1
            await self._bench.play(cell, labels, ended := self._folder.new_attempt(cell))
            self._folder.keep(cell, ended, len(earlier) + 1)
            played += 1

    async def _score(self, cell: Cell, path: Path) -> Scored:
        """A judge's error costs another vote, never another run of the agent."""
        for _ in range(REDOS + 1):
            if (scored := await self._bench.score(cell, path)).verdict.cause != "judge":
                break
        return scored


def _write_results(folder: Path, result: RunResult) -> None:
    summary = result.summary
    write_atomically(folder / "results.json", summary.model_dump_json(indent=1).encode())
    write_atomically(folder / "results.csv", tables.summary_csv(summary).encode())
    write_atomically(folder / "sessions.csv", tables.sessions_csv(result.sessions).encode())
