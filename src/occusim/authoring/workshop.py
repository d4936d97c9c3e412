"""The models, the sandbox and the verifier that one command works with."""

import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from occusim.authoring.journal import Journal
from occusim.authoring.writer import Writer
from occusim.proof.player import Move, Player
from occusim_core.errors import OccusimError
from occusim_core.gateway import Model
from occusim_core.log import Log
from occusim_core.scenario import Scenario
from occusim_core.settings import SCRIPT, Settings
from occusim_server.runtime import Runtime
from occusim_verifier.grading import Grader
from occusim_verifier.verdict import Verdict

WORK = ".work"


class Interrupted(OccusimError):
    """A provider failed. That says nothing of the scenario or of the model's skill."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"{cause}. What was paid for is kept: run the command again to go on, with another model if need be"
        )


@dataclass(frozen=True)
class Cast:
    """Which model does what, and within which limits."""

    writer: str
    simulator: str
    judge: str
    agent: str
    seed: int = 0
    concurrency: int = 16
    cap: float | None = None

    @classmethod
    def of(
        cls,
        model: str | None,
        world: str = SCRIPT,
        judge: str | None = None,
        agent: str | None = None,
        seed: int = 0,
        concurrency: int = 16,
        cap: float | None = None,
    ) -> "Cast | None":
        """Parts that were given to no model go to the writer. None if the user named no writer and no simulator."""
        simulator = None if world == SCRIPT else world
        if not (writer := model or simulator):
            return None
        return cls(writer, simulator or writer, judge or writer, agent or writer, seed, concurrency, cap)


class Workshop:
    def __init__(self, cast: Cast, journal: Journal, runtime: Runtime, progress: Callable[[str], None]) -> None:
        self.cast, self.journal, self.runtime, self._progress = cast, journal, runtime, progress
        self.writer = Writer(journal.model(cast.writer, "writer"))
        self.reviewer = Writer(journal.model(cast.judge, "reviewer"))
        self.simulated = Settings(world=cast.simulator, world_seed=cast.seed, housekeeping=False)

    def judge(self) -> Model:
        return self.journal.panel(self.cast.judge)

    def say(self, message: str) -> None:
        used = self.journal.usage
        self._progress(f"[{used.requests} requests, cost {used.price}] {message}")

    async def scripted(self, scenario: Scenario, moves: Sequence[Move], report: str = "") -> Log:
        return await Player(self.runtime, scenario).play(moves, report)

    async def simulate(self, scenario: Scenario, moves: Sequence[Move], report: str = "") -> Log:
        return uninterrupted(await Player(self.runtime, scenario, self.simulated).play(moves, report))

    async def grade(self, log: Log, criteria: Scenario | None = None) -> Verdict:
        verdict = await Grader(self.runtime.sandbox, self.judge()).grade(log, criteria)
        if verdict.cause == "judge":
            raise Interrupted(verdict.reason)
        return verdict


def uninterrupted(log: Log) -> Log:
    for step in log.steps:
        if step.outage:
            raise Interrupted(f"the simulator stopped: {step.problem}")
    if log.exit and log.exit.reason == "provider":
        raise Interrupted(f"the agent's model stopped: {log.exit.detail}")
    return log


@asynccontextmanager
async def workshop(
    cast: Cast, folder: Path, progress: Callable[[str], None], memory: Path | None = None
) -> AsyncIterator[Workshop]:
    """All that the models say is kept in the folder. The simulator's memory is too, unless it is given another."""
    journal = Journal(folder / "replies", cast.seed, cast.concurrency, cast.cap)
    await journal.require(dict.fromkeys([cast.writer, cast.simulator, cast.judge, cast.agent]))
    # A world that breaks is a finding here, not news for the operator.
    logger = logging.getLogger("occusim.world")
    disabled, logger.disabled = logger.disabled, True
    try:
        async with Runtime(journal, memory or folder) as runtime:
            yield Workshop(cast, journal, runtime, progress)
    finally:
        logger.disabled = disabled
