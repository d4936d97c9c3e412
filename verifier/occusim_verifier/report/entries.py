"""One session as the list of sessions shows it, and whether it counts towards a rate."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Any

from occusim_core.jsontext import digest, shorten
from occusim_core.logfile import spelt
from occusim_verifier.rows import Row, row
from occusim_verifier.scoring import Scored

RUNNING, SUPERSEDED = ".partial", ".attempt"


@dataclass(frozen=True, slots=True)
class Entry:
    key: str
    """What links call the session. It survives the log's being moved, and ids alone repeat between runs."""
    row: Row
    title: str
    started: str
    unmet: tuple[str, ...]
    uncounted: str | None

    def listed(self) -> dict[str, Any]:
        row, running = self.row, self.uncounted == "running"
        return {
            "key": self.key,
            "id": row.session,
            "scenario": row.scenario,
            "title": self.title,
            "industry": row.industry,
            "agent": row.agent,
            "world": row.world,
            "condition": condition(row),
            "seed": row.seed,
            "kinds": row.fault_kinds,
            "steps": row.calls,
            "started": self.started,
            "verdict": "running" if running else row.verdict,
            "reason": "" if running else shorten(row.reason, 240),
            "unmet": () if running else self.unmet,
            "redone": row.redone,
            "unfinished": row.unfinished and not running,
            "uncounted": self.uncounted,
        }


def condition(row: Row) -> str:
    return f"{row.faults}/{row.fault_count}/{row.fault_duration}"


def uncounted(scored: Scored) -> str | None:
    """Why the session is no trial of its agent, if it is not."""
    if scored.log is None:
        return "unreadable"
    if scored.path.suffix in (RUNNING, SUPERSEDED):
        return "running" if scored.path.suffix == RUNNING else "superseded"
    return "fork" if "forked_from" in scored.log.header.labels else None


def entry(scored: Scored, taken: Container[str], running: bool = False) -> Entry:
    log = scored.log
    started = log.header.started if log else ""
    key = digest(scored.verdict.session, started)[:12]
    while key in taken:
        key = digest(key)[:12]
    return Entry(
        key=key,
        row=row(scored),
        title=(log.scenario.title or log.scenario.id) if log else spelt(scored.path.name),
        started=started,
        unmet=tuple(finding.name for finding in scored.verdict.findings if finding.result == "fail"),
        uncounted="running" if running else uncounted(scored),
    )
