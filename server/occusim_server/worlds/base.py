"""A world has one method: from a state and a call to an answer."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from occusim_core import limits, patches
from occusim_core.jsontext import Json, State, encode, too_deep
from occusim_core.patches import Patch
from occusim_core.usage import Usage


@dataclass(frozen=True, slots=True)
class Question:
    state: State
    tool: str
    arguments: dict[str, Any]
    polls: int = 0
    """How often this call has been answered as pending."""


@dataclass(slots=True)
class Answer:
    observation: Json
    patch: Patch = field(default_factory=list)
    refused: bool = False
    pending: bool = False
    facts: dict[str, Json] = field(default_factory=dict)
    remembered: bool = False
    usage: Usage | None = None

    @classmethod
    def refusal(cls, message: str) -> "Answer":
        return cls({"error": message}, refused=True)


class WorldError(Exception):
    """The simulator broke. The message is for the log and the operator, never the agent."""

    def __init__(self, message: str, usage: Usage | None = None, outage: bool = False) -> None:
        super().__init__(message)
        self.usage, self.outage = usage, outage


class World(Protocol):
    async def answer(self, question: Question) -> Answer: ...


def bounded_patch(before: State, after: State, observation: Json = None) -> Patch:
    """The patch between two states. Raises ValueError if it, or the reply, is more than a log should hold."""
    patch = patches.diff(before, after)
    reply = encode(observation)
    if len(reply) > limits.REPLY_BYTES:
        raise ValueError(f"the reply is larger than the limit of {limits.REPLY_BYTES:,} bytes")
    # Counting brackets is far quicker than a walk, and settles it for all but large replies.
    deep_reply = reply.count(b"{") + reply.count(b"[") > limits.NESTING and too_deep(observation)
    if deep_reply or (patch and (too_deep(patch) or any(op["path"].count("/") > limits.NESTING for op in patch))):
        raise ValueError(f"the reply or the state is nested more than {limits.NESTING} levels deep")
    return patch
