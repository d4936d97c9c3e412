"""Reads one log with its verdict, without getting in the way of whoever is still writing either."""

from pathlib import Path

from occusim import logs
from occusim_core import files, logfile
from occusim_core.errors import OccusimError
from occusim_verifier.grading import Grader
from occusim_verifier.rows import world_name
from occusim_verifier.scoring import Scored, Scorer, verdict_path
from occusim_verifier.verdict import Verdict


def locate(name: Path | None) -> Path:
    """A log's file, the one log in a folder, or a session's id in occusim's own folder; by default, the latest."""
    if name is None:
        return logs.latest()
    own = files.home("logs") / f"{name.name}{logfile.SUFFIX}"
    first, *others = logfile.find([own if not name.exists() and len(name.parts) == 1 and own.exists() else name])
    if others:
        raise OccusimError(f"{name} holds {len(others) + 1:,} sessions; name one of them, such as {first}")
    return first


def unreadable(path: Path, error: OccusimError | str) -> Scored:
    name, reason = logfile.spelt(path.stem), logfile.spelt(str(error))
    return Scored(path, None, Verdict(session=name, scenario=None, verdict="error", reason=reason, cause="log"))


def vetted(scored: Scored) -> Scored:
    """A log whose file or simulator has a name that we cannot read must not stop the others from being shown."""
    if scored.log is None:
        return unreadable(scored.path, scored.verdict.reason)
    try:
        world_name(scored.log)
    except OccusimError as e:
        return unreadable(scored.path, f"{scored.path}:1: {e}")
    return scored


async def peek(path: Path, grader: Grader) -> Scored:
    """The verdict last given, or else one that is not kept: it could overwrite what a judge is about to write."""
    if path.suffix == logfile.SUFFIX and verdict_path(path).exists():
        return await Scorer(grader, as_last_scored=True).score(path)
    try:
        log = logfile.read(path)
    except OccusimError as e:
        return unreadable(path, e)
    return Scored(path, log, await grader.grade(log))
