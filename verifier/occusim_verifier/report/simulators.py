"""Whether the choice of simulator changes who comes out ahead."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from occusim_verifier.metrics import Rate, grouped, rate
from occusim_verifier.report.entries import condition
from occusim_verifier.rows import Row

Rates = dict[str, Rate]


def simulators(rows: Sequence[Row]) -> dict[str, Any] | None:
    by_world = dict(sorted(grouped(rows, lambda row: row.world).items()))
    pairs = [pair for a, b in combinations(by_world, 2) if (pair := _pair(a, b, by_world[a], by_world[b]))]
    if not pairs:
        return None
    worlds = sorted({world for pair in pairs for world in pair["worlds"]})
    rankings = zip(worlds, _like_for_like([by_world[world] for world in worlds]), strict=True)
    return {"pairs": pairs, "rankings": [{"world": w, "agents": _ranked(rates)} for w, rates in rankings if rates]}


def _like_for_like(worlds: Sequence[Sequence[Row]]) -> list[Rates]:
    """Under each simulator, the rates of the agents that ran under all, on the cases that all of those ran."""
    sides = [grouped(rows, lambda row: row.agent) for rows in worlds]
    agents = set.intersection(*map(set, sides))
    ran = [{(row.scenario, condition(row)) for row in side[agent]} for side in sides for agent in agents]
    shared = set.intersection(*ran) if ran else set()
    rates = [
        {agent: rate([row for row in side[agent] if (row.scenario, condition(row)) in shared]) for agent in agents}
        for side in sides
    ]
    rated = sorted(agent for agent in agents if all(side[agent].completion is not None for side in rates))
    return [{agent: side[agent] for agent in rated} for side in rates]


def _score(found: Rate) -> float:
    # Equal rates that were summed in another order must still tie.
    return round(found.completion or 0, 9)


def _ranked(rates: Rates) -> list[dict[str, Any]]:
    return [
        {"agent": agent, "rank": 1 + sum(_score(other) > _score(own) for other in rates.values()), **own.model_dump()}
        for agent, own in rates.items()
    ]


def _order(rates: Rates, a: str, b: str) -> int:
    return (_score(rates[a]) > _score(rates[b])) - (_score(rates[a]) < _score(rates[b]))


def _pair(a: str, b: str, ours: Sequence[Row], theirs: Sequence[Row]) -> dict[str, Any] | None:
    first, second = (
        grouped((r for r in rows if r.verdict != "error"), lambda r: (r.agent, r.scenario, condition(r), r.seed))
        for rows in (ours, theirs)
    )
    matched = [
        x.verdict == y.verdict for case in first for x, y in zip(first[case], second.get(case, ()), strict=False)
    ]
    left, right = _like_for_like([ours, theirs])
    ordered = [_order(left, x, y) == _order(right, x, y) for x, y in combinations(left, 2)]
    if not matched and not ordered:
        return None
    return {"worlds": [a, b], "orders": [sum(ordered), len(ordered)], "verdicts": [sum(matched), len(matched)]}
