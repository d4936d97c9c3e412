"""Results as CSV that a spreadsheet shows and never runs."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import fields

from occusim_verifier.metrics import Line, Summary
from occusim_verifier.rows import Row

_KEYS = ("agent", "world", "faults", "fault_count", "fault_duration", "industry")


def cell(value: object) -> object:
    if isinstance(value, tuple):
        value = " ".join(value)
    if isinstance(value, str) and (value.lstrip().startswith(("=", "+", "-", "@")) or value.startswith(("\t", "\r"))):
        return f"'{value}"
    return round(value, 6) if isinstance(value, float) else value


def as_csv(head: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(head)
    writer.writerows(map(cell, row) for row in rows)
    return text.getvalue()


def sessions_csv(rows: Iterable[Row]) -> str:
    names = [field.name for field in fields(Row)]
    return as_csv(names, ([getattr(row, name) for name in names] for row in rows))


def summary_csv(summary: Summary) -> str:
    names = [*_KEYS, *(name for name in Line.model_fields if name not in (*_KEYS, "pass_k"))]
    ks = sorted({k for line in summary.lines for k in line.pass_k})
    robustness = {(r.agent, r.world, r.fault_count, r.fault_duration): r.robustness for r in summary.robustness}
    return as_csv(
        [*names, *(f"pass^{k}" for k in ks), "robustness"],
        (
            [
                *(getattr(line, name) for name in names),
                *map(line.pass_k.get, ks),
                None
                if line.industry
                else robustness.get((line.agent, line.world, line.fault_count, line.fault_duration)),
            ]
            for line in summary.lines
        ),
    )
