"""The logs in occusim's own folder."""

from pathlib import Path

from occusim_core import files, logfile
from occusim_core.errors import OccusimError


def latest() -> Path:
    """The log that was last written to."""
    folder = files.home("logs")
    logs = list(folder.rglob(f"*{logfile.SUFFIX}"))
    if not logs:
        raise OccusimError(f"there is no session in {folder} yet; a log starts at the agent's first call")
    return max(logs, key=lambda path: path.stat().st_mtime_ns)
