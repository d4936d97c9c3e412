"""The figures of the overview page."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from occusim_verifier.metrics import grouped, summarise
from occusim_verifier.report.charts import charts
from occusim_verifier.report.entries import Entry, condition
from occusim_verifier.report.simulators import simulators
from occusim_verifier.rows import Row

_FAILURES_SHOWN = 8


def overview(entries: Iterable[Entry]) -> dict[str, Any]:
    counted = [entry for entry in entries if not entry.uncounted]
    rows = [entry.row for entry in counted]
    sessions = Counter(row.scenario for row in rows)
    failures = Counter((entry.row.scenario, name) for entry in counted for name in entry.unmet)
    return summarise(rows).model_dump(mode="json") | {
        "charts": list(charts(rows)),
        "simulators": simulators(rows),
        "uneven": [world for world, own in grouped(rows, lambda row: row.world).items() if _uneven(own)],
        "failures": [
            {"scenario": scenario, "name": name, "count": count, "of": sessions[scenario]}
            for (scenario, name), count in failures.most_common(_FAILURES_SHOWN)
        ],
    }


def _uneven(rows: Sequence[Row]) -> bool:
    """The leaderboard's cells do not all cover the same scenarios."""
    cells = grouped(rows, lambda row: (row.agent, condition(row)))
    return len({frozenset(row.scenario for row in cell) for cell in cells.values()}) > 1
