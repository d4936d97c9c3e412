"""A run as its terminal sees it."""

import asyncio
import logging
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from occusim.runner.run import RunResult
from occusim.terminal import say

_LINE_SECONDS = 15


def cancel_on_sigterm() -> None:
    """As for Ctrl-C, so that the agents' processes end with the run."""
    task = asyncio.current_task()
    assert task
    with suppress(NotImplementedError, RuntimeError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)


@contextmanager
def progress_bar() -> Iterator[Callable[[RunResult], None]]:
    """A bar on a terminal; elsewhere, a line now and then."""
    console, verdicts, last_line = Console(stderr=True), Counter[str](), time.monotonic()
    columns = (BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}"), TimeRemainingColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("checking the models", total=None)

    def update(result: RunResult) -> None:
        nonlocal last_line
        verdicts.update(session.verdict for session in result.sessions[verdicts.total() :])
        cost = f", cost {result.usage.price}" if result.usage.requests else ""
        text = f"{verdicts['pass']} pass, {verdicts['fail']} fail, {verdicts['error']} error{cost}"
        bar.update(task, total=result.total, completed=len(result.sessions), description=text)
        if bar.disable and (time.monotonic() - last_line > _LINE_SECONDS or len(result.sessions) == result.total):
            last_line = time.monotonic()
            say(f"{len(result.sessions)}/{result.total}: {text}", err=True)

    # A broken attempt is redone, and the summary tells of those that stay broken.
    world = logging.getLogger("occusim.world")
    world.disabled = True
    try:
        with bar:
            yield update
    finally:
        world.disabled = False
