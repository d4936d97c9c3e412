"""The `occusim_session` fixture. pytest loads this module for every project, so it imports little."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from anyio.from_thread import BlockingPortal

    from occusim.api import LiveSession
    from occusim_verifier.verdict import Verdict


class TestedSession:
    """A session that is served from another thread, so that plain and async tests can both use it."""

    def __init__(self, live: "LiveSession", portal: "BlockingPortal") -> None:
        self.url, self.task, self.log = live.url, live.task, live.log
        self._live, self._portal = live, portal

    def verdict(self, report: str | None = None) -> "Verdict":
        """End the session and grade it. `report` is the final answer, if the agent did not hand one in."""
        return self._portal.call(partial(self._live.verdict, report))

    def assert_passed(self, report: str | None = None) -> None:
        __tracebackhide__ = True
        from occusim.explain import details
        from occusim.terminal import plain

        if (verdict := self.verdict(report)).verdict != "pass":
            lines = [f"{verdict.scenario}: {verdict.verdict}", *details(verdict, self._live.record), f"log: {self.log}"]
            pytest.fail("\n".join(map(plain, lines)), pytrace=False)


@pytest.fixture
def occusim_session(tmp_path: Path) -> Iterator[Callable[..., TestedSession]]:
    """Call it with a scenario and the options of `occusim.serve` for a session's URL, task and verdict."""
    from anyio.from_thread import start_blocking_portal

    from occusim.api import serve

    with start_blocking_portal() as portal, ExitStack() as sessions:

        def start(scenario: Any, **options: Any) -> TestedSession:
            serving = serve(scenario, logs=options.pop("logs", tmp_path / "occusim"), **options)
            return TestedSession(sessions.enter_context(portal.wrap_async_context_manager(serving)), portal)

        yield start
