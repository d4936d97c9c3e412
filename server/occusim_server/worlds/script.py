"""The world as a script: one function a tool, run in the sandbox."""

import zlib
from functools import cached_property

from occusim_core import pycode, reach
from occusim_core.jsontext import canonical, loads
from occusim_core.sandbox import Sandbox, SandboxError
from occusim_core.scenario import CLOCK, Scenario
from occusim_server.worlds.base import Answer, Question, WorldError
from occusim_server.worlds.crossing import Crossing


class ScriptWorld:
    def __init__(self, scenario: Scenario, sandbox: Sandbox, seed: int = 0) -> None:
        self._scenario, self._sandbox, self._seed = scenario, sandbox, seed
        self._random = "random" in (scenario.code or "")
        self._crossing = Crossing(scenario)

    @cached_property
    def _compiled(self) -> tuple[pycode.Program, dict[str, reach.Keys]]:
        """The program, and the keys that each tool can reach."""
        scenario, module = self._scenario, pycode.statements(self._scenario.code or "")
        functions = {tool.name: pycode.identifier(tool.name) for tool in scenario.tools}
        people = reach.of_expressions(known.when for person in scenario.people for known in person.knows)
        always, follow = reach.union([people, frozenset([CLOCK])]), reach.Reach(module)
        keys = {tool: reach.union([always, follow.of_function(function)]) for tool, function in functions.items()}
        return self._crossing.program("script.monty", module, functions=functions, seeded=self._random), keys

    async def answer(self, question: Question) -> Answer:
        (program, keys), arguments = self._compiled, question.arguments
        tool = self._scenario.served[question.tool]
        schema = tool.parameters
        if not schema.get("additionalProperties") and "properties" in schema:
            arguments = {key: value for key, value in arguments.items() if key in schema["properties"]}
        seed = None
        if self._random:
            seed = zlib.crc32(canonical([self._seed, question.state, question.tool, arguments]).encode())
        text = self._crossing.send([question.tool, arguments, seed], reach.part(question.state, keys[question.tool]))
        try:
            (refused, observation), changed, removed = loads(
                await self._sandbox.run(program, ("r" if tool.read_only else "w") + text)
            )
            if refused:
                return Answer.refusal(observation)
            patch = self._crossing.patch(question.state, changed, removed, observation)
            if self._scenario.clock and any(op["path"].split("/")[1] == CLOCK for op in patch):
                raise ValueError("it changed the clock, which only `takes` and the wait tool move")
            return Answer(observation, patch)
        except (SandboxError, ValueError, TypeError) as e:
            raise WorldError(f"{self._scenario.script or 'the script'} failed in {question.tool}: {e}") from None
