"""Scores log files, and keeps each verdict beside its log so that nothing is paid for twice."""

import asyncio
import hashlib
import logging
from collections import deque
from collections.abc import AsyncIterator, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from occusim_core import logfile
from occusim_core.errors import OccusimError
from occusim_core.files import write_atomically
from occusim_core.jsontext import digest
from occusim_core.log import Log
from occusim_core.scenario import CRITERIA, Scenario
from occusim_verifier.fairness import report_unknown
from occusim_verifier.grading import Grader
from occusim_verifier.judge import address_of
from occusim_verifier.verdict import Judgement, Verdict

logger = logging.getLogger("occusim")
# Raise this when the same log and criteria could get another verdict from the checks or the rules.
RULES = 1
_KEPT = 16
_AT_ONCE = 48


class _Entry(BaseModel):
    log: str
    criteria: str
    edited: dict[str, Any] | None = None
    """The criteria themselves, where they are not the log's own."""
    rubric: str
    report: str | None
    rules: int = RULES
    verdict: Verdict


class _Stored(BaseModel):
    """The latest entry comes first."""

    format: int = 1
    entries: list[_Entry] = []


@dataclass(frozen=True)
class Scored:
    path: Path
    log: Log | None
    """None if the file could not be read; the verdict then says why."""
    verdict: Verdict
    stored: bool = False
    """Nothing was graded afresh."""


def verdict_path(log: Path) -> Path:
    return log.with_suffix(".verdict.json")


class Scorer:
    """`criteria` replaces the criteria of the logs whose scenario has that id.

    With `as_last_scored`, a log keeps the verdict that it was last given, under whatever criteria.
    """

    def __init__(
        self,
        grader: Grader,
        criteria: Mapping[str, Scenario] | None = None,
        report: str | None = None,
        as_last_scored: bool = False,
    ) -> None:
        self._grader, self._criteria, self._report = grader, criteria or {}, report
        self._as_last_scored = as_last_scored

    async def score_all(self, paths: Iterable[Path]) -> AsyncIterator[Scored]:
        """In the order given, with several graded at once."""
        running: deque[asyncio.Task[Scored]] = deque()
        try:
            for path in paths:
                running.append(asyncio.create_task(self.score(path)))
                if len(running) >= _AT_ONCE:
                    yield await running.popleft()
            while running:
                yield await running.popleft()
        finally:
            for task in running:
                task.cancel()

    async def score(self, path: Path) -> Scored:
        try:
            data = logfile.read_bytes(path)
            log = logfile.parse(data, path)
        except OccusimError as e:
            return Scored(
                path,
                None,
                Verdict(session=path.stem, scenario=None, verdict="error", reason=str(e), cause="log"),
            )
        content = hashlib.sha256(data).hexdigest()[:32]
        entries = [entry for entry in _read(path).entries if entry.log == content]
        if self._as_last_scored and entries and entries[0].rules == RULES and self._usable(entries[0].verdict):
            return Scored(path, log, entries[0].verdict, stored=True)
        criteria = self._criteria.get(log.scenario.id, log.scenario)
        if self._as_last_scored and entries and entries[0].edited:
            criteria = log.scenario.changed(**entries[0].edited)
        if self._report is not None and not report_unknown(log):
            raise OccusimError(f"{path}: this session's final answer is in its log, and --report cannot replace it")
        # A final answer that was supplied once stays with its log.
        report = self._report if self._report is not None else entries[0].report if entries else None
        rubric = digest(criteria.rubric) if criteria.rubric else ""
        usable = [entry for entry in entries if entry.report == report and self._usable(entry.verdict)]
        kept = next((e for e in usable if (e.criteria, e.rules) == (criteria.criteria_digest, RULES)), None)
        entry = kept
        if entry is None:
            paid = next((e.verdict.judgement for e in usable if e.rubric == rubric and e.verdict.judgement), None)
            verdict = await self._grader.grade(log, criteria, report, paid)
            entry = _Entry(
                log=content, criteria=criteria.criteria_digest, rubric=rubric, report=report, verdict=verdict
            )
            if criteria.criteria_digest != log.scenario.criteria_digest:
                entry.edited = criteria.model_dump(include=CRITERIA)
        if not entries or entry != entries[0]:
            _write(path, [entry, *(other for other in entries if other != entry)])
        return Scored(path, log, entry.verdict, stored=kept is not None)

    def _usable(self, verdict: Verdict) -> bool:
        """A verdict stands unless it is another judge's, or an error that trying again could mend."""
        judge = self._grader.judge
        if verdict.cause == "criteria" or (judge and verdict.cause == "awaiting-judge"):
            return False
        if not (found := verdict.judgement):
            return True
        return (judge is None or (found.judge, found.endpoint) == (judge.spec.label, address_of(judge))) and (
            _decided(found) or (judge is None and self._as_last_scored)
        )


def _decided(judgement: Judgement) -> bool:
    return all(finding.cause != "judge" for finding in judgement.findings)


def _read(log: Path) -> _Stored:
    try:
        return _Stored.model_validate_json(verdict_path(log).read_bytes())
    except (OSError, ValidationError):
        return _Stored()


def _write(log: Path, entries: list[_Entry]) -> None:
    try:
        write_atomically(verdict_path(log), _Stored(entries=entries[:_KEPT]).model_dump_json().encode())
    except OSError as e:
        logger.warning("The verdict could not be kept at %s: %s", verdict_path(log), e.strerror)
