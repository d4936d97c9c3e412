"""The command that starts occusim from any folder, with nothing in the environment."""

import logging
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from occusim_core import files
from occusim_core.errors import OccusimError
from occusim_core.jsontext import digest

# -P keeps the host's folder, with whatever modules it holds, off the import path.
SERVE = ["-P", "-m", "occusim", "serve"]
_START_SECONDS = 60
_FROM_EVERY_HOST = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "SYSTEMROOT")
_INSTALL_IT = "install occusim with `uv tool install` or `pipx install`, and run this again"


def interpreter() -> Path:
    """This Python. One that uvx or `pipx run` keeps in a cache is first copied to where it will last."""
    python, prefix = Path(sys.executable), Path(sys.prefix)
    cache = next((folder for folder in prefix.parents if (folder / "CACHEDIR.TAG").is_file()), None)
    if cache is None or sys.prefix == sys.base_prefix:
        return python
    lasting = (prefix, Path(sys.base_prefix), Path.cwd())
    if any(path.is_relative_to(cache) and not any(map(path.is_relative_to, lasting)) for path in map(Path, sys.path)):
        raise OccusimError(f"this Python is put together from the cache {cache}, and will not last: {_INSTALL_IT}")
    folder = files.private_folder(files.home("environments"))
    copy = folder / digest(sys.prefix, (prefix / "pyvenv.cfg").stat().st_mtime_ns)[:12]
    if not copy.exists():
        logging.getLogger("occusim").warning("this Python is in a cache, so it is being copied to %s", copy)
        with tempfile.TemporaryDirectory(dir=folder) as draft:
            shutil.copytree(prefix, Path(draft, "copy"), symlinks=True).rename(copy)
    return copy / python.relative_to(prefix)


def environment() -> dict[str, str]:
    """What a server needs to find the answers that are remembered here."""
    if os.environ.get("OCCUSIM_HOME"):
        return {"OCCUSIM_HOME": str(files.home("cache").parent)}
    return {name: os.environ[name] for name in ["XDG_CACHE_HOME"] if os.environ.get(name)}


def try_out(command: list[str], env: dict[str, str]) -> None:
    """Start the server as the barest host would. With no client it stops at once, and leaves no log."""
    bare = {name: os.environ[name] for name in _FROM_EVERY_HOST if name in os.environ}
    try:
        done = subprocess.run(
            command, cwd=os.sep, env=bare | env, stdin=subprocess.DEVNULL, capture_output=True, timeout=_START_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise OccusimError(f"the server did not start within {_START_SECONDS} s; --no-check skips this") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise OccusimError(
            f"the server does not start without this shell's environment ({said}): {_INSTALL_IT}, or pass --no-check"
        )
