"""The world as a script: one function a tool, run in the sandbox."""

import zlib
from functools import cached_property

from occusim_core import limits, pycode
from occusim_core.jsontext import canonical, dumps, loads
from occusim_core.prompts import render
from occusim_core.sandbox import Sandbox, SandboxError
from occusim_core.scenario import CLOCK, Scenario
from occusim_server.worlds.base import Answer, Question, WorldError, bounded_patch


class ScriptWorld:
    def __init__(self, scenario: Scenario, sandbox: Sandbox, seed: int = 0) -> None:
        self._scenario, self._sandbox, self._seed = scenario, sandbox, seed
        self._random = "random" in (scenario.code or "")

    @cached_property
    def _program(self) -> pycode.Program:
        scenario = self._scenario
        frame = render(
            "occusim_server",
            "script.monty",
            scenario=scenario,
            functions={tool.name: pycode.identifier(tool.name) for tool in scenario.tools},
            seeded=self._random,
            largest=limits.STATE_BYTES + limits.REPLY_BYTES,
        )
        return pycode.build(frame, pycode.statements(scenario.code or ""), scenario.start)

    async def answer(self, question: Question) -> Answer:
        state, arguments = dumps(question.state), question.arguments
        schema = self._scenario.served[question.tool].parameters
        if not schema.get("additionalProperties") and "properties" in schema:
            arguments = {key: value for key, value in arguments.items() if key in schema["properties"]}
        seed = None
        if self._random:
            seed = zlib.crc32(canonical([self._seed, question.state, question.tool, arguments]).encode())
        try:
            text = await self._sandbox.run(self._program, f"{dumps([question.tool, arguments, seed])}\n{state}")
            refusal, observation, after = loads(text)
            if refusal is not None:
                return Answer.refusal(refusal)
            if after is not None and self._scenario.clock and after.get(CLOCK) != question.state[CLOCK]:
                raise ValueError("it changed the clock, which only `takes` and the wait tool move")
            after = question.state if after is None else after
            return Answer(observation, bounded_patch(question.state, after, observation))
        except (SandboxError, ValueError, TypeError) as e:
            raise WorldError(f"{self._scenario.script or 'the script'} failed in {question.tool}: {e}") from None
