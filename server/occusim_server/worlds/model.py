"""The language world model: a model answers the tools, and each answer is remembered for every session."""

from dataclasses import replace
from functools import cached_property, partial

from occusim_core.errors import OccusimError
from occusim_core.gateway import Job, Model
from occusim_core.jsontext import Json, digest, dumps
from occusim_core.prompts import render
from occusim_core.provider import Message, ModelError, endpoint
from occusim_core.scenario import CLOCK, Scenario
from occusim_server.worlds import facts
from occusim_server.worlds.base import Answer, Question, WorldError
from occusim_server.worlds.memory import Memory
from occusim_server.worlds.reply import SCHEMA, ReplyReader

DEADLINE_SECONDS = 50
_CLASHES = 4
_KEPT = ("observation", "patch", "refused", "pending", "facts")


class ModelWorld:
    def __init__(self, scenario: Scenario, model: Model, memory: Memory, seed: int = 0) -> None:
        self.model = model
        self._scenario, self._memory, self._seed = scenario, memory, seed
        self._reader = ReplyReader(scenario)

    @cached_property
    def _system(self) -> str:
        """The same bytes for every call, so that a provider's prefix cache holds it."""
        return render("occusim_server", "world.md", scenario=self._scenario)

    @cached_property
    def _world(self) -> tuple[str, str, str, str]:
        spec = self.model.spec
        key = digest(self._scenario.world_digest, self._system, spec.name, spec.effort, endpoint(spec), self._seed)
        return key, self._scenario.id, spec.label, str(self._seed)

    async def answer(self, question: Question) -> Answer:
        world, job = self._world[0], self.model.job(DEADLINE_SECONDS)
        key = digest(world, question.state, question.tool, question.arguments, question.polls)
        try:
            if (kept := self._memory.answer(world, key)) is None:
                async with self._memory.turn(key, 2 * job.seconds):
                    if (kept := self._memory.answer(world, key)) is None:
                        return await self._imagine(question, key, job)
        except OccusimError as e:
            outage = not isinstance(e, ModelError) or e.kind in ("setup", "passing")
            raise WorldError(str(e), job.usage, outage) from None
        return Answer(**kept, remembered=True)

    async def _imagine(self, question: Question, key: str, job: Job) -> Answer:
        call = dumps({"tool": question.tool, "arguments": question.arguments})
        clashes: dict[str, Json] = {}
        for _ in range(_CLASHES):
            shown = facts.relevant(self._memory.facts(self._world[0]), call) | clashes
            messages = self._messages(question, call, shown, clashes)
            read = partial(self._reader.read, question=question, shown=shown)
            answer = await self.model.ask(messages, job, read, SCHEMA)
            invented, answer = answer.facts, replace(answer, facts=shown | answer.facts, usage=job.usage)
            kept = {name: getattr(answer, name) for name in _KEPT}
            if not (found := self._memory.keep(self._world, key, kept, invented, set(shown))):
                return answer
            clashes |= found
        raise ModelError(f"{self.model.spec.name} kept contradicting established facts: {', '.join(clashes)}", "reply")

    def _messages(
        self, question: Question, call: str, shown: dict[str, Json], clashes: dict[str, Json]
    ) -> list[Message]:
        state = question.state
        if self._scenario.clock:
            state = state | {CLOCK: {"now": state[CLOCK]["now"]}}
        values = {
            "facts": shown,
            "clashes": list(clashes),
            "state": state,
            "call": call,
            "polls": question.polls,
        }
        return [
            {"role": "system", "content": self._system},
            {"role": "user", "content": render("occusim_server", "call.md", **values)},
        ]
