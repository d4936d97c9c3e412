"""Where occusim keeps its files, and how it writes them."""

import os
import secrets
from pathlib import Path

import platformdirs


def home(part: str) -> Path:
    """The folder for `logs`, `cache`, `scenarios` or `keys`."""
    if root := os.environ.get("OCCUSIM_HOME"):
        return Path(root).expanduser().absolute() / part
    if part == "cache":
        return platformdirs.user_cache_path("occusim", appauthor=False)
    return platformdirs.user_data_path("occusim", appauthor=False) / part


def private_folder(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def write_atomically(path: Path, data: bytes, mode: int = 0o600) -> None:
    """Leave the old content or the new, never a part of either."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise
