"""The Python API. Like all of occusim, it is async."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from occusim import catalog
from occusim_core import files, logfile, yamlfile
from occusim_core.errors import OccusimError
from occusim_core.gateway import Gateway
from occusim_core.log import Finish, Log
from occusim_core.sandbox import Sandbox
from occusim_core.scenario import Scenario
from occusim_core.settings import SCRIPT, Settings
from occusim_server.runtime import Runtime
from occusim_server.session import Session
from occusim_verifier.grading import Grader
from occusim_verifier.scoring import Scorer
from occusim_verifier.verdict import Verdict

ScenarioLike = Scenario | str | Path


def scenario_and_settings(scenario: ScenarioLike, options: dict[str, Any]) -> tuple[Scenario, Settings]:
    try:
        settings = Settings(**{key: str(value) if isinstance(value, Path) else value for key, value in options.items()})
    except ValidationError as e:
        raise OccusimError(yamlfile.explain(e.errors()[0], Settings)[1]) from None
    return scenario if isinstance(scenario, Scenario) else catalog.current(scenario), settings


class LiveSession:
    def __init__(self, url: str, session: Session, scorer: Scorer) -> None:
        assert session.path
        self.url, self.task, self.log = url, session.log.scenario.task, session.path
        self._session, self._scorer = session, scorer

    @property
    def record(self) -> Log:
        """The session so far: its steps, and its true state."""
        return self._session.log

    async def verdict(self, report: str | None = None) -> Verdict:
        """End the session and grade it. `report` is the final answer, if the agent did not hand one in."""
        await self._session.finish(Finish(by="operator", report=report))
        return (await self._scorer.score(self.log)).verdict


@asynccontextmanager
async def serve(
    scenario: ScenarioLike, *, judge: str | None = None, logs: str | Path | None = None, **settings: Any
) -> AsyncIterator[LiveSession]:
    """Serve one session on loopback. `settings` are those of `occusim serve`, such as `faults` and `world`."""
    from occusim_server import http
    from occusim_server.hub import Hub

    scenario, chosen = scenario_and_settings(scenario, settings)
    folder = Path(logs or files.home("logs")).absolute()
    async with Runtime() as runtime:
        for model in {chosen.world, judge or SCRIPT} - {SCRIPT}:
            await runtime.gateway.model(model).ready()
        session, hub = await runtime.start(scenario, chosen, folder), Hub(runtime, None)
        scorer = Scorer(Grader(runtime.sandbox, runtime.gateway.model(judge) if judge else None))
        raised = None
        with hub.lend(session) as token:
            async with http.serving(hub, http.Address()) as url:
                try:
                    yield LiveSession(http.session_url(url, token), session, scorer)
                except Exception as e:
                    # Raised through the server's task group, the caller's own error would come out wrapped.
                    raised = e
        if raised:
            raise raised


async def score(paths: str | Path | Iterable[str | Path], *, judge: str | None = None) -> list[Verdict]:
    """The verdict on each log in these files or folders."""
    logs = logfile.find([Path(paths)] if isinstance(paths, (str, Path)) else map(Path, paths))
    async with Sandbox() as sandbox:
        scorer = Scorer(Grader(sandbox, Gateway().model(judge) if judge else None))
        return [scored.verdict async for scored in scorer.score_all(logs)]
