"""Finding logs, and reading them with their verdicts."""

from collections.abc import AsyncIterator, Sequence
from pathlib import Path

from occusim_core import files, logfile
from occusim_core.errors import OccusimError
from occusim_core.gateway import Gateway
from occusim_core.log import Log
from occusim_core.sandbox import Sandbox
from occusim_verifier.grading import Grader
from occusim_verifier.scoring import Scored, Scorer


def read_log(path: str | Path) -> Log:
    return logfile.read(Path(path))


def latest() -> Path:
    """The log in occusim's own folder that was last written to."""
    folder = files.home("logs")
    logs = [path for path in folder.rglob(f"*{logfile.SUFFIX}") if not logfile.is_results(path)]
    if not logs:
        raise OccusimError(f"there is no session in {folder} yet; a log starts at the agent's first call")
    return max(logs, key=lambda path: path.stat().st_mtime_ns)


async def scored(paths: Sequence[Path], judge: str | None = None) -> AsyncIterator[Scored]:
    """Each log in these files and folders, with the verdict that it was last given, or else a new one."""
    async with Sandbox() as sandbox:
        scorer = Scorer(Grader(sandbox, Gateway().model(judge) if judge else None), as_last_scored=True)
        async for found in scorer.score_all(logfile.find(paths)):
            yield found
