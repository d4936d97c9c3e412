"""A simulator's reply: its schema, and all that it must satisfy before any of it takes effect."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from occusim_core import limits, patches
from occusim_core.jsontext import Json, brief, dumps, encode, loads, shorten, too_deep, walk
from occusim_core.scenario import CLOCK, Scenario
from occusim_core.scenariofile import validator
from occusim_server.worlds.base import Answer, Question, bounded_patch
from occusim_server.worlds.facts import quoted

SCHEMA: dict[str, Any] = {
    "type": "object",
    "properties": {
        "observation": {},
        "refusal": {"type": "string"},
        "patch": {"type": "array", "items": {"type": "object"}},
        "facts": {"type": "object"},
        "pending": {"type": "boolean"},
    },
    "additionalProperties": False,
}


class _Reply(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    observation: Json = None
    refusal: str | None = None
    patch: list[dict[str, Any]] | None = None
    facts: dict[str, Any] | None = None
    pending: bool | None = None


class ReplyReader:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._shape = validator(scenario.state_schema or {})

    def read(self, data: Json, question: Question, shown: dict[str, Json]) -> Answer:
        """Raises ValueError with a reason that the simulator can act on."""
        reply = _Reply.model_validate(data)
        facts = reply.facts or {}
        if too_deep(facts):
            raise ValueError("`facts` is nested too deeply")
        match reply.observation:
            # Imported rules tell the simulator to refuse in this form.
            case {"error": str(message), **rest} if not rest and not reply.patch and not reply.refusal:
                reply.observation, reply.refusal = None, message
        if reply.refusal:
            if reply.observation or reply.patch:
                raise ValueError("a refusal has no observation and no patch: give one or the other")
            answer = Answer.refusal(reply.refusal)
        else:
            self._check_observation(reply.observation, question.tool)
            answer = Answer(reply.observation, self._patch(reply, question), pending=bool(reply.pending))
        if facts:
            self._check_facts(facts, question, shown, wrote=bool(answer.patch))
        answer.facts = facts
        return answer

    def _check_observation(self, observation: Json, tool: str) -> None:
        example = self._scenario.served[tool].example
        if observation is None or (observation == {} and example != {}):
            raise ValueError("give an `observation` with the tool's result, or a `refusal`")
        if not isinstance(observation, (dict, list)) and (example is None or isinstance(example, (dict, list))):
            raise ValueError("`observation` must be a JSON object or list, not text or a bare value")

    def _patch(self, reply: _Reply, question: Question) -> patches.Patch:
        after = patches.apply_any(question.state, reply.patch or [])
        if self._scenario.clock and after.get(CLOCK) != question.state[CLOCK]:
            raise ValueError(f"/{CLOCK} is kept by the server: leave it out of the patch")
        if reply.patch:
            if len(encode(after)) > limits.STATE_BYTES:
                raise ValueError("the patch makes the state too large")
            for error in self._shape.iter_errors(after):
                where = patches.pointer(error.instance_path)
                raise ValueError(f"the patch breaks the state's schema at {where!r}: {shorten(error.message)}")
        return bounded_patch(question.state, after, reply.observation)

    def _check_facts(self, facts: dict[str, Json], question: Question, shown: dict[str, Json], wrote: bool) -> None:
        """Facts reach every session, so what this agent wrote, now or earlier, must not be among them."""
        scenario, values = self._scenario, dumps(list(facts.values()))
        for _, value in walk(question.arguments) if wrote else ():
            if isinstance(value, str) and len(value) >= 16:
                text = dumps(value)[1:-1]
                if text in values and text not in scenario.text:
                    raise ValueError(f"{brief(value, 60)} comes from the agent: it belongs in `patch`, not `facts`")
        written = [question.arguments, patches.diff(scenario.initial, question.state)]
        if passage := quoted(facts, written, [loads(scenario.text), shown]):
            raise ValueError(f"{brief(passage, 60)} comes from this session: keep its words out of `facts`")
