"""Why each candidate was kept or dropped."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from occusim_core.jsontext import shorten
from occusim_core.usage import Usage

Cause = Literal["invalid", "unsound", "always-solved", "never-solved", "not-needed"]


class Outcome(BaseModel):
    id: str
    level: int | None = None
    dropped: Cause | None = None
    reason: str = ""
    solved: int | None = None
    trials: int | None = None
    repairs: int = 0
    rounds: list[list[str]] = []
    """The problems found in each draft."""
    path: str | None = None


class Record(BaseModel):
    models: dict[str, str]
    candidates: list[Outcome] = []
    usage: dict[str, Usage] = {}

    @property
    def kept(self) -> list[Outcome]:
        return [outcome for outcome in self.candidates if not outcome.dropped]

    def lines(self) -> Iterator[str]:
        for outcome in self.candidates:
            level = f", level {outcome.level}" if outcome.level else ""
            repairs = f" ({outcome.repairs} repair(s))" if outcome.repairs else ""
            fate = "dropped" if outcome.dropped else "kept"
            yield f"{fate:7} {outcome.id}{level}: {shorten(outcome.reason, 300)}{repairs}"
            if outcome.path:
                yield f"{'':8}{outcome.path}"
        total = Usage.total(self.usage.values())
        yield f"{total.requests} requests, {total.input:,} tokens in, {total.output:,} out, cost {total.price}"
