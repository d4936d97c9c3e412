"""The record of one compilation."""

import math
from collections.abc import Iterator

from pydantic import BaseModel

from occusim.authoring.journal import SIMULATOR
from occusim.compiler.agreement import Agreement
from occusim_core.jsontext import shorten
from occusim_core.usage import Usage


class Report(BaseModel):
    scenario: str
    source_digest: str
    models: dict[str, str]
    accepted: bool = False
    reason: str = ""
    path: str | None = None
    facts_added: list[str] = []
    caveats: list[str] = []
    """Flaws of the source that the compiled scenario shares. Model-labelled."""
    checks: int = 0
    left_to_judge: int = 0
    repairs: int = 0
    rounds: list[list[str]] = []
    """The problems found in each draft."""
    agreement: Agreement | None = None
    usage: dict[str, Usage] = {}
    break_even_sessions: int | None = None

    def lines(self) -> Iterator[str]:
        yield f"{self.scenario}: {'accepted' if self.accepted else 'rejected'} after {self.repairs} repair(s)"
        if not self.accepted:
            yield f"  {self.reason}"
            for problem in self.rounds[-1][:8] if self.rounds else ():
                yield f"  - {shorten(problem.splitlines()[0], 300)}"
        if found := self.agreement:
            yield f"  calls that agree     {found.calls}, {found.calls.agree - found.by_code} of them model-labelled"
            yield f"  unseen by the writer {found.unseen}"
            yield f"  verdicts that agree  {found.verdicts}"
        if self.accepted:
            yield f"  facts added          {len(self.facts_added)}"
            yield f"  criteria             {self.checks} check(s), {self.left_to_judge} left to the judge"
        for caveat in self.caveats:
            yield f"  caveat, model-labelled: {shorten(' '.join(caveat.split()), 600)}"
        total = Usage.total(self.usage.values())
        yield f"  {total.requests} requests, {total.input:,} tokens in, {total.output:,} out, cost {total.price}"
        if self.break_even_sessions:
            yield f"  That is what the simulator would take for about {self.break_even_sessions} sessions."
        if self.path:
            yield f"  {'Written to' if self.accepted else 'The last draft is'} {self.path}"


def break_even(usage: dict[str, Usage], calls: int) -> int | None:
    """How many sessions of so many calls, none remembered, the simulator serves for what compiling took."""
    total, simulator = Usage.total(usage.values()), usage.get(SIMULATOR, Usage())
    if total.cost and simulator.cost:
        ratio = total.cost / simulator.cost
    elif simulator.input + simulator.output:
        ratio = (total.input + total.output) / (simulator.input + simulator.output)
    else:
        return None
    return math.ceil(ratio * simulator.requests / calls)
