"""How a state crosses into the sandbox and back: a line for each key that is needed, and only the changes."""

import ast
from typing import Any

from occusim_core import limits, pycode
from occusim_core.jsontext import Json, State, dumps
from occusim_core.patches import Patch
from occusim_core.prompts import render
from occusim_core.scenario import Scenario
from occusim_server.worlds.base import bounded_patch


class Crossing:
    """The far side is `_enter` and `_leave` in templates/state.monty."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._initial = scenario, scenario.initial
        self._texts: dict[str, str] = {}

    def program(self, template: str, body: list[ast.stmt], **values: Any) -> pycode.Program:
        scenario, largest = self._scenario, limits.STATE_BYTES + limits.REPLY_BYTES
        frame = render("occusim_server", template, scenario=scenario, largest=largest, **values)
        return pycode.build(frame, body, scenario.start, family=scenario.world_digest)

    def send(self, call: Json, state: State) -> str:
        return "\n".join([dumps([call, list(state)]), *(self._text(key, value) for key, value in state.items())])

    def _text(self, key: str, value: Json) -> str:
        # Most of a state is never written to, and is still the very object that it was at the start.
        if key not in self._initial or self._initial[key] is not value:
            return dumps(value)
        if key not in self._texts:
            self._texts[key] = dumps(value)
        return self._texts[key]

    @staticmethod
    def patch(state: State, changed: State, removed: list[str], observation: Json = None) -> Patch:
        return bounded_patch({key: state[key] for key in (*changed, *removed) if key in state}, changed, observation)
