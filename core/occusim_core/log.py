"""The session log's format: one record a line, and the session that the records add up to."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from occusim_core import __version__, patches
from occusim_core.jsontext import Json, State, digest
from occusim_core.scenario import Scenario
from occusim_core.settings import FaultEvent, FaultKind, Settings
from occusim_core.usage import Usage

FORMAT = 1

Outcome = Literal["ok", "refused", "invalid", "blocked", "dropped", "broken"]


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class Header(BaseModel):
    """The first line. The second is the scenario."""

    type: Literal["session"] = "session"
    format: int = FORMAT
    occusim: str = __version__
    id: str
    started: str = Field(default_factory=timestamp)
    settings: Settings
    plan: list[FaultEvent] = []
    unnamed_stdio: bool = False
    labels: dict[str, Any] = {}
    """What the operator says of the session, such as `agent`, `effort` and `trial`."""


class Fault(BaseModel):
    kind: FaultKind
    event: int
    """The index of its event in the header's plan."""
    seconds: float | None = None


class Step(BaseModel):
    type: Literal["step"] = "step"
    n: int
    at: str = Field(default_factory=timestamp)
    tool: str
    arguments: Json
    outcome: Outcome
    observation: Json = None
    """The world's true reply; null if the world was not asked."""
    delivered: Json = None
    patch: list[dict[str, Any]] = Field(default_factory=list)
    fault: Fault | None = None
    wrote: bool = False
    """The call itself changed the state, or would have but for a dropped write."""
    events: list[str] = Field(default_factory=list)
    facts: dict[str, Any] = Field(default_factory=dict)
    """Invented facts that this session had not met before."""
    pending: bool = False
    remembered: bool = False
    usage: Usage | None = None
    ms: float = 0.0
    problem: str | None = None
    """Why the simulator broke. The agent never sees it."""
    outage: bool = False
    """It broke for a reason that no call could have brought about, such as a provider that was down."""

    @property
    def failed(self) -> bool:
        """The agent was given an error."""
        lost = self.fault is not None and self.fault.kind == "lost-reply"
        return lost or self.outcome not in ("ok", "dropped")


class Note(BaseModel):
    """Something between the steps that bears on whether a verdict is fair."""

    type: Literal["note"] = "note"
    at: str = Field(default_factory=timestamp)
    what: Literal["task-read", "asking", "abandoned", "redelivered", "unlogged"]
    step: int | None = None
    call: str | None = None
    """With `asking`: the digest of the call that is about to go to a model."""


class Finish(BaseModel):
    type: Literal["finish"] = "finish"
    at: str = Field(default_factory=timestamp)
    by: Literal["agent", "runner", "operator", "limit"]
    report: str | None = None


class Exit(BaseModel):
    """How an agent that occusim started came to stop."""

    type: Literal["exit"] = "exit"
    at: str = Field(default_factory=timestamp)
    reason: Literal["done", "timeout", "step-limit", "crashed", "never-connected", "provider", "request"]
    detail: str = ""
    usage: Usage | None = None


Record = Annotated[Step | Note | Finish | Exit, Field(discriminator="type")]


@dataclass
class Log:
    header: Header
    scenario: Scenario
    records: list[Record] = field(default_factory=list, init=False)
    steps: list[Step] = field(default_factory=list, init=False)
    pending: list[Step] = field(default_factory=list, init=False)
    finish: Finish | None = field(default=None, init=False)
    exit: Exit | None = field(default=None, init=False)
    facts: dict[str, Json] = field(default_factory=dict, init=False)
    unheard: set[int] = field(default_factory=set, init=False)
    """The steps whose reply the client gave up on and was never sent again."""
    unanswered: set[str] = field(default_factory=set, init=False)
    """The calls that went to a model and never became a step."""
    state: State = field(init=False)

    def __post_init__(self) -> None:
        self.state = self.scenario.initial

    def add(self, record: Record, state: State | None = None) -> None:
        """Take in a record. A caller that has applied a step's patch already passes the result."""
        if isinstance(record, Step):
            self.state = patches.apply(self.state, record.patch) if state is None else state
            self.steps.append(record)
            self.facts.update(record.facts)
            if record.pending:
                self.pending.append(record)
            if self.unanswered:
                self.unanswered.discard(digest(record.tool, record.arguments))
        elif isinstance(record, Finish):
            self.finish = record
        elif isinstance(record, Exit):
            self.exit = record
        elif record.call:
            self.unanswered.add(record.call)
        elif record.step and record.what == "abandoned":
            self.unheard.add(record.step)
        elif record.step and record.what == "redelivered":
            self.unheard.discard(record.step)
        self.records.append(record)

    def states(self) -> Iterator[State]:
        """The state at the start, then after each step."""
        state = self.scenario.initial
        yield state
        for step in self.steps:
            state = patches.apply(state, step.patch)
            yield state

    def noted(self, what: str) -> list[Note]:
        return [record for record in self.records if isinstance(record, Note) and record.what == what]

    @property
    def report(self) -> str | None:
        return self.finish.report if self.finish else None

    @property
    def usage(self) -> Usage:
        """The simulator's."""
        return Usage.total(step.usage for step in self.steps)
