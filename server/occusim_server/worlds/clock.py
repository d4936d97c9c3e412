"""Simulated time and the events that come due in it. Code keeps both, whichever world answers the tools."""

import ast
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from typing import Any

from occusim_core import patches, pycode, reach
from occusim_core.jsontext import State, loads
from occusim_core.patches import Patch
from occusim_core.sandbox import Sandbox, SandboxError
from occusim_core.scenario import CLOCK, Event, Scenario, minutes, moment
from occusim_server.worlds.base import Answer, Question, WorldError
from occusim_server.worlds.crossing import Crossing

_LONGEST_WAIT = timedelta(days=366)


class Clock:
    def __init__(self, scenario: Scenario, sandbox: Sandbox) -> None:
        self._scenario, self._sandbox, self._crossing = scenario, sandbox, Crossing(scenario)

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
            until = _later(now, takes)
        if until == now and not answer.patch:
            return [], []
        happened = state[CLOCK]["happened"]
        written = {key for op in answer.patch for key in patches.parts(op["path"])[:1]}
        if not any(self._stirs(event, state[CLOCK], until, written) for event in self._scenario.events):
            return [{"op": "replace", "path": f"/{CLOCK}/now", "value": until}] if until != now else [], []
        program, keys = self._compiled
        try:
            text = await self._sandbox.run(program, self._crossing.send(until, reach.part(state, keys)))
            _, changed, removed = loads(text)
            events = changed[CLOCK]["happened"][len(happened) :] if CLOCK in changed else []
            return self._crossing.patch(state, changed, removed), events
        except (SandboxError, ValueError) as e:
            raise WorldError(f"an event failed: {e}") from None

    def _stirs(self, event: Event, clock: dict[str, Any], until: str, written: set[str]) -> bool:
        """Whether the event could be set going or come due. Most calls stir none, and skip the sandbox."""
        if event.name in clock["happened"]:
            return False
        if event.name in clock["due"]:
            return bool(clock["due"][event.name] <= until)
        if not event.when:
            return max(_later(self._scenario.start or "", event.after), event.at or "") <= until
        watched = _watched(event.when)
        return until != clock["now"] or watched is None or not written.isdisjoint(watched)

    @cached_property
    def _compiled(self) -> tuple[pycode.Program, reach.Keys]:
        events = self._scenario.events
        effects: list[ast.stmt] = []
        for index, event in enumerate(events):
            function = ast.parse(f"def _do_{index}(): pass").body[0]
            assert isinstance(function, ast.FunctionDef)
            function.body = pycode.statements(event.do) or function.body
            effects.append(function)
        conditions = reach.of_expressions(event.when for event in events)
        keys = reach.union([frozenset([CLOCK]), conditions, reach.Reach([]).within(effects, "state")])
        delays = [minutes(event.after or "0m") for event in events]
        return self._crossing.program("events.monty", effects, delays=delays), keys


@lru_cache(maxsize=1024)
def _watched(condition: str) -> reach.Keys:
    return reach.of_expressions([condition])


def _later(moment: str, span: str | None) -> str:
    return (datetime.fromisoformat(moment) + timedelta(minutes=minutes(span or "0m"))).isoformat(timespec="minutes")
