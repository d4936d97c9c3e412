"""What runs on a Dask worker: the same bench as in a local run, kept open between tasks."""

import asyncio
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from occusim.runner.bench import LocalBench, local_bench
from occusim.runner.plan import Cell, RunPlan
from occusim_core import __version__, files, logfile
from occusim_core.errors import OccusimError
from occusim_core.usage import Usage
from occusim_verifier.scoring import verdict_path


@dataclass(frozen=True)
class Order:
    """With no cell, check the models. With a log, score it. Otherwise play the cell, and score that."""

    run: str
    plan: RunPlan
    cell: Cell | None = None
    labels: dict[str, Any] = field(default_factory=dict)
    log: bytes = b""


@dataclass
class Returned:
    """An error travels as a value, so that what it cost is still counted."""

    usage: Usage = field(default_factory=Usage)
    spent: float = 0.0
    log: bytes = b""
    verdicts: bytes = b""
    error: str | None = None


class _Station:
    """One run's bench. A task of its own holds it open, as its task groups require."""

    def __init__(self, plan: RunPlan) -> None:
        self.bench, self.closing = asyncio.Future[LocalBench](), asyncio.Event()
        self.holder = asyncio.create_task(self._hold(plan))

    async def _hold(self, plan: RunPlan) -> None:
        try:
            async with local_bench(plan, None) as bench:
                self.bench.set_result(bench)
                await self.closing.wait()
        except ExceptionGroup as e:
            if not self.bench.done():
                self.bench.set_exception(e.exceptions[0])


def _stations(dask_worker: Any) -> dict[str, _Station]:
    stations: dict[str, _Station] = vars(dask_worker).setdefault("occusim_stations", {})
    return stations


def identify() -> tuple[str, str]:
    """This worker's occusim, and the name of its store of remembered answers, which workers on one disk share."""
    from filelock import FileLock

    path = files.private_folder(files.home("cache")) / "store-id"
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            path.write_text(secrets.token_hex(8))
        return __version__, path.read_text()


async def close(run: str, dask_worker: Any) -> None:
    if station := _stations(dask_worker).pop(run, None):
        station.closing.set()
        await station.holder


async def work(order: Order) -> Returned:
    from distributed import get_worker

    stations, returned, bench = _stations(get_worker()), Returned(), None
    if order.run not in stations:
        stations[order.run] = _Station(order.plan)
    try:
        bench = await asyncio.shield(stations[order.run].bench)
        if order.cell is None:
            await bench.prepare()
        else:
            returned.log, returned.verdicts = await _settle(bench, order.cell, order)
    except (OccusimError, OSError) as e:
        returned.error = str(e)
    if bench:
        returned.usage, bench.gateway.usage = bench.gateway.usage, Usage()
        returned.spent, bench.gateway.spent = bench.gateway.spent, 0.0
    return returned


async def _settle(bench: LocalBench, cell: Cell, order: Order) -> tuple[bytes, bytes]:
    with tempfile.TemporaryDirectory(prefix="occusim-") as folder:
        path = Path(folder, f"session{logfile.SUFFIX}")
        if order.log:
            path.write_bytes(order.log)
        else:
            await bench.play(cell, order.labels, path)
        await bench.score(cell, path)
        verdicts = b""
        with suppress(FileNotFoundError):
            verdicts = verdict_path(path).read_bytes()
        return path.read_bytes(), verdicts
