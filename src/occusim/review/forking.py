"""A new session that has taken another's first steps, served as `serve` would serve a fresh one."""

import copy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from occusim.review.replaying import read_servable
from occusim.review.timeline import check_step
from occusim.serving import Service
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json
from occusim_core.log import Header, Log
from occusim_core.prompts import render
from occusim_core.scenario import Scenario
from occusim_core.settings import SCRIPT
from occusim_server.runtime import Runtime, new_id
from occusim_server.session import Gone, Reply
from occusim_server.wire import Desk
from occusim_server.workplace import Workplace

_LINEAGE = ("forked_from", "forked_at")


@dataclass(kw_only=True)
class Fork(Service):
    parent: Log
    kept: int

    @classmethod
    def of(cls, path: Path, kept: int, world: str | None, folder: Path, name: str | None, agent: str | None) -> Self:
        """Whatever world the log names, only the script or the one that the user names will answer."""
        parent = read_servable(path)
        check_step(parent, kept, "--fork")
        if broken := next((step.n for step in parent.steps[:kept] if step.outcome == "broken"), None):
            raise OccusimError(
                f"the simulator broke at step {broken}, so no verdict could be fair: --fork {broken - 1}"
            )
        if world is None and parent.header.settings.world != SCRIPT:
            script = ", or --world script" if parent.scenario.code is not None else ""
            raise OccusimError(
                "a model played this session's world, and occusim calls no model on a log's word: "
                f"pass --world MODEL{script} (`occusim show` names the one that played it)"
            )
        settings = parent.header.settings.model_copy(update={"world": world or SCRIPT})
        scenario = parent.scenario
        if parent.facts and settings.world != SCRIPT:
            # As rules, they reach any simulator, and stay out of the store of facts that other sessions share.
            scenario = scenario.changed(
                world=render("occusim", "fork_world.md", rules=scenario.world, facts=parent.facts)
            )
        labels = {"agent": agent} if agent else {}
        return cls(scenario, settings, folder, name, labels=labels, with_operator=False, parent=parent, kept=kept)

    async def _begin(self, runtime: Runtime, scenario: Scenario) -> Log:
        old = self.parent.header
        if unheard := sorted(number for number in _unheard(self.parent) if number <= self.kept):
            self.labels["unheard"] = unheard
        source = Log(Header(id=old.id, settings=self.settings, plan=old.plan, labels=self.labels), scenario)
        for step in self.parent.steps[: self.kept]:
            source.add(step)
        return runtime.session(source).fork(id=self.name or new_id(scenario)).log

    async def _desk(self, runtime: Runtime, scenario: Scenario, stdio: bool) -> Desk:
        desk = await super()._desk(runtime, scenario, stdio)
        if tuple(map(desk.log.header.labels.get, _LINEAGE)) != (self.parent.header.id, self.kept):
            raise OccusimError(f"session {self.name!r} exists, and is not this fork: choose a new --session name")
        return _Briefed(desk, self.kept)


def _unheard(log: Log) -> set[int]:
    """The steps whose reply never arrived, those of a log that this one was forked from among them."""
    inherited = log.header.labels.get("unheard")
    return log.unheard | ({n for n in inherited if isinstance(n, int)} if isinstance(inherited, list) else set())


class _Briefed:
    """Adds to the task what the earlier agent did, and what it was told. It is given nothing else of a step."""

    def __init__(self, desk: Desk, kept: int) -> None:
        self._desk, self._kept = desk, kept

    @cached_property
    def _recap(self) -> str:
        unheard = _unheard(self._desk.log)
        calls = [
            (step.n, step.tool, step.arguments, None if step.n in unheard else Reply(step.delivered, step.failed))
            for step in self._desk.log.steps[: self._kept]
        ]
        return f"\n\n{render('occusim', 'fork_recap.md', calls=calls)}" if calls else ""

    @cached_property
    def _scenario(self) -> Scenario:
        scenario = self._desk.log.scenario
        return scenario.changed(task=scenario.task.strip() + self._recap)

    @property
    def workplace(self) -> Workplace:
        return self._desk.workplace

    @property
    def log(self) -> Log:
        """What the server's instructions and prompt are made from. The log on disk keeps the task as it was."""
        briefed = copy.copy(self._desk.log)
        briefed.scenario = self._scenario
        return briefed

    async def call(self, tool: str, arguments: Json, gone: Gone | None = None) -> Reply:
        reply = await self._desk.call(tool, arguments, gone)
        log = self._desk.log
        asked = tool == "get_task" and log.header.settings.housekeeping and not reply.failed and not log.finish
        return Reply(reply.text + self._recap) if asked else reply
