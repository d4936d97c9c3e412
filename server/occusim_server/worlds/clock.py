"""Simulated time and the events that come due in it. Code keeps both, whichever world answers the tools."""

import ast
from datetime import datetime, timedelta
from functools import cached_property

from occusim_core import pycode
from occusim_core.jsontext import State, dumps, loads
from occusim_core.patches import Patch
from occusim_core.prompts import render
from occusim_core.sandbox import Sandbox, SandboxError
from occusim_core.scenario import CLOCK, Scenario, minutes, moment
from occusim_server.worlds.base import Answer, Question, WorldError, bounded_patch

_LONGEST_WAIT = timedelta(days=366)


class Clock:
    def __init__(self, scenario: Scenario, sandbox: Sandbox) -> None:
        self._scenario, self._sandbox = scenario, sandbox

    def wait(self, question: Question) -> Answer:
        """The wait tool's answer. The time passes in `tick`, like that of any other call."""
        now, asked = datetime.fromisoformat(question.state[CLOCK]["now"]), question.arguments
        if asked.get("minutes") and asked.get("until"):
            return Answer.refusal("Give minutes or until, not both.")
        try:
            until = datetime.fromisoformat(moment(asked["until"].removesuffix("Z"))) if asked.get("until") else now
        except ValueError as e:
            return Answer.refusal(f"until: {e}")
        if until - now > _LONGEST_WAIT:
            return Answer.refusal("One wait can last a year at most.")
        later = max(until, now + timedelta(minutes=asked.get("minutes", 0)))
        return Answer({"now": later.isoformat(timespec="minutes"), "weekday": later.strftime("%A")})

    async def tick(self, state: State, tool: str, answer: Answer) -> tuple[Patch, list[str]]:
        """What happens after a call, while it takes its time: the patch, and the events behind it."""
        now = until = state[CLOCK]["now"]
        if tool == self._scenario.wait_tool:
            until = answer.observation["now"]
        elif takes := self._scenario.served[tool].takes:
            until = (datetime.fromisoformat(now) + timedelta(minutes=minutes(takes))).isoformat(timespec="minutes")
        if until == now and not (answer.patch and self._scenario.events):
            return [], []
        if not self._scenario.events:
            return [{"op": "replace", "path": f"/{CLOCK}/now", "value": until}], []
        try:
            after = loads(await self._sandbox.run(self._program, dumps([state, until])))
            return bounded_patch(state, after), after[CLOCK]["happened"][len(state[CLOCK]["happened"]) :]
        except (SandboxError, ValueError) as e:
            raise WorldError(f"an event failed: {e}") from None

    @cached_property
    def _program(self) -> pycode.Program:
        scenario = self._scenario
        effects: list[ast.stmt] = []
        for index, event in enumerate(scenario.events):
            function = ast.parse(f"def _do_{index}(): pass").body[0]
            assert isinstance(function, ast.FunctionDef)
            function.body = pycode.statements(event.do) or function.body
            effects.append(function)
        delays = [minutes(event.after or "0m") for event in scenario.events]
        frame = render("occusim_server", "events.monty", scenario=scenario, delays=delays)
        return pycode.build(frame, effects, scenario.start)
