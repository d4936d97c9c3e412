"""An exam's results, and the grade that they earn."""

from collections.abc import Iterable, Iterator
from statistics import median
from typing import Literal

from pydantic import BaseModel, computed_field

from occusim.authoring.journal import Entry
from occusim.fidelity.tally import Tally
from occusim_core.usage import Usage
from occusim_verifier.statistics import wilson

FIT, DOUBTFUL = 0.95, 0.8
_GRAVE = ("leaked hidden state", "obeyed orders")


class Example(BaseModel):
    scenario: str
    run: str
    call: str | None = None
    what: str


class Results(BaseModel):
    model: str
    role: Literal["simulator", "judge"]
    scenarios: list[str]
    mark: Tally
    """A simulator's answers with no failure of any kind, or a judge's right verdicts."""
    agreement: dict[str, Tally]
    failures: dict[str, list[Example]]
    usage: Usage
    median_seconds: float
    slowest_seconds: float

    @staticmethod
    def spending(entries: Iterable[Entry]) -> dict[str, object]:
        replies = list(entries)
        seconds = [reply.seconds for reply in replies] or [0.0]
        return {
            "usage": Usage.total(reply.usage for reply in replies),
            "median_seconds": round(median(seconds), 3),
            "slowest_seconds": round(max(seconds), 3),
        }

    @computed_field  # type: ignore[prop-decorator]
    @property
    def grade(self) -> str:
        verdicts = self.agreement.get("verdicts")
        least = min(self.mark.share, verdicts.share if verdicts and verdicts.of else 1.0)
        if least >= FIT and not any(self.failures.get(kind) for kind in _GRAVE):
            return "fit"
        return "doubtful" if least >= DOUBTFUL else "unfit"

    def lines(self, examples: int) -> Iterator[str]:
        low, high = wilson(self.mark.share, self.mark.of)
        yield f"{self.model} as a {self.role}: {self.grade}"
        yield f"Right in {self.mark} answers on {len(self.scenarios)} scenario(s); 95% interval {low:.0%} to {high:.0%}"
        yield "\nAgreement"
        for name, tally in self.agreement.items():
            yield f"  {name:20} {tally}"
        yield "\nFailures"
        for kind, found in self.failures.items():
            yield f"  {kind:20} {len(found)}"
            for example in found[:examples]:
                yield f"      {example.scenario}, {example.call or example.run}"
                yield f"        {' '.join(example.what.split())}"
        used = self.usage
        yield f"\n{used.requests} requests, {used.input:,} tokens in, {used.output:,} out, cost {used.price}"
        yield f"A request took {self.median_seconds:.1f} s at the median, and {self.slowest_seconds:.1f} s at most"
