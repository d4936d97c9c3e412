"""One valid call, from the fault layer through the world and the clock to a finished step."""

import logging
import time
from typing import Any

from occusim_core import patches
from occusim_core.jsontext import State
from occusim_core.log import Log, Step
from occusim_core.sandbox import Sandbox
from occusim_core.scenario import Scenario
from occusim_server import housekeeping
from occusim_server.arguments import ArgumentChecker
from occusim_server.faults.cues import ReadBack
from occusim_server.faults.injector import Injector
from occusim_server.worlds.approvals import Approvals
from occusim_server.worlds.base import Answer, Question, World, WorldError
from occusim_server.worlds.clock import Clock

logger = logging.getLogger("occusim.world")
_BROKEN = {"error": "The simulator could not answer this call. The operator's log says why."}


class Workplace:
    """A scenario with the world that answers for it. It holds nothing of any session, so all share it."""

    def __init__(self, scenario: Scenario, world: World, sandbox: Sandbox, with_housekeeping: bool) -> None:
        self.scenario, self.world = scenario, world
        extra = [housekeeping.GET_TASK, housekeeping.FINISH_TASK] if with_housekeeping else []
        self.tools = [*scenario.served.values(), *extra]
        self.arguments = ArgumentChecker(self.tools)
        self._clock = Clock(scenario, sandbox)
        self._approvals = Approvals(scenario, sandbox)
        self._read_back = ReadBack(scenario, sandbox)

    async def step(self, log: Log, faults: Injector, tool: str, arguments: dict[str, Any]) -> tuple[Step, State]:
        """The next step of the log, and the state after it. The log itself is left alone."""
        step = Step(n=len(log.steps) + 1, tool=tool, arguments=arguments, outcome="blocked")
        if blocked := faults.before(tool):
            step.fault, step.delivered = blocked
            return step, log.state
        started = time.perf_counter()
        try:
            state = await self._act(log, faults, step)
        except WorldError as e:
            logger.error("The simulator broke, so this session will score `error`: %s", e)
            usage, state = e.usage or step.usage, log.state
            step = Step(n=step.n, at=step.at, tool=tool, arguments=arguments, outcome="broken", delivered=_BROKEN)
            step.problem, step.outage, step.usage = str(e), e.outage, usage
        step.ms = round((time.perf_counter() - started) * 1000, 2)
        return step, state

    async def _act(self, log: Log, faults: Injector, step: Step) -> State:
        call = step.tool, step.arguments
        polls = sum((earlier.tool, earlier.arguments) == call for earlier in log.pending)
        answer = await self._answer(Question(log.state, *call, polls))
        step.outcome = "refused" if answer.refused else "ok"
        step.observation = step.delivered = answer.observation
        step.patch = answer.patch
        step.wrote = bool(answer.patch) and not self.scenario.served[step.tool].read_only
        if answer.usage or answer.remembered:
            step.pending, step.remembered, step.usage = answer.pending, answer.remembered, answer.usage
            step.facts = {name: value for name, value in answer.facts.items() if name not in log.facts}
        if altered := await faults.after(step, lambda: self._read_back.shows(log, step)):
            step.fault, step.delivered = altered
        if step.fault and step.fault.kind == "dropped-write":
            # It takes no time either, or it could cost a deadline that no care would have saved.
            step.outcome, step.patch = "dropped", []
            return log.state
        state = patches.apply(log.state, step.patch)
        if self.scenario.clock and not answer.refused:
            passing, step.events = await self._clock.tick(state, step.tool, answer)
            if passing:
                step.patch, state = step.patch + passing, patches.apply(state, passing)
        return state

    async def _answer(self, question: Question) -> Answer:
        if question.tool == self.scenario.wait_tool:
            return self._clock.wait(question)
        return await self._approvals.refusal(question) or await self.world.answer(question)
