"""Plays recorded calls into a session, with no transport between."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from occusim_core.jsontext import Json, walk
from occusim_core.log import Finish, Log
from occusim_core.scenario import Run, Scenario
from occusim_core.settings import SCRIPT, Settings
from occusim_server.runtime import Runtime
from occusim_server.session import Session


@dataclass(frozen=True)
class Move:
    tool: str
    arguments: dict[str, Any]
    scripted: Json = None
    """The script's reply to this call, which shows where the ids that later calls use came from."""


@dataclass
class Renaming:
    """A simulator makes up ids of its own, where a recorded run has the script's."""

    given: str
    names: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, scenario: Scenario) -> "Renaming":
        return cls(scenario.model_dump_json(include={"state", "task"}))

    def learn(self, scripted: Json, observed: Json) -> None:
        found = dict(walk(observed))
        for path, old in walk(scripted):
            new = found.get(path)
            if isinstance(new, str) and new != old and self.is_fresh_id(old) and self.is_fresh_id(new):
                self.names.setdefault(old, new)

    def is_fresh_id(self, value: Json) -> bool:
        looks_like_one = isinstance(value, str) and re.fullmatch(r"(?=.*\d)[A-Za-z#][\w#/.-]{1,63}", value)
        return bool(looks_like_one) and not re.search(rf"(?<![\w-]){re.escape(value)}(?![\w-])", self.given)

    def apply(self, value: Json) -> Json:
        if not self.names:
            return value
        if isinstance(value, str):
            pattern = rf"(?<![\w-])({'|'.join(map(re.escape, self.names))})(?![\w-])"
            return re.sub(pattern, lambda found: self.names[found[1]], value)
        if isinstance(value, dict):
            return {self.apply(key): self.apply(child) for key, child in value.items()}
        return [self.apply(child) for child in value] if isinstance(value, list) else value


class Player:
    def __init__(self, runtime: Runtime, scenario: Scenario, settings: Settings | None = None) -> None:
        self.runtime, self.scenario, self.settings = runtime, scenario, settings or Settings()
        self._given = Renaming.of(scenario).given

    async def moves(self, run: Run) -> list[Move]:
        moves = [Move(call.tool, call.arguments) for call in run.calls]
        if self.settings.world == SCRIPT or self.scenario.code is None:
            return moves
        scripted = await Player(self.runtime, self.scenario).play(moves, run.report)
        return [Move(m.tool, m.arguments, step.observation) for m, step in zip(moves, scripted.steps, strict=False)]

    async def play(self, moves: Sequence[Move], report: str, **changes: Any) -> Log:
        """Play the moves and hand in the report. A call that a fault kept from taking effect is made again."""
        session = await self.runtime.start(self.scenario, self.settings.model_copy(update=changes))
        return await self._finish(session, moves, report)

    async def branch(self, trunk: Log, shared: int, moves: Sequence[Move], report: str) -> Log:
        """The same, for moves whose first `shared` are the steps of a log that was played without faults."""
        log = Log(trunk.header, trunk.scenario)
        for step in trunk.steps[:shared]:
            log.add(step)
        return await self._finish(self.runtime.session(log), moves, report)

    async def _finish(self, session: Session, moves: Sequence[Move], report: str) -> Log:
        renaming, steps = Renaming(self._given), session.log.steps
        for move, step in zip(moves, steps, strict=False):
            if move.scripted is not None:
                renaming.learn(move.scripted, step.observation)
        for move in moves[len(steps) :]:
            await session.call(move.tool, arguments := renaming.apply(move.arguments))
            while steps and steps[-1].outcome in ("blocked", "dropped") and not session.log.finish:
                await session.call(move.tool, arguments)
            if move.scripted is not None:
                renaming.learn(move.scripted, steps[-1].observation)
        await session.finish(Finish(by="agent", report=renaming.apply(report)))
        return session.log
