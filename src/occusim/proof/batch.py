"""Proves many scenario files: on every core where no model is involved."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import AsyncIterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from occusim.proof.prove import Proof, prove
from occusim_core import scenariofile
from occusim_core.errors import OccusimError
from occusim_core.settings import SCRIPT, Settings
from occusim_server.runtime import Runtime
from occusim_verifier.grading import Grader

# Fewer are done before other processes would have started.
_WORTH_PROCESSES = 4


async def prove_all(
    paths: list[Path], runtime: Runtime, settings: Settings, judge: str | None
) -> AsyncIterator[Proof | OccusimError]:
    """In order: each file's proof, or why it cannot be read."""
    if models := {judge or SCRIPT, settings.world} - {SCRIPT}:
        await asyncio.gather(*(runtime.gateway.model(name).ready() for name in models))
    if models or len(paths) < _WORTH_PROCESSES:
        for path in paths:
            yield await _one(path, runtime, settings, judge)
        return
    pool = ProcessPoolExecutor(min(len(paths), os.cpu_count() or 1), multiprocessing.get_context("spawn"))
    try:
        for future in [pool.submit(_apart, path, settings) for path in paths]:
            yield await asyncio.wrap_future(future)
    finally:
        pool.shutdown(cancel_futures=True)


async def _one(path: Path, runtime: Runtime, settings: Settings, judge: str | None) -> Proof | OccusimError:
    # A script that breaks is a finding here, not news for the operator.
    logging.getLogger("occusim.world").disabled = True
    grader = Grader(runtime.sandbox, runtime.gateway.model(judge) if judge else None)
    try:
        return await prove(scenariofile.load(path), runtime, grader, settings)
    except OccusimError as e:
        return e


def _apart(path: Path, settings: Settings) -> Proof | OccusimError:
    async def alone() -> Proof | OccusimError:
        async with Runtime() as runtime:
            return await _one(path, runtime, settings, None)

    return asyncio.run(alone())
