"""A verdict, and the findings behind it."""

from typing import Literal

from pydantic import BaseModel

from occusim_core.usage import Usage

Result = Literal["pass", "fail", "error"]
Cause = Literal[
    "simulator",
    "simulator-outage",
    "gave-up-waiting",
    "respawning-client",
    "agent-provider",
    "agent-request",
    "never-connected",
    "criteria",
    "judge",
    "awaiting-judge",
    "no-report",
    "log",
]

# What no agent could bring about after seeing that its attempt was going badly.
BLAMELESS: frozenset[Cause] = frozenset({"simulator-outage", "agent-provider", "never-connected", "log"})


class Seen(BaseModel):
    """A part of a check, and its value."""

    expression: str
    value: str


class Finding(BaseModel):
    name: str
    kind: Literal["check", "rubric"]
    result: Result
    why: str = ""
    saw: list[Seen] = []
    steps: list[int] = []
    cause: Cause | None = None


class Judgement(BaseModel):
    judge: str
    endpoint: str | None = None
    """A digest of the address that it was reached at: one name can be two models on two servers."""
    votes: list[Result] = []
    findings: list[Finding]
    usage: Usage


class Verdict(BaseModel):
    session: str
    scenario: str | None
    verdict: Result
    reason: str
    cause: Cause | None = None
    """For an `error`, what kept a fair verdict from existing."""
    steps: list[int] = []
    """The steps that the reason is about."""
    checks: list[Finding] = []
    judgement: Judgement | None = None

    @property
    def findings(self) -> list[Finding]:
        return self.checks + (self.judgement.findings if self.judgement else [])
