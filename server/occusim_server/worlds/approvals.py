"""Refuses a call that needs an approval it does not have, before either kind of world is asked."""

from functools import cached_property

from occusim_core import pycode, reach
from occusim_core.jsontext import dumps, loads
from occusim_core.sandbox import Sandbox, SandboxError
from occusim_core.scenario import Scenario
from occusim_server.worlds.base import Answer, Question, WorldError
from occusim_server.worlds.crossing import Crossing


class Approvals:
    def __init__(self, scenario: Scenario, sandbox: Sandbox) -> None:
        self._rules = [rule for rule in scenario.approvals if rule.enforced]
        self._tools = {rule.tool for rule in self._rules}
        self._sandbox, self._crossing = sandbox, Crossing(scenario)
        self._keys = reach.of_expressions(source for rule in self._rules for source in (rule.when, rule.granted))

    @cached_property
    def _program(self) -> pycode.Program:
        return self._crossing.program("approvals.monty", [], rules=self._rules)

    async def refusal(self, question: Question) -> Answer | None:
        if question.tool not in self._tools:
            return None
        try:
            broken = await self._sandbox.run(
                self._program, dumps([reach.part(question.state, self._keys), question.tool, question.arguments])
            )
        except SandboxError as e:
            raise WorldError(f"an approval rule for {question.tool} failed: {e}") from None
        return next((Answer.refusal(rule) for rule in loads(broken)), None)
