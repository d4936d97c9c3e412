"""Two runs, compared on the sessions that they have in common."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from statistics import fmean

from pydantic import BaseModel

from occusim_core.errors import OccusimError
from occusim_verifier import statistics
from occusim_verifier.metrics import grouped
from occusim_verifier.rows import Row


class Change(BaseModel):
    scenario: str
    faults: str
    seed: int
    before: str
    after: str
    before_log: str
    after_log: str


class Comparison(BaseModel):
    """Errors count as fails here, as they do in gates, so that no side gains by one."""

    pairs: int
    unpaired: int
    with_errors: int
    before: float
    after: float
    difference: float
    interval: tuple[float, float] | None
    p_value: float
    """Of an exact sign test over scenarios."""
    better: list[Change]
    worse: list[Change]


def _keyed(rows: Sequence[Row], by_agent: bool, by_world: bool) -> dict[Hashable, Row]:
    def key(row: Row) -> tuple[object, ...]:
        own = (row.agent if by_agent else None, row.world if by_world else None)
        return (*own, row.scenario, row.faults, row.fault_count, row.fault_duration, row.seed)

    return {(cell, n): row for cell, repeats in grouped(rows, key).items() for n, row in enumerate(repeats)}


def compare(before: Sequence[Row], after: Sequence[Row]) -> Comparison:
    """A pair has one scenario, fault setting and seed; and one agent or simulator, where a run has several."""
    if any(row.cause == "awaiting-judge" for row in (*before, *after)):
        raise OccusimError("some sessions await a judge: pass --judge MODEL")
    by_agent = any(len({row.agent for row in rows}) > 1 for rows in (before, after))
    by_world = any(len({row.world for row in rows}) > 1 for rows in (before, after))
    old, new = _keyed(before, by_agent, by_world), _keyed(after, by_agent, by_world)
    pairs = [(old[key], new[key]) for key in old if key in new]
    if not pairs:
        raise OccusimError("the two runs share no session: a pair needs the same scenario, faults and seed")
    by_scenario = defaultdict(list)
    for pair in pairs:
        by_scenario[pair[0].scenario].append(pair)
    rates = [[fmean(pair[side].strictly_passed for pair in own) for own in by_scenario.values()] for side in (0, 1)]
    differences = [b - a for a, b in zip(*rates, strict=True)]
    return Comparison(
        pairs=len(pairs),
        unpaired=len(old) + len(new) - 2 * len(pairs),
        with_errors=sum("error" in (a.verdict, b.verdict) for a, b in pairs),
        before=fmean(rates[0]),
        after=fmean(rates[1]),
        difference=fmean(differences),
        interval=statistics.mean_interval(differences),
        p_value=statistics.sign_test(sum(d > 0 for d in differences), sum(d < 0 for d in differences)),
        better=[_change(a, b) for a, b in pairs if b.strictly_passed > a.strictly_passed],
        worse=[_change(a, b) for a, b in pairs if b.strictly_passed < a.strictly_passed],
    )


def _change(a: Row, b: Row) -> Change:
    before, after = (f"{row.verdict} (redone)" if row.redone else row.verdict for row in (a, b))
    return Change(
        scenario=a.scenario, faults=a.faults, seed=a.seed, before=before, after=after, before_log=a.log, after_log=b.log
    )
