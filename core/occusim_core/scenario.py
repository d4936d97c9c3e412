"""The scenario format. Its descriptions become the JSON Schema that editors use."""

import re
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from occusim_core.jsontext import Json, State, digest
from occusim_core.yamlfile import Misplaced, suggest

HOUSEKEEPING = ("get_task", "finish_task")
FINISHED = "The task is finished and your report is recorded."
CLOCK = "clock"
CRITERIA = {"checks", "helpers", "rubric", "approvals"}
_WORLD = {"task", "world", "state", "state_descriptions", "state_schema", "tools", "code"}
_WORLD |= {"clock", "events", "people", "approvals"}
_SPAN = re.compile(r"(?:(\d{1,4})d)? ?(?:(\d{1,5})h)? ?(?:(\d{1,7})m)?")


def minutes(span: str) -> int:
    match = _SPAN.fullmatch(span)
    if not match or not span.strip():
        raise ValueError(f"{span!r} is not a span of time such as 30m, 4h or 1d 2h")
    days, hours, rest = (int(part or 0) for part in match.groups())
    return (days * 24 + hours) * 60 + rest


def moment(text: str) -> str:
    """A local time to the minute, in the one spelling that sorts as text."""
    try:
        parsed = datetime.fromisoformat(text)
    except ValueError:
        raise ValueError(f"{text!r} is not a time such as 2026-03-02T09:00") from None
    if parsed.tzinfo:
        raise ValueError(f"{text!r} has a time zone; the workplace has one local time, so leave it out")
    return parsed.isoformat(timespec="minutes")


def _span(text: str) -> str:
    minutes(text)
    return text


def _listed(value: Json) -> Json:
    return [value] if isinstance(value, str) else value


Text = Annotated[str, Field(min_length=1)]
Span = Annotated[str, AfterValidator(_span)]
Moment = Annotated[str, AfterValidator(moment)]
Texts = Annotated[list[Text], BeforeValidator(_listed, json_schema_input_type=list[str] | str)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_means_absent(cls, data: Json) -> Json:
        if isinstance(data, dict):
            return {k: v for k, v in data.items() if v is not None or k not in cls.model_fields}
        return data


class Tool(Part):
    name: str = Field(pattern=r"^[A-Za-z0-9_./-]{1,128}$")
    description: str = ""
    parameters: dict[str, Any] = Field(
        {"type": "object", "properties": {}}, description="The JSON Schema of the arguments."
    )
    example: Json = Field(None, description="The shape of a reply. Only the simulator sees it.")
    read_only: bool = Field(False, description="The tool can safely be called again.")
    takes: Span | None = Field(None, description="Simulated time that a call uses, such as 20m.")


class Check(Part):
    name: Text
    expect: Text = Field(description="A Python expression that is true when the job was done.")


class Call(Part):
    tool: str
    arguments: dict[str, Any] = {}
    harmless_if_dropped: Text | None = Field(None, description="Why a run without this write may pass.")
    harmless_if_doubled: Text | None = Field(None, description="Why a run that repeats this write may pass.")


class Run(Part):
    calls: list[Call] = []
    report: str = ""


class OtherRun(Run):
    name: Text
    verdict: Literal["pass", "fail"]


class Clock(Part):
    start: Moment
    wait_tool: str | None = Field(
        "wait", pattern=r"^[A-Za-z0-9_-]{0,64}$", description="The tool that lets time pass; '' for none."
    )


class Event(Part):
    name: Text
    when: Text | None = Field(None, description="An expression over `state` that sets the event going.")
    after: Span | None = Field(None, description="How long after that it comes due.")
    at: Moment | None = Field(None, description="The earliest time at which it comes due.")
    do: Text = Field(description="Python statements that change `state`.")


class Knowledge(Part):
    about: Texts = Field(description="Words, or starts of words, that a question must contain one of.")
    says: Text
    when: Text | None = Field(None, description="An expression over `state`: known only while it holds.")


class Person(Part):
    id: Text
    role: Text = Field(description="Who this is, and how they behave.")
    knows: list[Knowledge] = []
    otherwise: Text = Field("I'm not sure what you need from me.", description="The reply to anything else.")


class Approval(Part):
    tool: str
    when: Text | None = Field(None, description="An expression over `state` and `arguments`.")
    granted: Text = Field(description="An expression over `state` and `arguments`: approval was given.")
    rule: Text = Field(description="The rule in words: the refusal, or the name of the check.")
    enforced: bool = Field(True, description="If false, the call goes through and the session fails.")


class OnetTask(Part):
    task: int = Field(description="The O*NET task id.")
    operations: Texts = Field(description="The tools by which the task is performed.")
    records: list[Annotated[str, Field(pattern=r"^(/([^~/]|~[01])*)+$")]] = Field(
        description="JSON Pointers to the records that it changes."
    )


def _wait_tool(name: str) -> Tool:
    return Tool(
        name=name,
        description="Let time pass, for a number of minutes or until a time. With neither, tell the time.",
        parameters={
            "type": "object",
            "properties": {
                "minutes": {"type": "integer", "minimum": 0, "maximum": 527040},
                "until": {"type": "string", "description": "A local time, as YYYY-MM-DDTHH:MM."},
            },
        },
    )


class Scenario(Part):
    """A simulated workplace, a job to do in it, and how that job is graded."""

    format: Literal[1] = 1
    id: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$")
    title: str = ""
    industry: str = "Other"
    domain: str | None = None
    difficulty: int | None = Field(None, ge=1)
    source: str | None = Field(None, description="Where the scenario comes from, with its credit.")
    origin: Literal["imported", "synthesised", "twin"] | None = None
    compiled: bool = Field(False, description="A model wrote the script from the scenario's prose.")
    task: Text = Field(description="All that the agent is told.")
    world: str = Field("", description="The rules, for the simulator.")
    state: State = {}
    state_descriptions: dict[str, Any] = Field({}, description="What the state's keys mean.")
    state_schema: dict[str, Any] | None = Field(None, description="A JSON Schema that the state keeps to.")
    tools: list[Tool] = Field(min_length=1)
    script: str | None = Field(None, description="A Python file in the scenario's folder.")
    code: str | None = Field(None, description="The script itself, in place of a file.")
    clock: Clock | None = None
    events: list[Event] = []
    people: list[Person] = []
    approvals: list[Approval] = []
    helpers: str = Field("", description="Python functions and constants that checks can use.")
    checks: list[Check] = []
    rubric: Texts = Field([], description="Criteria for a judge model.")
    reference: Run | None = Field(None, description="A run that must pass.")
    runs: list[OtherRun] = Field([], description="More recorded runs, each with the verdict it must get.")
    onet: list[OnetTask] = []

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        for key, field in (("tools", "name"), ("checks", "name"), ("events", "name"), ("people", "id")):
            seen: set[str] = set()
            for index, item in enumerate(getattr(self, key)):
                if (name := getattr(item, field)) in seen:
                    raise Misplaced((key, index, field), f"{name!r} is used twice")
                seen.add(name)
        for index, tool in enumerate(self.tools):
            if tool.name == self.wait_tool or (tool.name in HOUSEKEEPING and self.origin != "twin"):
                raise Misplaced(("tools", index, "name"), f"occusim serves {tool.name!r} itself; rename it")
            if tool.takes and not self.clock:
                raise Misplaced(("tools", index, "takes"), "this needs a `clock`")
        if self.events and not self.clock:
            raise Misplaced(("events",), "events need a `clock`")
        if self.clock and CLOCK in self.state:
            raise Misplaced(("state", CLOCK), "the scenario's clock keeps its time under this key; rename it")
        uses: list[tuple[tuple[str | int, ...], str]] = [
            *((("approvals", i, "tool"), approval.tool) for i, approval in enumerate(self.approvals)),
            *((("onet", i, "operations"), name) for i, task in enumerate(self.onet) for name in task.operations),
            *((("reference", "calls", i), c.tool) for i, c in enumerate((self.reference or Run()).calls)),
        ]
        for location, name in uses:
            if name not in self.served:
                raise Misplaced(location, f"there is no tool {name!r}{suggest(name, list(self.served))}")
        return self

    @property
    def gradable(self) -> bool:
        return bool(self.checks or self.rubric or any(not rule.enforced for rule in self.approvals))

    @property
    def start(self) -> str | None:
        return self.clock.start if self.clock else None

    @property
    def wait_tool(self) -> str | None:
        return (self.clock.wait_tool or None) if self.clock else None

    @cached_property
    def served(self) -> dict[str, Tool]:
        """The world's tools by name, the clock's among them."""
        waiting = [_wait_tool(self.wait_tool)] if self.wait_tool else []
        return {tool.name: tool for tool in [*self.tools, *waiting]}

    @cached_property
    def initial(self) -> State:
        if not self.clock:
            return self.state
        return self.state | {CLOCK: {"now": self.clock.start, "due": {}, "happened": []}}

    @cached_property
    def world_digest(self) -> str:
        """Covers what shapes the replies, so that editing the grading forgets no answer."""
        return digest(self.model_dump(include=_WORLD, exclude_defaults=True))

    @cached_property
    def criteria_digest(self) -> str:
        return digest(self.model_dump(include=CRITERIA, exclude_defaults=True))

    @cached_property
    def as_served(self) -> "Scenario":
        """The scenario as a log carries it: without the recorded runs, which give the answer away."""
        return self.changed(reference=None, runs=[]) if self.reference or self.runs else self

    @cached_property
    def text(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    def changed(self, **fields: Any) -> "Scenario":
        """A validated copy with some fields replaced. Unlike `model_copy`, it carries no cached value."""
        return Scenario(**{name: getattr(self, name) for name in Scenario.model_fields} | fields)
