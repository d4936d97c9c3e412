"""A scenario as an environment for training: reset, step, fork and reward, in this process."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from occusim.api import ScenarioLike, scenario_and_settings
from occusim_core import files, logfile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json
from occusim_core.log import Exit, Finish, Log
from occusim_core.settings import SCRIPT
from occusim_server.runtime import Runtime
from occusim_server.session import Reply, Session
from occusim_verifier.grading import Grader
from occusim_verifier.verdict import Verdict


@dataclass(frozen=True)
class Reward:
    verdict: Verdict

    @property
    def value(self) -> float | None:
        """1 for a pass and 0 for a fail. None for an `error`: no fair verdict exists, so leave the episode out."""
        return {"pass": 1.0, "fail": 0.0}.get(self.verdict.verdict)


class Episode:
    """One session, with no transport and no file."""

    def __init__(self, session: Session, grader: Grader) -> None:
        self._session, self._grader = session, grader
        self._reward: Reward | None = None

    @property
    def task(self) -> str:
        return self._session.log.scenario.task

    @property
    def tools(self) -> list[dict[str, Any]]:
        return [
            tool.model_dump(include={"name", "description", "parameters"}) for tool in self._session.workplace.tools
        ]

    @property
    def done(self) -> bool:
        """The agent has finished, or the simulator broke and going on would be wasted."""
        return self._session.log.finish is not None or self._session.broken.is_set()

    @property
    def record(self) -> Log:
        """The steps and the true state. Not for the policy's eyes."""
        return self._session.log

    async def step(self, tool: str, arguments: Json = None) -> Reply:
        """The reply's `text` and `failed` are what an agent would get over MCP."""
        reply = await self._session.call(tool, {} if arguments is None else arguments)
        return Reply(reply.text, reply.failed)

    def fork(self) -> "Episode":
        """An independent episode from this point, with the same faults still to come. It shares the state so far."""
        return Episode(self._session.fork(), self._grader)

    async def reward(self, report: str = "") -> Reward:
        """End the episode and grade it. `report` is the final answer, if `finish_task` was not called."""
        if self._reward is None:
            await self._session.finish(Finish(by="runner", report=report), Exit(reason="done"))
            self._reward = Reward(await self._grader.grade(self._session.log))
        return self._reward

    def save(self, path: str | Path) -> None:
        """Write the log, for `occusim show`, `score` and `report`."""
        files.private_folder(Path(path).parent)
        files.write_atomically(Path(path), logfile.serialise(self._session.log))


class Env:
    """Use it in `async with`. `settings` are those of `occusim serve`, such as `faults` and `world`."""

    def __init__(self, scenario: ScenarioLike, *, judge: str | None = None, **settings: Any) -> None:
        self.scenario, _ = scenario_and_settings(scenario, settings)
        self._settings, self._runtime = settings, Runtime()
        self._grader = Grader(self._runtime.sandbox, self._runtime.gateway.model(judge) if judge else None)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runtime.__aexit__()

    async def reset(self, scenario: ScenarioLike | None = None, **settings: Any) -> Episode:
        """A new episode, of this or another scenario. Any number can run at once."""
        scenario, chosen = scenario_and_settings(scenario or self.scenario, self._settings | settings)
        if scenario.rubric and not self._grader.judge:
            raise OccusimError(f"{scenario.id} has a rubric, so its reward needs `judge=MODEL`")
        if chosen.world != SCRIPT:
            await self._runtime.gateway.model(chosen.world).ready()
        return Episode(await self._runtime.start(scenario, chosen), self._grader)
