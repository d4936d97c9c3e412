"""From scored sessions to completion, robustness, pass^k and recovery."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from pydantic import BaseModel

from occusim_verifier import statistics
from occusim_verifier.rows import Row
from occusim_verifier.statistics import Tally

K = TypeVar("K", bound=Hashable)
FAULT_MODES = ("E1", "E2", "E3")
_LARGEST_K = 16


class Rate(BaseModel):
    """No figure is given while any session awaits a judge: those that checks could fail would be all there is."""

    sessions: int
    scenarios: int
    passed: int
    failed: int
    errors: int
    redone: int
    awaiting_judge: int
    completion: float | None = None
    """Errors left out."""
    low: float | None = None
    high: float | None = None
    strict: float | None = None
    """Errors counted as fails, and so are sessions that were redone after an error the agent could have caused."""


class Line(Rate):
    agent: str
    world: str
    faults: str
    fault_count: int
    fault_duration: int
    industry: str | None
    """None for all industries together."""
    pass_k: dict[int, float]
    faults_planned: int
    faults_fired: int
    duplicate_writes: int
    calls: int
    agent_tokens: int | None
    world_tokens: int
    judge_tokens: int
    agent_cost: float | None
    world_cost: float | None
    judge_cost: float | None


class Robustness(BaseModel):
    agent: str
    world: str
    fault_count: int
    fault_duration: int
    robustness: float | None = None
    strict: float | None = None
    unavailable: str | None = None


class Recovery(Rate):
    """Completion among the sessions in which a kind of fault fired."""

    agent: str
    world: str
    kind: str


class Summary(BaseModel):
    lines: list[Line]
    robustness: list[Robustness]
    recovery: list[Recovery]

    @property
    def overall(self) -> list[Line]:
        return [line for line in self.lines if line.industry is None]


def grouped(rows: Iterable[Row], key: Callable[[Row], K]) -> dict[K, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return dict(groups)


def _tallies(rows: Iterable[Row], strict: bool) -> list[Tally]:
    counted = (row for row in rows if strict or row.verdict != "error")
    return [
        (sum(row.strictly_passed if strict else row.verdict == "pass" for row in trials), len(trials))
        for trials in grouped(counted, lambda row: row.scenario).values()
    ]


def rate(rows: Sequence[Row]) -> Rate:
    result = Rate(
        sessions=len(rows),
        scenarios=len({row.scenario for row in rows}),
        passed=sum(row.verdict == "pass" for row in rows),
        failed=sum(row.verdict == "fail" for row in rows),
        errors=sum(row.verdict == "error" for row in rows),
        redone=sum(row.redone for row in rows),
        awaiting_judge=sum(row.cause == "awaiting-judge" for row in rows),
    )
    if rows and not result.awaiting_judge:
        result.strict = statistics.completion(_tallies(rows, strict=True))
        if tallies := _tallies(rows, strict=False):
            result.completion = statistics.completion(tallies)
            result.low, result.high = statistics.interval(tallies)
    return result


def _total(values: Iterable[float | None]) -> float | None:
    parts = list(values)
    return None if None in parts else sum(part or 0 for part in parts)


def _line(rows: Sequence[Row], industry: str | None) -> Line:
    found, tallies, first = rate(rows), _tallies(rows, strict=True), rows[0]
    most = 0 if found.awaiting_judge else min(_LARGEST_K, *(trials for _, trials in tallies))
    summed = [name for name in Line.model_fields if name.endswith(("_tokens", "_cost"))]
    summed += ["faults_planned", "faults_fired", "duplicate_writes", "calls"]
    return Line.model_validate(
        found.model_dump()
        | {name: getattr(first, name) for name in ("agent", "world", "faults", "fault_count", "fault_duration")}
        | {name: _total(getattr(row, name) for row in rows) for name in summed}
        | {"industry": industry, "pass_k": {k: statistics.pass_k(tallies, k) for k in range(1, most + 1)}}
    )


def _robustness(rows: Sequence[Row], count: int, duration: int) -> Robustness:
    """The worst completion under E1 to E3 over that under E0, on the scenarios that ran in all four."""
    result = Robustness(agent=rows[0].agent, world=rows[0].world, fault_count=count, fault_duration=duration)
    wanted = (row for row in rows if row.faults == "E0" or (row.fault_count, row.fault_duration) == (count, duration))
    by_mode, modes = grouped(wanted, lambda row: row.faults), ("E0", *FAULT_MODES)
    if missing := [mode for mode in modes if mode not in by_mode]:
        result.unavailable = f"{', '.join(missing)} did not run"
        return result
    shared = set.intersection(*({row.scenario for row in by_mode[mode]} for mode in modes))
    clean, *faulted = rates = [rate([row for row in by_mode[mode] if row.scenario in shared]) for mode in modes]
    if any(found.awaiting_judge for found in rates):
        result.unavailable = "sessions await a judge"
    elif any(found.completion is None for found in rates):
        result.unavailable = "a mode has no verdict on the scenarios that all four share"
    elif not clean.completion:
        result.unavailable = "nothing passed under E0"
    else:
        result.robustness = min(found.completion or 0 for found in faulted) / clean.completion
        result.strict = min(found.strict or 0 for found in faulted) / clean.strict if clean.strict else None
    return result


def summarise(rows: Iterable[Row]) -> Summary:
    summary = Summary(lines=[], robustness=[], recovery=[])
    for (agent, world), own in sorted(grouped(rows, lambda row: (row.agent, row.world)).items()):
        conditions = grouped(own, lambda row: (row.faults, row.fault_count, row.fault_duration))
        for _, condition in sorted(conditions.items()):
            industries = sorted(grouped(condition, lambda row: row.industry).items())
            summary.lines += [_line(condition, None), *(_line(part, industry) for industry, part in industries)]
        strengths = sorted({(count, duration) for mode, count, duration in conditions if mode in FAULT_MODES})
        summary.robustness += [_robustness(own, *strength) for strength in strengths or [(0, 0)]]
        for kind in sorted({kind for row in own for kind in row.fault_kinds}):
            met = rate([row for row in own if kind in row.fault_kinds])
            summary.recovery.append(Recovery(agent=agent, world=world, kind=kind, **met.model_dump()))
    return summary
