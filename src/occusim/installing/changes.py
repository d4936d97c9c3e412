"""Puts an entry into a host's file, and takes it out again."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from occusim import catalog
from occusim.installing import keys
from occusim.installing.entry import Entry, is_ours, is_session_of, word_after
from occusim_clients.hosts.configfile import ConfigFile
from occusim_clients.hosts.known import Host
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, digest
from occusim_core.scenariofile import FILE_NAME


@dataclass(frozen=True)
class Change:
    verb: str
    names: list[str]
    file: Path
    backup: Path | None

    def __str__(self) -> str:
        old = f"\nThe file as it was: {self.backup}" if self.backup else ""
        return f"{self.verb} {', '.join(self.names)} in {self.file}{old}"


def _lock() -> FileLock:
    return FileLock(keys.guarded("backups") / ".lock")


def install(entry: Entry, file: Path, check: bool) -> Change:
    with _lock():
        _merged(entry, file)
        entry.prepare(check)
        # Read again: the host may have written to its file while the server was tried.
        config, old = _merged(entry, file)
        backup = config.save(keys.guarded("backups"))
    if old and (stale := Path(word_after(old, "--keys"))) != entry.keys_file:
        keys.forget(stale)
    return Change("Updated" if old else "Installed", [entry.name], file, backup)


def prepare_printed(entry: Entry, file: Path, check: bool) -> None:
    with _lock():
        entry.prepare(check)
        if entry.keys_file:
            keys.note_printed(entry.keys_file, _owner(entry.host, file), entry.name, entry.written())


def _owner(host: Host, file: Path) -> str:
    return digest(host.name, os.path.realpath(file))


def _merged(entry: Entry, file: Path) -> tuple[ConfigFile, Json]:
    config = ConfigFile(entry.host, file)
    old = config.servers.get(entry.name)
    if entry.name in config.servers and not is_ours(old):
        raise OccusimError(f"{file} has a server {entry.name!r} that `install` did not write; choose another --name")
    env = old["env"] if old and isinstance(old.get("env"), dict) else {}
    config.put(entry.name, entry.written({name: value for name, value in env.items() if name != "OCCUSIM_HOME"}))
    return config, old


def uninstall(host: Host, places: list[Path], which: str | None) -> Iterator[Change | str]:
    """Remove the entries of one scenario, the entry of one name, or all of ours. Logs stay.

    A file that cannot be edited is reported once the others are done.
    """
    seen, problems, removed = [], [], False
    with _lock():
        for file in places:
            try:
                config = ConfigFile(host, file)
                ours = {name: entry for name, entry in config.servers.items() if is_ours(entry)}
                seen += list(ours)
                if names := [name for name in ours if _meant(name, ours[name], which)]:
                    for name in names:
                        config.remove(name)
                    backup, removed = config.save(keys.guarded("backups")), True
                    for name in names:
                        keys.forget(Path(word_after(ours[name], "--keys")))
                    yield Change("Uninstalled", names, file, backup)
            except (OccusimError, OSError) as e:
                problems.append(str(e))
            for name, entry in keys.printed(_owner(host, file)):
                if _meant(name, entry, which):
                    keys.forget(Path(word_after(entry, "--keys")))
                    removed = True
                    yield f"Deleted the key that `install --print` stored for {name}"
    if problems:
        raise OccusimError("\n".join(problems))
    if not removed:
        others = f"; there is {', '.join(seen)}" if seen else ""
        raise OccusimError(f"no entry for {which or 'occusim'} in {' or '.join(map(str, places))}{others}")


def _meant(name: str, entry: Json, which: str | None) -> bool:
    """By its name, or by its scenario's id or path, even once that file is gone."""
    if which is None or which == name or is_session_of(word_after(entry, "--session"), which):
        return True
    served = Path(word_after(entry, "serve"))
    served = served if served.is_absolute() else catalog.BUNDLED / served / FILE_NAME
    return Path(which).resolve() in (served.resolve(), served.resolve().parent)
