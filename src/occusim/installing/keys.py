"""Carries a model's key from this shell to a server that a host starts, in a file that only its owner can read."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from occusim_core import files
from occusim_core.jsontext import Json, encode, loads
from occusim_core.modelspec import ModelSpec
from occusim_core.provider import Provider, key_variables

_PROXIES = ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY")
_NETWORK = (*_PROXIES, *map(str.lower, _PROXIES), "SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE")
_PRINTED = ".printed"
_PATHS = ("_FILE", "_DIR", "_BUNDLE", "_CREDENTIALS")


def guarded(part: str) -> Path:
    """One of occusim's folders, which git passes over even if OCCUSIM_HOME is inside a project."""
    folder = files.private_folder(files.home(part))
    files.write_atomically(folder / ".gitignore", b"*\n")
    return folder


def gather(model: str) -> dict[str, str]:
    """The variables that the model needs. Raises if it is unknown or has no key; sends nothing."""
    spec = Provider(ModelSpec.parse(model)).spec
    found = {name: os.environ[name] for name in (*key_variables(spec), *_NETWORK) if os.environ.get(name)}
    paths = (name for name, value in found.items() if name.endswith(_PATHS) and os.path.lexists(value))
    return found | {name: str(Path(found[name]).absolute()) for name in paths}


def place(session: str) -> Path:
    return files.home("keys") / f"{session}.json"


def save(path: Path, variables: dict[str, str]) -> None:
    guarded("keys")
    files.write_atomically(path, encode(variables))


def note_printed(path: Path, owner: str, name: str, entry: Json) -> None:
    """A printed entry is in no file that `uninstall` reads, so this is what leads it to the key."""
    files.write_atomically(path.with_suffix(_PRINTED), encode({"owner": owner, "name": name, "entry": entry}))


def printed(owner: str) -> Iterator[tuple[str, Json]]:
    """The printed entries whose keys are stored, with their names."""
    for path in sorted(files.home("keys").glob(f"*{_PRINTED}")):
        with suppress(ValueError, KeyError, TypeError):
            if (note := loads(path.read_bytes()))["owner"] == owner:
                yield note["name"], note["entry"]


def forget(path: Path) -> None:
    """An entry is the user's to edit, so a file that it names is deleted only from our own folder."""
    if path.parent == files.home("keys") and path.suffix == ".json":
        path.unlink(missing_ok=True)
        path.with_suffix(_PRINTED).unlink(missing_ok=True)
