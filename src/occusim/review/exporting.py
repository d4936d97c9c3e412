"""What `occusim export` runs."""

import json
import re
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from occusim import logs
from occusim.review.reading import vetted
from occusim_core import logfile
from occusim_core.errors import OccusimError
from occusim_core.files import write_atomically
from occusim_core.jsontext import Json, encode, loads
from occusim_core.log import Log
from occusim_verifier.export import atif, junit, occubench
from occusim_verifier.report.entries import uncounted
from occusim_verifier.rows import row, unfinished
from occusim_verifier.scoring import Scored
from occusim_verifier.tables import sessions_csv

FILES = {"junit": "junit.xml", "occubench": logfile.RESULTS, "csv": "sessions.csv"}


@dataclass
class Exported:
    place: Path
    sessions: int = 0
    unfinished: int = 0
    left_out: Counter[str] = field(default_factory=Counter)
    unreadable: list[str] = field(default_factory=list)


async def export(paths: Sequence[Path], format: str, out: Path, judge: str | None = None) -> Exported:
    result = Exported(out / FILES.get(format, ""))
    if format == "occubench" and any(_among_logs(out.resolve(), path) for path in paths):
        raise OccusimError(f"{result.place} would be taken for a session's log: give an --out beside the logs' folder")
    sessions = _sessions(paths, format, judge, result)
    if format == "atif":
        await _trajectories(sessions, out)
    elif format == "occubench":
        lines = [_ascii(occubench.result(log, row(found))) async for found, log in sessions if log]
        _write(result.place, b"".join(lines))
    else:
        rows = [(row(found), junit.evidence(found.verdict)) async for found, _ in sessions]
        table, evidence = [own for own, _ in rows], {own.log: text for own, text in rows}
        # These hold no state, and a CI system may read them as another user.
        _write(result.place, junit.junit(table, evidence) if format == "junit" else sessions_csv(table).encode(), 0o666)
    return result


def _among_logs(out: Path, read: Path) -> bool:
    return (
        out.is_relative_to(read.resolve()) if read.is_dir() else out in (read.parent.resolve(), read.resolve().parent)
    )


async def _sessions(
    paths: Sequence[Path], format: str, judge: str | None, result: Exported
) -> AsyncIterator[tuple[Scored, Log | None]]:
    """Every format but ATIF is read for its rates, so it gets only the sessions that count."""
    async for found in (vetted(scored) async for scored in logs.scored(paths, judge)):
        if found.log is None:
            result.unreadable.append(found.verdict.reason)
        elif format != "atif" and (why := uncounted(found)):
            result.left_out[why] += 1
            continue
        else:
            result.sessions += 1
            result.unfinished += unfinished(found.log) and not uncounted(found)
        yield found, found.log
    if not result.sessions:
        causes = result.unreadable or [
            f"only --format atif takes a session that is in no rate ({', '.join(result.left_out)})"
        ]
        raise OccusimError(f"nothing to export: {causes[0]}")


async def _trajectories(sessions: AsyncIterator[tuple[Scored, Log | None]], out: Path) -> None:
    used: Counter[str] = Counter()
    async for found, log in sessions:
        if log:
            name = re.sub(r"[^A-Za-z0-9_-]", "_", log.header.id)[:150]
            used[name.lower()] += 1
            repeat = f".{used[name.lower()]}" if used[name.lower()] > 1 else ""
            _write(out / f"{name}{repeat}.trajectory.json", _ascii(atif.trajectory(log, found.verdict), indent=1))


def _ascii(value: Json, indent: int | None = None) -> bytes:
    """Safe to print: no control character is left as it is, and no number is one that JSON lacks."""
    return json.dumps(loads(encode(value)), indent=indent).encode() + b"\n"


def _write(path: Path, data: bytes, mode: int = 0o600) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data, mode)
