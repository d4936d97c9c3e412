"""The overview's charts. Each exists only where the sessions hold something to compare."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, get_args

from occusim_core.modelspec import ModelSpec
from occusim_verifier.metrics import grouped, rate
from occusim_verifier.report.entries import condition
from occusim_verifier.rows import Row

Chart = dict[str, Any]
Points = dict[Any, list[Row]]
_EFFORTS: tuple[str, ...] = get_args(get_args(ModelSpec.model_fields["effort"].annotation)[0])
_RADAR_AXES = 3


def charts(rows: Sequence[Row]) -> Iterator[Chart]:
    for world, own in grouped(rows, lambda row: row.world).items():
        for name, part in grouped(own, condition).items():
            for chart in (_radar(part), _cost(part), _effort(part)):
                if chart:
                    yield chart | {"world": world, "condition": name}
        for chart in _strengths([row for row in own if row.faults != "E0"]):
            if chart:
                yield chart | {"world": world}


def _by_agent(rows: Sequence[Row], x: Callable[[Row], Any]) -> dict[str, Points]:
    return {agent: grouped(own, x) for agent, own in grouped(rows, lambda row: row.agent).items()}


def _chart(kind: str, series: dict[str, Points], fewest: int, order: Callable[[Any], Any] = lambda x: x) -> Chart:
    """Empty unless some series has `fewest` points with a rate."""
    drawn = []
    for name, points in sorted(series.items()):
        rates = ((x, rate(rows)) for x, rows in points.items() if rows)
        known = [{"x": x, **found.model_dump()} for x, found in rates if found.completion is not None]
        if len(known) >= fewest:
            drawn.append((name, sorted(known, key=lambda point: order(point["x"]))))
    axis = sorted({point["x"] for _, points in drawn for point in points}, key=order)
    return {"kind": kind, "axis": axis, "series": [{"name": n, "points": p} for n, p in drawn]} if drawn else {}


def _on_shared_scenarios(series: dict[str, Points]) -> dict[str, Points]:
    """Along a line only one thing may change, so each of its points covers the same scenarios."""
    kept = {}
    for name, points in series.items():
        shared = set.intersection(*({row.scenario for row in rows} for rows in points.values()))
        kept[name] = {x: [row for row in rows if row.scenario in shared] for x, rows in points.items()}
    return kept


def _radar(rows: Sequence[Row]) -> Chart:
    return _chart("radar", _by_agent(rows, lambda row: row.industry), _RADAR_AXES)


def _cost(rows: Sequence[Row]) -> Chart:
    series = {
        agent: {sum(row.agent_cost or 0 for row in own) / len(own): own}
        for agent, own in grouped(rows, lambda row: row.agent).items()
        if all(row.agent_cost is not None for row in own)
    }
    chart = _chart("cost", series, 1)
    return chart if len(chart.get("axis", ())) > 1 else {}


def _effort(rows: Sequence[Row]) -> Chart:
    models = grouped((row for row in rows if row.effort), lambda row: row.agent.removesuffix(f" ({row.effort})"))
    series = _on_shared_scenarios({model: grouped(own, lambda row: row.effort) for model, own in models.items()})
    return _chart("effort", series, 2, lambda x: (_EFFORTS.index(x) if x in _EFFORTS else len(_EFFORTS), x))


def _strengths(rows: Sequence[Row]) -> Iterator[Chart]:
    """One of count and duration varies while the other is held."""
    count: Callable[[Row], int] = lambda row: row.fault_count  # noqa: E731
    duration: Callable[[Row], int] = lambda row: row.fault_duration  # noqa: E731
    for kind, varied, held in (("count", count, duration), ("duration", duration, count)):
        for mode, own in sorted(grouped(rows, lambda row: row.faults).items()):
            for value, part in sorted(grouped(own, held).items()):
                if len(set(map(varied, part))) > 1:
                    chart = _chart(kind, _on_shared_scenarios(_by_agent(part, varied)), 2)
                    yield chart and chart | {"mode": mode, "held": value}
