"""A host's configuration file: changed whole or not at all, after a backup, and only where it was meant to be."""

import codecs
import os
import secrets
import stat
import time
from contextlib import suppress
from pathlib import Path

from occusim_clients.hosts import jsonedit, tomledit
from occusim_clients.hosts.known import Host
from occusim_core import files, yamlfile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json

_WAY_OUT = "It is unchanged: mend it, or edit it yourself (`occusim install --print` shows the entry)"


def snippet(host: Host, name: str, entry: Json) -> str:
    """A file that holds this entry alone."""
    put = tomledit.put if host.toml else jsonedit.put
    return put("", (host.section,), {name: entry})


class ConfigFile:
    def __init__(self, host: Host, path: Path) -> None:
        self.path, self._section = path, host.section
        self._format = tomledit if host.toml else jsonedit
        # Writing to the link's target keeps the link.
        self._target = Path(os.path.realpath(path))
        self._found = self._read()
        try:
            self._text = (self._found or b"").decode("utf-8-sig")
            self._data = self._format.parse(self._text)
        except UnicodeDecodeError:
            raise OccusimError(f"{path}: not UTF-8 text. {_WAY_OUT}") from None
        except (ValueError, RecursionError) as e:
            raise OccusimError(f"{path}: cannot be parsed: {e}. {_WAY_OUT}") from None
        if not isinstance(self._data, dict) or not isinstance(self._data.get(host.section) or {}, dict):
            raise OccusimError(f"{path}: expected an object with servers by name under {host.section!r}. {_WAY_OUT}")

    def _read(self) -> bytes | None:
        return yamlfile.read_bytes(self.path) if os.path.lexists(self._target) else None

    @property
    def servers(self) -> dict[str, Json]:
        return dict(self._data.get(self._section) or {})

    def put(self, name: str, entry: dict[str, Json]) -> None:
        """Add an entry. Of one that is there, other keys stay as they are."""
        servers, text = self.servers, self._text
        if name in servers:
            for key, value in entry.items():
                if servers[name].get(key) != value:
                    text = self._format.put(text, (self._section, name, key), value)
        elif isinstance(self._data.get(self._section), dict):
            text = self._format.put(text, (self._section, name), entry)
        else:
            text = self._format.put(text, (self._section,), {name: entry})
        self._accept(text, servers | {name: servers.get(name, {}) | entry})

    def remove(self, name: str) -> None:
        others = {key: entry for key, entry in self.servers.items() if key != name}
        self._accept(self._format.remove(self._text, (self._section, name)), others)

    def _accept(self, text: str, servers: dict[str, Json]) -> None:
        """Take the edited text only if it means what the old one did, with these servers."""
        with suppress(ValueError):
            data = self._format.parse(text)
            if {self._section: {}} | data == self._data | {self._section: servers}:
                self._text, self._data = text, data
                return
        raise OccusimError(f"{self.path}: cannot be edited without changing something else in it. {_WAY_OUT}")

    def save(self, backups: Path) -> Path | None:
        """Write what has changed. Returns the copy of the old file, if there was one."""
        found = self._found
        data = (codecs.BOM_UTF8 if found and found.startswith(codecs.BOM_UTF8) else b"") + self._text.encode()
        if data == found:
            return None
        if self._read() != found:
            raise OccusimError(f"{self.path}: another program has just changed it; run the command again")
        if found is None:
            self._target.parent.mkdir(parents=True, exist_ok=True)
            files.write_atomically(self._target, data)
            return None
        if not os.access(self._target, os.W_OK) or not os.access(self._target.parent, os.W_OK):
            raise OccusimError(f"{self._target}: it or its folder is read-only. {_WAY_OUT}")
        backup = backups / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}-{self.path.name}"
        files.write_atomically(backup, found)
        before = self._target.stat()
        mode = stat.S_IMODE(before.st_mode)
        files.write_atomically(self._target, data, mode)
        with suppress(PermissionError, AttributeError):
            os.chown(self._target, before.st_uid, before.st_gid)
        self._target.chmod(mode)
        return backup
