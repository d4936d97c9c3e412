"""Plays a run's sessions on the workers of a Dask cluster.

Workers share no disk with the runner: a session's log comes back as bytes. Keys never travel; each
worker finds them in its own environment.
"""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from occusim.runner import worker
from occusim.runner.plan import Cell, RunPlan
from occusim.runner.worker import Order, Returned
from occusim_core import __version__
from occusim_core.errors import OccusimError
from occusim_core.files import write_atomically
from occusim_core.gateway import OverBudget
from occusim_core.jsontext import digest
from occusim_core.sandbox import Sandbox
from occusim_core.settings import SCRIPT
from occusim_core.usage import Usage
from occusim_verifier.grading import Grader
from occusim_verifier.scoring import Scored, Scorer, verdict_path

_CONNECT_SECONDS = 10
_ROLL_CALL_SECONDS = 1.0
_LOSSES = 5


def cluster_bench(address: str) -> Callable[[RunPlan, float | None], AbstractAsyncContextManager["ClusterBench"]]:
    try:
        import distributed
    except ImportError:
        raise OccusimError("--cluster needs Dask: install occusim with its `cluster` extra") from None

    @asynccontextmanager
    async def open_bench(plan: RunPlan, budget: float | None) -> AsyncIterator[ClusterBench]:
        try:
            client = await distributed.Client(address, asynchronous=True, timeout=_CONNECT_SECONDS)
        except (OSError, ValueError) as e:
            raise OccusimError(f"no Dask scheduler answers at {address}: {e}") from None
        async with client, Sandbox() as sandbox:
            bench = ClusterBench(client, plan, budget, Grader(sandbox))
            await bench.roll_call()
            try:
                yield bench
            finally:
                with suppress(OSError):
                    await client.run(worker.close, bench.mark, on_error="ignore")

    return open_bench


class ClusterBench:
    def __init__(self, client: Any, plan: RunPlan, budget: float | None, grader: Grader) -> None:
        self._client, self._plan, self._budget, self._grader = client, plan, budget, grader
        self.mark, self.usage, self.spent = secrets.token_hex(8), Usage(), 0.0
        self._stores: dict[str, str] = {}
        """Each live worker's store of remembered answers."""
        self._homes: dict[str, str] = {}
        self._running: Counter[str] = Counter()
        self._verdicts: dict[tuple[str, str], bytes] = {}
        self._calling, self._called = asyncio.Lock(), 0.0

    async def roll_call(self) -> None:
        async with self._calling:
            if time.monotonic() - self._called < _ROLL_CALL_SECONDS:
                return
            live = await self._client.nthreads()
            stores = {address: store for address, store in self._stores.items() if address in live}
            if joined := [address for address in live if address not in stores]:
                found = await self._client.run(worker.identify, workers=joined, on_error="return")
                for address, answer in found.items():
                    if isinstance(answer, tuple) and answer[0] == __version__:
                        stores[address] = answer[1]
                    elif not isinstance(answer, OSError):
                        raise OccusimError(f"install occusim {__version__} on the worker {address} ({answer})")
            if not stores:
                raise OccusimError("the cluster has no workers")
            self._stores, self._called = stores, time.monotonic()

    def _place(self, cell: Cell) -> str:
        """A simulated scenario has one home, which holds its answers and facts. A script can go anywhere."""
        fit, id = list(self._stores), cell.scenario.id
        if cell.settings.world != SCRIPT:
            if self._homes.get(id) not in self._stores.values():
                # Rendezvous hashing: the next run finds the same home, and losing one moves only its scenarios.
                self._homes[id] = max(self._stores.values(), key=lambda store: digest(store, id))
            fit = [address for address in fit if self._stores[address] == self._homes[id]]
        return min(fit, key=self._running.__getitem__)

    def _order(self, **parts: Any) -> Order:
        """The limits on a provider are divided between the workers."""
        plan, workers = self._plan, len(self._stores)
        shares = {
            "provider_concurrency": max(1, plan.provider_concurrency // workers),
            "provider_rpm": plan.provider_rpm and plan.provider_rpm / workers,
        }
        return Order(self.mark, plan.model_copy(update=shares), **parts)

    async def prepare(self) -> None:
        await asyncio.gather(*(self._on(address, self._order()) for address in self._stores))

    async def play(self, cell: Cell, labels: dict[str, Any], path: Path) -> None:
        returned = await self._send(cell, labels=labels)
        write_atomically(path, returned.log)
        self._verdicts[cell.scenario.id, cell.name] = returned.verdicts

    async def score(self, cell: Cell, path: Path) -> Scored:
        """The worker that played a session scored it too. Only one that still needs its judge goes out again."""
        verdicts = self._verdicts.pop((cell.scenario.id, cell.name), None)
        if not verdicts:
            scored = await Scorer(self._grader).score(path)
            if scored.verdict.cause != "awaiting-judge":
                return scored
            verdicts = (await self._send(cell, log=path.read_bytes())).verdicts
        write_atomically(verdict_path(path), verdicts)
        return await Scorer(self._grader, as_last_scored=True).score(path)

    async def _send(self, cell: Cell, **parts: Any) -> Returned:
        for _ in range(_LOSSES):
            if self._budget is not None and self.spent >= self._budget:
                raise OverBudget
            await self.roll_call()
            if returned := await self._on(self._place(cell), self._order(cell=cell, **parts)):
                return returned
        raise OccusimError(f"{_LOSSES} workers died while they played {cell.scenario.id}")

    async def _on(self, address: str, order: Order) -> Returned | None:
        """None if the worker was lost. Its task is pinned to it, so nothing else can finish that attempt."""
        from distributed import KilledWorker

        future = self._client.submit(worker.work, order, pure=False, workers=[address])
        waiting = asyncio.ensure_future(future.result())
        self._running[address] += 1
        try:
            while not (await asyncio.wait([waiting], timeout=_ROLL_CALL_SECONDS))[0]:
                await self.roll_call()
                if address not in self._stores:
                    return None
            returned: Returned = waiting.result()
        except KilledWorker:
            return None
        finally:
            self._running[address] -= 1
            waiting.cancel()
            future.release()
        self.usage.add(returned.usage)
        self.spent += returned.spent
        if returned.error:
            raise OccusimError(f"worker {address}: {returned.error}")
        return returned
